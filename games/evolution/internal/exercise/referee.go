package exercise

import (
	"context"
	"encoding/binary"
	"errors"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// Referee plays the rivals of an exercise, and judges its positions. It is asked about one attempt, in order.
type Referee interface {
	// Start gives the table to play on, and the goal with its number filled in.
	Start() (*rules.State, scenario.Goal)
	Judge(ctx context.Context, s *rules.State) (Verdict, error)
	// Best gives a move for the first awaited seat.
	Best(ctx context.Context, s *rules.State) (rules.Move, error)
}

// Referee gives the exercise's *Proof. Where luck, a hidden card or its size leaves it without one, it gives a bot.
func (e *Exercise) Referee(ctx context.Context) (Referee, error) {
	proof, err := e.Prove(ctx, MaxNodes)
	for _, flaw := range []error{ErrNotFeeding, ErrLuck, ErrHidden, ErrTooLarge} {
		if errors.Is(err, flaw) {
			return &unproved{Exercise: e, player: NewBot(game.Seed{})}, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return proof, nil
}

// NewBot makes the bot that plays where there is no proof.
func NewBot(seed game.Seed) bot.Player { return bot.NewGreedy(eval.Tuned(), seed) }

// unproved judges only the round's end. Its cards and dice are the same in every attempt.
type unproved struct {
	*Exercise
	player bot.Player
	seen   bot.Observation
}

func (u *unproved) goal() scenario.Goal {
	if u.Goal.Kind == scenario.GoalLead && u.Goal.Lead == nil {
		return scenario.Goal{Kind: scenario.GoalLead, Lead: new(1)}
	}
	return u.Goal
}

func (u *unproved) Start() (*rules.State, scenario.Goal) {
	s := copyOf(u.Table)
	var seed game.Seed
	binary.LittleEndian.PutUint64(seed[:], s.Fingerprint(u.Seat))
	s.Redeal(u.Seat, seed)
	return s, u.goal()
}

func (u *unproved) Judge(_ context.Context, s *rules.State) (Verdict, error) {
	if s.Phase != rules.Over {
		return Open, nil
	}
	if u.worthOf(s) >= least(u.goal()) || u.Goal.Kind == scenario.GoalWin && s.Winner == u.Seat {
		return Settled, nil
	}
	return Missed, nil
}

func (u *unproved) Best(ctx context.Context, s *rules.State) (rules.Move, error) {
	u.seen.Observe(s, s.Awaited().First())
	// A bot that is cut short answers otherwise than it did a move ago.
	return u.player.Choose(ctx, &u.seen), ctx.Err()
}
