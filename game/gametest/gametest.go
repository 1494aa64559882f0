// Package gametest checks that a turn-based game keeps the contract of package
// game. It plays seeded random games, with timeouts and resignations, and checks
// every position against these rules:
//
//   - every listed move is accepted, and any other is refused without a change;
//   - a clone, and a saved and restored state, have the same future;
//   - dealing afresh what a seat cannot see changes no byte that it is sent;
//   - a choice that a seat cannot tell from another leaves no trace in its samples;
//   - a choice made while other seats are still choosing shows to them only if an event tells it;
//   - a move that can be taken back tells its seat nothing;
//   - options that go against their description are refused;
//   - the game ends, with a standing for each seat.
package gametest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"

	"github.com/playhall/playhall/game"
)

// Config says what to play. Its zero value suits most games.
type Config struct {
	// Tables are played in turn. The default is each number of seats with the default options,
	// and then the most seats with each choice, and each end of a range, that Info.Options describe.
	Tables []Table
	// Games is how many to play in all. The default is one at each table.
	Games int
	Seed  uint64
	// MaxSteps is the length past which a game counts as endless. The default is 10,000.
	MaxSteps int
	// OneIn examines one position in so many, for a game that is slow to examine. The default is all.
	OneIn int
	// NoSecrets declares that every seat sees everything. Without it, Check
	// insists that Sample deals something afresh, since otherwise no leak could show.
	NoSecrets bool
}

// Table is a number of seats with room options.
type Table struct {
	Seats   int
	Options json.RawMessage
}

// Check plays the game, and describes the first breach of the contract that it
// finds. The same Config plays the same games.
func Check(g game.Game, config Config) error {
	described, err := describedTables(g)
	if err != nil {
		return err
	}
	tables := config.Tables
	if len(tables) == 0 {
		for seats := g.Info().MinSeats; seats <= g.Info().MaxSeats; seats++ {
			tables = append(tables, Table{Seats: seats})
		}
		tables = append(tables, described...)
	}
	if len(tables) == 0 {
		return errors.New("the game's Info gives no number of seats")
	}
	c := newChecker(g, config.Seed)
	c.noSecrets = config.NoSecrets
	for number := range cmp.Or(config.Games, len(tables)) {
		table := tables[number%len(tables)]
		if err := guard(func() error { return c.playGame(table, config) }); err != nil {
			return fmt.Errorf("game %d with %d seats and options %s, after [%s]: %w",
				number, table.Seats, cmp.Or(string(table.Options), "{}"), c.lastSteps(), err)
		}
	}
	if !config.NoSecrets && !c.sampleChangedAView {
		return errors.New("no Sample changed what another seat sees: deal the secrets afresh, or set Config.NoSecrets")
	}
	return nil
}

// CheckPosition checks one position, of a game with so many seats, as Check
// does. It suits positions that random play seldom reaches.
func CheckPosition(g game.Game, state game.State, seats int, seed uint64) error {
	c := newChecker(g, seed)
	c.seats = seats
	return guard(func() error { return c.examine(state) })
}

type checker struct {
	game      game.Game
	random    *rand.Rand
	seats     int
	noSecrets bool
	steps     []string
	// seen is a stock of moves that were legal somewhere, to try where they are not.
	seen               []game.Move
	sampleChangedAView bool
}

func newChecker(g game.Game, seed uint64) *checker {
	return &checker{game: g, random: rand.New(rand.NewPCG(seed, 0))}
}

func guard(check func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return check()
}

func (c *checker) playGame(table Table, config Config) error {
	c.seats, c.steps = table.Seats, nil
	state, err := c.start(table)
	if err != nil {
		return err
	}
	maxSteps := cmp.Or(config.MaxSteps, 10_000)
	for range maxSteps {
		_, over := state.Result()
		if over || c.random.IntN(max(config.OneIn, 1)) == 0 {
			if err := c.examine(state); err != nil || over {
				return err
			}
		}
		next := c.randomStep(state)
		c.steps = append(c.steps, next.String())
		if _, err := next.on(state); err != nil {
			return fmt.Errorf("%s failed: %w", next, err)
		}
	}
	return fmt.Errorf("the game has not ended after %d steps", maxSteps)
}

func (c *checker) start(table Table) (game.State, error) {
	options, err := c.game.Options(table.Seats, table.Options)
	if err != nil {
		return nil, fmt.Errorf("the options were refused: %w", err)
	}
	if again, err := c.game.Options(table.Seats, options); err != nil || string(again) != string(options) {
		return nil, errors.Join(fmt.Errorf("checking the options again turned %s into %s", options, again), err)
	}
	setup := game.Setup{Seats: table.Seats, Options: options, Seed: c.seed()}
	state, _, err := c.game.Start(setup)
	if err != nil {
		return nil, fmt.Errorf("the start failed: %w", err)
	}
	if twin, _, _ := c.game.Start(setup); encoded(twin) != encoded(state) {
		return nil, errors.New("the same set-up gave two different games")
	}
	return state, nil
}

func (c *checker) examine(state game.State) error {
	before := encoded(state)
	for _, check := range []func(game.State) error{c.checkParts, c.checkDecision, c.checkMoves, c.checkSecrets, c.checkChoices, c.checkCopies} {
		if err := check(state); err != nil {
			return err
		}
	}
	if encoded(state) != before {
		return errors.New("the state changed while only its copies were played on")
	}
	return nil
}

func (c *checker) seed() (seed game.Seed) {
	for i := range seed {
		seed[i] = byte(c.random.Uint32())
	}
	return seed
}

func (c *checker) lastSteps() string {
	const shown = 8
	if len(c.steps) > shown {
		return "…; " + strings.Join(c.steps[len(c.steps)-shown:], "; ")
	}
	return strings.Join(c.steps, "; ")
}
