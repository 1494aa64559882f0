// Package match puts Evolution's rules behind game.State: it adds the clocks,
// converts moves and events, and makes the steps that leave a player no choice.
package match

import (
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// ambushClock is short, because an ambush holds up every feeding that it could touch.
const ambushClock = 10 * time.Second

// Match is a game of Evolution in a room.
type Match struct {
	Settings Settings     `json:"settings"`
	Table    *rules.State `json:"table"`
	// Prologue is how a scenario led to this table, kept until the first change
	// so that the game can be saved from its true beginning.
	Prologue string `json:"prologue,omitempty"`
	// hiddenDiscards is what format 1 showed each seat beyond its discard, so that a replay is as it was played.
	hiddenDiscards [rules.MaxPlayers]int
}

// Settings are the room options that the rules do not need to know.
type Settings struct {
	TurnSeconds     int  `json:"turnSeconds"`
	QuestionSeconds int  `json:"questionSeconds"`
	Hints           bool `json:"hints"`
}

// Start deals a new game.
func Start(options rules.Options, settings Settings, seed game.Seed) (*Match, game.Outcome, error) {
	m := &Match{Settings: settings, Table: new(rules.State)}
	outcome, err := m.change(func() error {
		m.Table.Reset(options, seed)
		return nil
	})
	return m, outcome, err
}

// Resume makes a match of a position that is already set up.
func Resume(table *rules.State, settings Settings) (*Match, error) {
	m := &Match{Settings: settings, Table: table}
	_, err := m.change(func() error { return nil })
	return m, err
}

// Decision implements game.State.
func (m *Match) Decision() game.Decision {
	table := m.Table
	decision := game.Decision{ID: table.Decisions, Kind: table.Asking().String()}
	for _, seat := range table.Awaited().Seats() {
		decision.Seats = append(decision.Seats, game.Seat(seat))
	}
	switch table.Asking() {
	case rules.AskNothing:
	case rules.AskTurn, rules.AskMigration:
		decision.Clock = game.Clock{Name: "turn", Run: table.Turns, Limit: seconds(m.Settings.TurnSeconds)}
	case rules.AskAmbush:
		decision.Clock = game.Clock{Name: "ambush", Run: table.Questions, Limit: ambushClock}
	default:
		decision.Clock = game.Clock{Name: "question", Run: table.Questions, Limit: seconds(m.Settings.QuestionSeconds)}
	}
	return decision
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

// Legal implements game.State.
func (m *Match) Legal(seat game.Seat) []game.Move {
	moves := m.Table.AppendSecretMoves(m.Table.AppendLegal(nil, int(seat)), int(seat))
	legal := make([]game.Move, len(moves))
	for i, move := range moves {
		legal[i] = game.Move(move.String())
	}
	return legal
}

// Apply implements game.State.
func (m *Match) Apply(play game.Play) (game.Outcome, error) {
	move, err := rules.ParseMove(string(play.Move))
	if err != nil {
		return game.Outcome{}, err
	}
	m.Table.Revealed = false
	move = orSafer(m.Table, int(play.Seat), move)
	outcome, err := m.Play(int(play.Seat), move)
	// A guard is undone by making it again, and taking it back would show.
	outcome.Undoable = err == nil && !m.Table.Revealed && move.Verb != rules.Guard
	return outcome, err
}

// Play makes a move just as it is given, where Apply may put a safer meal for a pass.
func (m *Match) Play(seat int, move rules.Move) (game.Outcome, error) {
	return m.change(func() error { return m.Table.Apply(seat, move) })
}

// Timeout implements game.State.
func (m *Match) Timeout() (game.Outcome, error) { return m.change(m.timeout) }

// Resign implements game.State.
func (m *Match) Resign(seat game.Seat) (game.Outcome, error) {
	return m.change(func() error { return m.Table.Resign(int(seat)) })
}

// change makes a step and the obvious ones after it, and gathers their events.
func (m *Match) change(step func() error) (game.Outcome, error) {
	table := m.Table
	table.CollectsEvents = true
	defer func() { table.CollectsEvents, table.Events = false, nil }()
	if err := step(); err != nil {
		return game.Outcome{}, err
	}
	m.Prologue, m.hiddenDiscards = "", [rules.MaxPlayers]int{}
	if err := table.ApplyObvious(); err != nil {
		return game.Outcome{}, err
	}
	events := make([]game.Event, len(table.Events))
	for i, e := range table.Events {
		events[i].Data = view.EventOf(e)
		if e.Kind == rules.EventGuard {
			events[i].Only = []game.Seat{game.Seat(e.Piece.Owner)}
		}
	}
	return game.Outcome{Events: events}, nil
}

// Sample implements game.State.
func (m *Match) Sample(seat game.Seat, seed game.Seed) game.State {
	sample := &Match{Settings: m.Settings, Table: m.Table.Clone()}
	sample.Table.Redeal(int(seat), seed)
	return sample
}

// Clone implements game.State.
func (m *Match) Clone() game.State {
	clone := *m
	clone.Table = m.Table.Clone()
	return &clone
}

// Result implements game.State.
func (m *Match) Result() (game.Result, bool) {
	if m.Table.Phase != rules.Over {
		return game.Result{}, false
	}
	standings := make([]game.Standing, len(m.Table.Seats))
	for seat := range standings {
		standings[seat] = game.Standing{
			Rank: m.Table.Rank(seat), Score: m.Table.Score(seat, true), Resigned: m.Table.Seats[seat].Resigned,
		}
	}
	return game.Result{Standings: standings}, true
}
