package history

import (
	"context"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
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
	// sweepPause parts the games of a sweep, so that rooms hardly notice it.
	sweepPause = 50 * time.Millisecond
)

type endedRoom struct {
	id string
	at time.Time
}

func (r *Recorder) compactSoon(room string) {
	select {
	case r.ended <- endedRoom{room, time.Now()}:
	default:
	}
}

// compactLogs compacts each game's log soon after its end.
func (r *Recorder) compactLogs(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case room := <-r.ended:
			if wait.For(ctx, compactAfter-time.Since(room.at)) {
				r.compact(ctx, room.id)
			}
		}
	}
}

// sweepLogs compacts the logs that compactLogs has missed.
func (r *Recorder) sweepLogs(ctx context.Context) {
	for wait.For(ctx, sweepEvery) {
		for after := ""; ; {
			rooms, err := r.store.UncompactedLogs(ctx, after, sweepAtOnce)
			r.report(ctx, "", err)
			if len(rooms) == 0 {
				break
			}
			for _, after = range rooms {
				r.compact(ctx, after)
				wait.For(ctx, sweepPause)
			}
		}
	}
}

func (r *Recorder) compact(ctx context.Context, room string) {
	// A game goes on if its last move could not be committed after all.
	row, err := r.store.Room(ctx, room)
	if err == nil && row.Status == string(protocol.StatusFinished) {
		err = r.store.CompactLog(ctx, room)
	}
	r.report(ctx, room, err)
}

func (r *Recorder) report(ctx context.Context, room string, err error) {
	if err != nil && ctx.Err() == nil {
		r.log.Warn("a finished game's log is left uncompacted", "room", room, "error", err)
	}
}
