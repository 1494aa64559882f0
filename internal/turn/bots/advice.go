package bots

import (
	"context"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/protocol"
)

const (
	// adviseWithin is how long a player waits before being told that the coach is busy.
	adviseWithin = 3 * time.Second
	// maxAdvice is how many of one room's requests may be unanswered, which allows for a few tabs.
	maxAdvice = 3
)

// Advise runs work on the pool, in the time that the bots leave free. It calls done once, on
// another goroutine unless it refuses at once. Work that was cut short is refused as CodeCoachBusy.
func (r *Runner) Advise(ctx context.Context, work func(context.Context) error, done func(error)) {
	if r.advising.Load() >= maxAdvice {
		done(protocol.CodeCoachBusy.Refuse())
		return
	}
	r.advising.Add(1)
	r.running.Go(func() {
		ctx, stop := context.WithTimeout(ctx, adviseWithin)
		defer stop()
		err := r.pool.runBehindBots(ctx, func(ctx context.Context) error {
			return guard.Run(func() error { return work(ctx) })
		})
		if ctx.Err() != nil {
			err = protocol.CodeCoachBusy.Refuse()
		}
		r.advising.Add(-1)
		done(err)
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
