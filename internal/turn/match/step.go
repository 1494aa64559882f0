package match

import (
	"crypto/rand"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/turn/gamelog"
)

// Step is a change to a game that has been worked out, but not yet made.
type Step struct {
	State    game.State
	Undoable bool
	encoded  []byte
	events   []gamelog.Event
}

func NewStep(state game.State, outcome game.Outcome) (s Step, err error) {
	s = Step{State: state, Undoable: outcome.Undoable}
	if s.encoded, err = state.Encode(); err != nil {
		return s, err
	}
	s.events, err = gamelog.EncodeEvents(outcome.Events)
	return s, err
}

// Try works a change out on a clone, so that neither a refusal nor a panic harms the game.
func (m *Match) Try(change func(game.State) (game.Outcome, error)) (s Step, err error) {
	err = guard.Run(func() error {
		next := m.state.Clone()
		outcome, err := change(next)
		if err == nil {
			s, err = NewStep(next, outcome)
		}
		return err
	})
	return s, err
}

// TryPlay is Try for a move.
func (m *Match) TryPlay(play game.Play) (Step, error) {
	return m.Try(func(state game.State) (game.Outcome, error) { return state.Apply(play) })
}

// NewSeed gives a seed that nobody can guess.
func NewSeed() (seed game.Seed) {
	rand.Read(seed[:])
	return seed
}
