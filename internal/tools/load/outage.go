package load

import (
	"context"
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

// outage follows the players who have lost their links.
type outage struct {
	away, returns int
	// began is when the first of those who are away was lost.
	began   time.Time
	longest time.Duration
}

// Rejoin follows the loss of a link. It tries, after each wait, until the player
// is back. If the plan has no reconnecting, it gives the cause of the loss.
func (r *Run) Rejoin(ctx context.Context, cause error, delay func() time.Duration, try func() error) error {
	if !r.Reconnect || ctx.Err() != nil {
		return cause
	}
	r.noteLoss()
	for {
		if !wait.For(ctx, delay()) {
			r.noteEndOfLoss(false)
			return ctx.Err()
		}
		if try() == nil {
			r.noteEndOfLoss(true)
			return nil
		}
	}
}

func (r *Run) noteLoss() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.outage.away++; r.outage.away == 1 {
		r.outage.began = time.Now()
		fmt.Fprintln(r.Progress, "Reconnecting…")
	}
}

func (r *Run) noteEndOfLoss(back bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.outage.away--; back {
		r.outage.returns++
		r.outage.longest = max(r.outage.longest, time.Since(r.outage.began))
	}
	if back && r.outage.away == 0 {
		fmt.Fprintf(r.Progress, "All are back after %.1f s.\n", time.Since(r.outage.began).Seconds())
	}
}
