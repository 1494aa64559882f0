package store

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const (
	// LongestSilence is the most that a running hall leaves between two records of its uptime.
	LongestSilence = time.Hour
	// settleAfter is how long a host has to notice a wrong clock, in the hall's running time.
	settleAfter = 7 * 24 * time.Hour
)

// These are SQL expressions, for queries whose $1 is the clock's time.
var (
	// downtimeNow includes a gap that is still open.
	downtimeNow = fmt.Sprintf(`downtime + CASE WHEN ABS($1 - seen_at) > %d THEN $1 - seen_at ELSE 0 END`, LongestSilence.Milliseconds())
	// unsettled is the recent downtime, by which the clock may be ahead. A negative one is by how much it may be behind.
	unsettled = `(SELECT ` + downtimeNow + ` - settled_downtime AS ms FROM hall_uptime) unsettled`
	// ClockAhead and ClockBehind are by how many milliseconds the clock may be wrong, each way.
	ClockAhead  = `(SELECT COALESCE(MAX(ms), 0) FROM ` + unsettled + ` WHERE ms > 0)`
	ClockBehind = `(SELECT COALESCE(MAX(-ms), 0) FROM ` + unsettled + ` WHERE ms < 0)`
)

// RecordUptime notes that the hall is running. If the clock is more than slack from
// the last record, the gap counts as downtime. A hall cannot tell being down from a
// clock that jumps ahead, so one that jumps back takes downtime away again.
func (s *Store) RecordUptime(ctx context.Context, slack time.Duration) error {
	now := time.Now().UnixMilli()
	return s.Write(ctx, func(tx *Tx) error {
		if err := tx.Run(`INSERT INTO hall_uptime (id, seen_at, downtime) VALUES (1, $1, 0)
			ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, downtime = hall_uptime.downtime +
				CASE WHEN ABS(excluded.seen_at - hall_uptime.seen_at) > $2 THEN excluded.seen_at - hall_uptime.seen_at ELSE 0 END`,
			now, slack.Milliseconds()); err != nil {
			return err
		}
		return tx.Run(`UPDATE hall_uptime SET
				settled_downtime = CASE WHEN pending_downtime < downtime THEN pending_downtime ELSE downtime END,
				pending_downtime = downtime, pending_since = seen_at - downtime
			WHERE seen_at - downtime - pending_since >= $1`, settleAfter.Milliseconds())
	})
}

// KeepUptime records the uptime of a hall on one node until ctx ends, and once more then.
// A crash adds at most one interval to the downtime.
func (s *Store) KeepUptime(ctx context.Context, log *slog.Logger) {
	for ctx.Err() == nil {
		wait.For(ctx, LongestSilence/2)
		if err := s.RecordUptime(context.WithoutCancel(ctx), LongestSilence); err != nil {
			log.Error("uptime cannot be noted", "error", err)
		}
	}
}

// Downtime is for how long, in all its life, no node of the hall has run. That
// includes a silence that is still open, as when the disk was full or
// the machine slept.
func (s *Store) Downtime(ctx context.Context) (time.Duration, error) {
	ms, err := Value[int64](s.QueryRow(ctx, `SELECT COALESCE(MAX(`+downtimeNow+`), 0) FROM hall_uptime`, time.Now().UnixMilli()))
	return time.Duration(ms) * time.Millisecond, err
}

// TrustedNow is a time that has passed even if the clock has jumped ahead: the
// clock's, less the downtime of the last one to two weeks for which the hall has
// run. Whatever is deleted for its age is measured against this.
func (s *Store) TrustedNow(ctx context.Context) (time.Time, error) {
	now := time.Now().UnixMilli()
	ahead, err := Value[int64](s.QueryRow(ctx, `SELECT `+ClockAhead, now))
	return time.UnixMilli(now - ahead), err
}

// StampNow is the time to date by what will be deleted for its age: the clock's,
// put forward by as much as that has lately jumped back.
func (s *Store) StampNow(ctx context.Context) (time.Time, error) {
	now := time.Now().UnixMilli()
	behind, err := Value[int64](s.QueryRow(ctx, `SELECT `+ClockBehind, now))
	return time.UnixMilli(now + behind), err
}
