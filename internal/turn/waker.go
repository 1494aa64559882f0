package turn

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/protocol"
)

const (

	// wakeAgainAfter is when a room that did not answer its waking is tried again.
	wakeAgainAfter = time.Hour
	// furthestDue is further ahead than any room is due. A later time was set by a clock that has since jumped back.
	furthestDue = keptPlayingFor + 24*time.Hour
	// lookAgainAfter is the least wait after a failure.
	lookAgainAfter = time.Minute
)

// Waker loads each room that is due: one whose slow clock has run out, whose
// bot is to move, or that is abandoned. Every node runs one.
type Waker struct {
	Rooms *Rooms
	Store *store.Store
	// LookEvery is the longest wait between looks for a room that is due.
	LookEvery time.Duration
	// Ready comes before each look, and says whether rooms can be reached just now.
	Ready func() bool
}

// Run returns when ctx ends.
func (w Waker) Run(ctx context.Context) {
	for {
		delay, err := w.wakeNext()
		if delay = min(delay, w.LookEvery); err != nil {
			w.Rooms.Log.Error("rooms that are due cannot be woken", "error", err)
			delay = max(w.LookEvery, lookAgainAfter)
		}
		if !wait.For(ctx, delay) {
			return
		}
	}
}

// wakeNext wakes one room if one is due, and says how long to wait for the next.
// It goes no faster than rooms load, so a backlog does not crowd out the players.
func (w Waker) wakeNext() (time.Duration, error) {
	if !w.Ready() {
		return clock.Never, nil
	}
	ctx := context.Background()
	next, err := firstDueAfter(ctx, w.Store, time.Now().Add(furthestDue).UnixMilli())
	tooFar := err == nil
	if errors.Is(err, store.ErrNotFound) {
		next, err = firstDueAfter(ctx, w.Store, math.MinInt64)
	}
	switch due := time.UnixMilli(next.due); {
	case errors.Is(err, store.ErrNotFound):
		return clock.Never, nil
	case err != nil || !tooFar && !clock.Reached(due):
		return time.Until(due), err
	}
	ours, err := next.postpone(ctx, w.Store, time.Now().Add(wakeAgainAfter))
	if ours {
		// A refusal needs no more: the room has logged its trouble.
		_ = w.Rooms.Wake(next.room)
	}
	return 0, err
}

// wake has a room store its schedule again. What is due is done by tick, which follows every request.
func (r *room) wake(*call, protocol.InRoom) error {
	if !r.playsByItself() {
		r.saved.schedule, r.changed = nil, true
	}
	return nil
}
