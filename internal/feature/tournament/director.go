package tournament

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/protocol"
)

const (
	// gatherFor lets results that come close together share one step.
	gatherFor = 200 * time.Millisecond
	// roomsAtOnce lets a round's rooms share their commits.
	roomsAtOnce = 16
)

// Director moves on each tournament that is due, or has just had a result. Every node runs one.
type Director struct {
	*Tournaments
	// LookEvery is the longest wait between looks for a tournament that is due.
	LookEvery time.Duration
	// Ready comes before each look, and says whether rooms can be reached just now.
	Ready func() bool
}

// Run returns when ctx ends.
func (d Director) Run(ctx context.Context) {
	for ctx.Err() == nil {
		pause := d.LookEvery
		if d.Ready() {
			pause = min(pause, d.runDue(ctx))
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		case <-d.Pending.added:
			wait.For(ctx, gatherFor)
		}
	}
}

// runDue does what is waiting, and says how long to wait for more.
func (d Director) runDue(ctx context.Context) time.Duration {
	for _, id := range d.Pending.take() {
		d.report(ctx, d.step(ctx, id, false))
	}
	id, due, err := firstDue(ctx, d.Store)
	switch left := time.Until(time.UnixMilli(due)); {
	case err != nil:
	case id == "":
		return d.LookEvery
	case left > 0:
		return left
	default:
		if err = d.step(ctx, id, true); err != nil {
			// One that keeps failing must not stand in the way of the rest.
			d.report(ctx, err)
			err = d.Store.Run(ctx, `UPDATE tournaments SET due_at = $2 WHERE id = $1`, id, after(time.Now().UnixMilli(), retryAfter))
		}
	}
	if d.report(ctx, err); err != nil {
		return retryAfter
	}
	return 0
}

func (d Director) report(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && !errors.Is(err, protocol.CodeNoSuchTournament.Refuse()) {
		d.Log.Error("a tournament cannot go on", "error", err)
	}
}

// step does what is due, asks the round's rooms to do their part, and ends the round if it can.
// With wakeAll it also wakes the rooms that should be running anyway.
func (d Director) step(ctx context.Context, id string, wakeAll bool) error {
	t, err := d.catchUp(ctx, id)
	if err != nil {
		return err
	}
	var rooms errgroup.Group
	rooms.SetLimit(roomsAtOnce)
	for _, table := range t.current() {
		for _, request := range d.requests(t, table, wakeAll) {
			rooms.Go(func() error { return ifTemporary(request(table.room)) })
		}
	}
	if err := rooms.Wait(); err != nil || !t.hasAllResults() {
		return err
	}
	_, err = d.change(ctx, id, func(c *change) error {
		c.endRound(t.Round)
		return nil
	})
	return err
}

// requests are what a table's room should be asked, in any order.
func (d Director) requests(t *tournament, table table, wakeAll bool) (requests []func(room string) error) {
	switch {
	case !table.roomRuns():
	case !table.awaited():
		requests = append(requests, d.Rooms.CallOff)
	case t.overtime(time.Now().UnixMilli()) >= 0:
		requests = append(requests, d.Rooms.TimeUp)
	case wakeAll || table.roomStatus == protocol.StatusOpen:
		requests = append(requests, d.Rooms.Wake)
	}
	for _, entrant := range table.entrants {
		if e := t.entries[entrant]; e.status == protocol.EntrantRemoved && e.player.ID != "" && table.roomRuns() {
			requests = append(requests, func(room string) error { return d.Rooms.Resign(room, e.player.ID) })
		}
	}
	if t.sealed(t.Round) && !table.isBye() && t.hasAllResults() {
		requests = append(requests, d.Rooms.Unseal)
	}
	return requests
}

// ifTemporary keeps a refusal that is worth another try. A room that is lost for good must not hold up its round.
func ifTemporary(refusal error) error {
	if errors.Is(refusal, protocol.CodeStoreUnavailable.Refuse()) || errors.Is(refusal, protocol.CodeShuttingDown.Refuse()) {
		return refusal
	}
	return nil
}
