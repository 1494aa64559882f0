// Package exercise proves and grades exercises: positions in feeding with a goal
// for the end of the round. docs/evolution-scenarios.md describes them.
package exercise

import (
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// Exercise is a scenario, played to the position that it poses.
type Exercise struct {
	*scenario.Scenario
	// Table is never changed, so an Exercise may be shared.
	Table *rules.State
	// Seat is the one that is to reach the goal. All others play against it.
	Seat int
}

// Flaw says why a position is no exercise. Its Code is that of a refusal.
type Flaw struct{ Code, cause string }

func (f *Flaw) Error() string { return f.cause }

// The flaws.
var (
	ErrNoGoal       = &Flaw{"exercise-no-goal", `it has no goal: add "goal: feed", "goal: win" or "goal: lead"`}
	ErrOver         = &Flaw{"exercise-over", "nobody has a move to make"}
	ErrNotFeeding   = &Flaw{"exercise-not-feeding", "it is not in feeding"}
	ErrNotLastRound = &Flaw{"exercise-not-last-round", "only the last round can be won: empty the deck, or choose another goal"}
	ErrLuck         = &Flaw{"exercise-luck", "some line rests on luck"}
	ErrHidden       = &Flaw{"exercise-hidden", "some line rests on a hidden card"}
	ErrTooLarge     = &Flaw{"exercise-too-large", "it has too many lines to try them all: take out some animals or some food"}
	ErrUnreachable  = &Flaw{"exercise-unreachable", "the best defence stops every line"}
	ErrSettled      = &Flaw{"exercise-settled", "passing every time reaches the goal"}
	ErrSeveralLines = &Flaw{"exercise-several-lines", "it has more than one right line"}
)

// From plays a scenario's steps. Its error is a *scenario.Error, or wraps a *Flaw.
func From(sc *scenario.Scenario) (*Exercise, error) {
	table, _, err := sc.Open()
	if err != nil {
		return nil, err
	}
	return New(sc, table)
}

// New poses a scenario's goal on a table, which it takes over.
func New(sc *scenario.Scenario, table *rules.State) (*Exercise, error) {
	e := &Exercise{Scenario: sc, Table: table}
	return e, e.begin()
}

func (e *Exercise) begin() error {
	e.Table.StopsAfterRound = true
	if err := e.Table.ApplyObvious(); err != nil {
		return err
	}
	switch {
	case e.Goal.Kind == "":
		return ErrNoGoal
	case e.Table.Phase == rules.Over:
		return ErrOver
	case e.Goal.Kind == scenario.GoalFeed && e.Table.Phase != rules.Feeding:
		return ErrNotFeeding
	case e.Goal.Kind == scenario.GoalWin && len(e.Table.Deck) > 0:
		return ErrNotLastRound
	}
	e.Seat = e.Table.Awaited().First()
	return nil
}

// copyOf gives a table to play on, which stops at the round's end.
func copyOf(s *rules.State) *rules.State {
	clone := s.Clone()
	clone.StopsAfterRound = true
	return clone
}
