package history

import (
	"context"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

const (
	// compactAfter lets a game's last move be committed first.
	compactAfter = time.Second
	// maxEndedRooms may wait to be compacted. Any more are left to the next sweep.
	maxEndedRooms = 1024
	// A sweep finds the games of earlier releases, and those that a restart left. The first comes
	// this long after the start, when a cluster's old nodes, which cannot read blocks, have gone.
	sweepEvery  = time.Hour
	sweepAtOnce = 100
	// sweepPause separates the games of a sweep, so that rooms hardly notice it.
	sweepPause = 50 * time.Millisecond
)

// compactor compacts the logs of finished games, in the background.
type compactor struct {
	store *store.Store
	log   *slog.Logger
	ended chan endedRoom
}

type endedRoom struct {
	id string
	at time.Time
}

func (c compactor) compactSoon(room string) {
	select {
	case c.ended <- endedRoom{room, time.Now()}:
	default:
	}
}

// compactLogs compacts each game's log soon after its end.
func (c compactor) compactLogs(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case room := <-c.ended:
			if wait.For(ctx, compactAfter-time.Since(room.at)) {
				c.compact(ctx, room.id)
			}
		}
	}
}

// sweepLogs compacts the logs that compactLogs has missed.
func (c compactor) sweepLogs(ctx context.Context) {
	for wait.For(ctx, sweepEvery) {
		for after := ""; ; {
			rooms, err := c.store.UncompactedLogs(ctx, after, sweepAtOnce)
			c.report(ctx, "", err)
			if len(rooms) == 0 {
				break
			}
			for _, after = range rooms {
				c.compact(ctx, after)
				wait.For(ctx, sweepPause)
			}
		}
	}
}

func (c compactor) compact(ctx context.Context, room string) {
	// A game goes on if its last move could not be committed after all.
	row, err := c.store.Room(ctx, room)
	if err == nil && row.Status == string(protocol.StatusFinished) {
		err = c.store.CompactLog(ctx, room)
	}
	c.report(ctx, room, err)
}

func (c compactor) report(ctx context.Context, room string, err error) {
	if err != nil && ctx.Err() == nil {
		c.log.Warn("a finished game's log is left uncompacted", "room", room, "error", err)
	}
}
