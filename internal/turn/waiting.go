package turn

import (
	"context"
	"time"

	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxWaiting is as many as the lobby shows, and maxWaitingOfOne keeps one host from filling it.
	maxWaiting      = 100
	maxWaitingOfOne = 3
	// waitingGap is the least time between two reads of the list, however often it changes.
	waitingGap = 500 * time.Millisecond
)

// waitingChanged says that the waiting rooms should be read again.
const waitingChanged = bus.Topic[struct{}]("room.waiting")

// waiting is true of an open slow game, which stays in the lobby while nobody is in it.
func (r *storedRoom) waiting() bool {
	return r.open() && r.settings.Slow && r.settings.Listed && r.seating.Any(seating.Seat.Playing)
}

// ListWaiting keeps this node's lobby told of the waiting rooms, until ctx ends. They are in no node's
// memory, so it reads the store: whenever one changes, and every so often in case that news was lost.
func (r *Rooms) ListWaiting(ctx context.Context, every time.Duration) {
	changed := wait.NewSignal()
	defer waitingChanged.Subscribe(r.Bus, func(struct{}) { changed.Notify() })()
	for {
		if rooms, err := r.readWaiting(ctx); err == nil {
			r.Actors.Lobby.SetWaiting(rooms)
		} else if ctx.Err() == nil {
			r.Log.Warn("open slow games cannot be listed", "error", err)
		}
		gap := time.After(waitingGap)
		select {
		case <-ctx.Done():
		case <-changed:
		case <-time.After(every):
		}
		select {
		case <-ctx.Done():
			return
		case <-gap:
		}
	}
}

// readWaiting gives first the rooms that someone was in last.
func (r *Rooms) readWaiting(ctx context.Context) (listed []*protocol.Listing, err error) {
	rooms, err := readable(r.Store.Rooms(ctx, `JOIN room_plans ON room_id = id
		WHERE waiting = TRUE ORDER BY due_at DESC, id LIMIT $1`, maxWaiting*maxWaitingOfOne))
	hosted := map[string]int{}
	for _, room := range rooms {
		if hosted[room.seating.Host]++; room.waiting() && hosted[room.seating.Host] <= maxWaitingOfOne && len(listed) < maxWaiting {
			listed = append(listed, new(room.listing()))
		}
	}
	return listed, err
}
