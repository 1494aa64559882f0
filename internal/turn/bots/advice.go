package bots

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

const (
	// adviseWithin is how long a player waits before being told that the coach is busy.
	adviseWithin = 3 * time.Second
	// maxAdvice is how many of one room's requests may be unanswered, which allows for a few tabs.
	maxAdvice = 3
)

// Advise asks a coach about a sample of the true state, in the time that the bots leave free. It calls
// done once, on another goroutine unless it refuses at once. Advice that was cut short is refused as CodeCoachBusy.
func (r *Runner) Advise(ctx context.Context, coach game.Coach, state game.State, seat game.Seat, done func([]protocol.Suggestion, error)) {
	if r.advising.Load() >= maxAdvice {
		done(nil, protocol.CodeCoachBusy.Refuse())
		return
	}
	r.advising.Add(1)
	r.running.Go(func() {
		ctx, stop := context.WithTimeout(ctx, adviseWithin)
		defer stop()
		var advice []protocol.Suggestion
		err := r.pool.runBehindBots(ctx, func(ctx context.Context) (err error) {
			advice, err = guard.Get(func() ([]protocol.Suggestion, error) {
				return suggest(ctx, coach, state.Sample(seat, match.NewSeed()), seat)
			})
			return err
		})
		if ctx.Err() != nil {
			advice, err = nil, protocol.CodeCoachBusy.Refuse()
		}
		r.advising.Add(-1)
		done(advice, err)
	})
}

// runBehindBots is run for work that no bot may wait for.
func (p *Pool) runBehindBots(ctx context.Context, work func(context.Context) error) error {
	if !take(ctx, p.advisers) {
		return ctx.Err()
	}
	defer func() { <-p.advisers }()
	y := &yielding{Context: ctx, pool: p, hasSlot: p.enter(ctx)}
	if !y.hasSlot {
		return ctx.Err()
	}
	defer y.leave()
	return work(p.paced(y))
}

// yielding gives its slot to any bot that waits, and queues again, when its work looks at the clock.
type yielding struct {
	context.Context
	pool    *Pool
	mu      sync.Mutex
	hasSlot bool
}

func (y *yielding) Err() error {
	if y.pool.botsWaiting.Load() > 0 {
		y.mu.Lock()
		defer y.mu.Unlock()
		for y.hasSlot && y.pool.botsWaiting.Load() > 0 && y.Context.Err() == nil {
			y.leave()
			y.hasSlot = y.pool.enter(y.Context)
		}
	}
	return y.Context.Err()
}

func (y *yielding) leave() {
	if y.hasSlot {
		<-y.pool.slots
	}
}

func suggest(ctx context.Context, coach game.Coach, world game.State, seat game.Seat) ([]protocol.Suggestion, error) {
	suggestions := coach.Advise(ctx, world, seat)
	moves := make([]game.Move, len(suggestions))
	for i, s := range suggestions {
		moves[i] = s.Move
	}
	reasons, err := coach.Reasons(ctx, world, seat, moves)
	if err != nil {
		return nil, err
	}
	advice := make([]protocol.Suggestion, len(suggestions))
	for i, s := range suggestions {
		advice[i] = protocol.Suggestion{Move: string(s.Move), Chance: math.Round(s.Chance*1000) / 1000, ScoreLoss: s.ScoreLoss, Reasons: reasons[i]}
	}
	return advice, nil
}
