package lobby

import (
	"context"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxWaitingOfOne keeps one host from filling the list.
	maxWaitingOfOne = 3
	// waitingGap is the least time between two reads of the list, however often it changes.
	waitingGap = 500 * time.Millisecond
)

// ListWaiting lists the open slow games, until ctx ends. They may be in no node's memory, so
// it reads the store: whenever one changes, and every so often in case the bus has lost that.
func (l *Lobby) ListWaiting(ctx context.Context, s *store.Store, b bus.Bus, log *slog.Logger, every time.Duration) {
	changed := wait.NewSignal()
	defer schedule.WaitingChanged.Subscribe(b, func(struct{}) { changed.Notify() })()
	for {
		if rooms, err := readWaiting(ctx, s); err == nil {
			l.change(func() { l.waiting = keepUnchanged(l.waiting, rooms) })
		} else if ctx.Err() == nil {
			log.Warn("open slow games cannot be listed", "error", err)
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

func readWaiting(ctx context.Context, s *store.Store) (listed []*protocol.Listing, err error) {
	rooms, err := turn.Rosters(schedule.Waiting(s.Reader(ctx), MaxListed*maxWaitingOfOne))
	hosted := map[string]int{}
	for _, room := range rooms {
		if hosted[room.Host]++; room.Waiting && hosted[room.Host] <= maxWaitingOfOne && len(listed) < MaxListed {
			listed = append(listed, new(room.Listing))
		}
	}
	return listed, err
}
