// Package simple makes a [game.Game] from a plain struct and a few functions.
// It supplies what most games would write alike: saving, cloning, chance,
// options, refusals, the clock, timeouts, resigning and ranks.
//
// A seat is awaited while it has a move, so several seats may choose at once,
// and the game is over when none has. A game that needs more, such as undo or
// secret moves out of turn, implements game.Game itself.
package simple

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/playhall/playhall/game"
)

// Rules describe a game. Like all rules they use no clock, I/O or global
// randomness, and keep nothing outside the State.
//
// State and Options are stored as JSON, so their fields must be exported, and
// must keep their names and meanings once a game has been played. A stored game
// keeps its seats, even if Info later allows other numbers. A Move's String is
// its notation, which must differ between the moves of one list.
type Rules[State any, Move fmt.Stringer, Options any] struct {
	Info game.Info
	// Turn is the time for each decision. Zero means no clock.
	Turn time.Duration
	// Phase, if set, names what an unfinished game is waiting for, such as "bidding", and gives
	// the time for each such decision, where zero means Turn. Everyone is told both.
	Phase func(*State) (name string, limit time.Duration)
	// Defaults are the options of a new room, which Info.Options describe. A game with none uses struct{}.
	Defaults Options
	// Check, if set, tells a host why options that fit their description will still not do.
	// [game.RefuseOptions] says so in several languages.
	Check func(seats int, options Options) error

	// Start sets a game up.
	Start func(*Table, Options) State
	// Moves lists a seat's moves. Everyone is told which seats have a move. The first
	// is played for a seat that has run out of time or resigned, so list a pass first.
	// If ten of those in a row do not end its turn, random moves are played until one does.
	Moves func(*State, game.Seat) []Move
	// Apply makes a move that Moves has listed.
	Apply func(*State, *Table, game.Seat, Move)
	// View gives what a seat, or game.Spectator, may see. It is sent as JSON.
	View func(*State, game.Seat) any
	// Redeal deals afresh all that a seat, or game.Spectator, cannot see, so that
	// bots cannot cheat. [Shuffle] does it for cards. Without Redeal, nothing is hidden.
	Redeal func(*State, game.Seat, *rand.Rand)
	// Scores gives a finished game's scores, by seat. The highest wins.
	Scores func(*State) []int
	// RunningScores says that Scores also tells who is doing well in the middle of a game.
	// The bots of package search then play for the next points, which suits a game of many rounds.
	RunningScores bool
	// Resign, if set, takes a seat that has resigned out of play: it may return its cards, or pass
	// its turn on. Any moves that the seat is still given are played for it, and it comes last.
	Resign func(*State, *Table, game.Seat)

	// Bots are the game's own, weakest first; see [NewBot]. With none, it gets those of package search.
	Bots []game.Bot
}

// New returns the game that the rules describe. It panics if they lack a
// function that is needed, if JSON would lose a field of State or Options, or if two bots share a name.
func New[State any, Move fmt.Stringer, Options any](rules Rules[State, Move, Options]) game.Game {
	if rules.Start == nil || rules.Moves == nil || rules.Apply == nil || rules.View == nil || rules.Scores == nil {
		panic("simple: Rules need Start, Moves, Apply, View and Scores")
	}
	mustSurviveJSON[State]()
	mustSurviveJSON[Options]()
	named := map[string]bool{}
	for _, bot := range rules.Bots {
		if bot.Name() == "" || named[bot.Name()] {
			panic(fmt.Sprintf("simple: each bot needs a name of its own, and %q is not one", bot.Name()))
		}
		named[bot.Name()] = true
	}
	return &adapter[State, Move, Options]{rules}
}

type adapter[S any, M fmt.Stringer, O any] struct{ rules Rules[S, M, O] }

func (a *adapter[S, M, O]) Info() game.Info { return a.rules.Info }

func (a *adapter[S, M, O]) Bots() []game.Bot { return a.rules.Bots }

func (a *adapter[S, M, O]) Options(seats int, text json.RawMessage) (json.RawMessage, error) {
	options := copyOf(a.rules.Defaults)
	if err := game.ReadOptions(text, a.rules.Info.Options, &options); err != nil {
		return nil, err
	}
	if a.rules.Check != nil {
		if err := a.rules.Check(seats, options); err != nil {
			return nil, asBadOptions(err)
		}
	}
	return json.Marshal(options)
}

func asBadOptions(err error) *game.Refusal {
	plain := game.RefuseOptions(game.Words{"en": err.Error()})
	if worded, ok := errors.AsType[*game.Refusal](err); ok && worded.Code == plain.Code {
		return worded
	}
	return plain
}

func (a *adapter[S, M, O]) Start(setup game.Setup) (game.State, game.Outcome, error) {
	var options O
	if err := json.Unmarshal(setup.Options, &options); err != nil {
		return nil, game.Outcome{}, fmt.Errorf("reading the options: %w", err)
	}
	m := &match[S, M, O]{rules: &a.rules, saved: saved[S]{Format: format, Seed: setup.Seed[:], Resigned: make([]bool, setup.Seats)}}
	outcome, err := m.step(func(t *Table) error {
		m.State = a.rules.Start(t, options)
		m.listMoves()
		return nil
	})
	return m, outcome, err
}

func (a *adapter[S, M, O]) Decode(text []byte) (game.State, error) {
	m := &match[S, M, O]{rules: &a.rules}
	if err := json.Unmarshal(text, &m.saved); err != nil {
		return nil, fmt.Errorf("reading a saved game: %w", err)
	}
	if m.Format != format || len(m.Seed) != len(game.Seed{}) {
		return nil, fmt.Errorf("not a saved game of format %d: it is damaged, or from a newer release", format)
	}
	// MinSeats and MaxSeats are for new rooms: a game keeps the seats that it began with.
	if seats := len(m.Resigned); seats == 0 || m.Standings != nil && len(m.Standings) != seats {
		return nil, fmt.Errorf("a saved game of %d seats and %d standings is damaged", seats, len(m.Standings))
	}
	m.listMoves()
	return m, nil
}
