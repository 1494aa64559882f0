package schedule

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/clock"
)

const (
	// wakeAgainAfter is when a room that did not answer its waking is tried again.
	wakeAgainAfter = time.Hour
	// furthestDue is further ahead than any room is due. A later time was set by a clock that has since jumped back.
	furthestDue = MaxAhead + 24*time.Hour
	// lookAgainAfter is the least wait after a failure.
	lookAgainAfter = time.Minute
)

// Waker loads each room that is due: one whose slow clock has run out, whose
// bot is to move, or that is abandoned. Every node runs one.
type Waker struct {
	Store *store.Store
	// Wake loads a room, which then does what is due.
	Wake func(room string) error
	// LookEvery is the longest wait between looks for a room that is due.
	LookEvery time.Duration
	// Ready comes before each look, and says whether rooms can be reached just now.
	Ready func() bool
	Log   *slog.Logger
}

// Run returns when ctx ends.
func (w Waker) Run(ctx context.Context) {
	for {
		delay, err := w.wakeNext()
		if delay = min(delay, w.LookEvery); err != nil {
			w.Log.Error("rooms that are due cannot be woken", "error", err)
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
	ctx, room, due := context.Background(), "", int64(0)
	findFirstAfter := func(after int64) error {
		return w.Store.QueryRow(ctx, `SELECT room_id, due_at FROM room_plans WHERE due_at > $1 ORDER BY due_at, room_id LIMIT 1`, after).Scan(&room, &due)
	}
	err := findFirstAfter(time.Now().Add(furthestDue).UnixMilli())
	if errors.Is(err, store.ErrNotFound) {
		err = findFirstAfter(math.MinInt64)
		if left := time.Until(time.UnixMilli(due)); err == nil && left > 0 {
			return left, nil
		}
	}
	if err != nil {
		return clock.Never, store.IfNotFound(err, nil)
	}
	// Of the nodes that have found the room, only the first to postpone it wakes it.
	first, err := w.Store.Update(ctx, `UPDATE room_plans SET due_at = $1 WHERE room_id = $2 AND due_at = $3`,
		time.Now().Add(wakeAgainAfter).UnixMilli(), room, due)
	if first {
		// A refusal needs no more: the room has logged its trouble.
		_ = w.Wake(room)
	}
	return 0, err
}
