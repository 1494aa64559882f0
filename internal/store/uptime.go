package store

import (
	"context"
	"time"
)

// LongestSilence is the most that a running hall leaves between two pulses.
const LongestSilence = time.Hour

// Pulse notes that the hall is running. If it was last known to run more than
// slack ago, all the time since counts as downtime.
func (s *Store) Pulse(ctx context.Context, slack time.Duration) error {
	now := time.Now()
	return s.Write(ctx, func(tx *Tx) error {
		return tx.run(`INSERT INTO hall_uptime (id, seen_at, downtime) VALUES (1, $1, 0)
			ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, downtime = hall_uptime.downtime +
				CASE WHEN hall_uptime.seen_at < $2 THEN excluded.seen_at - hall_uptime.seen_at ELSE 0 END`,
			now.UnixMilli(), now.Add(-slack).UnixMilli())
	})
}

// Downtime is for how long, in all its life, no node of the hall has run. That
// includes a silence that no pulse has ended yet, as when the disk was full or
// the machine slept.
func (s *Store) Downtime(ctx context.Context) (time.Duration, error) {
	var ms int64
	now := time.Now()
	err := s.QueryRow(ctx, `
		SELECT COALESCE(MAX(downtime + CASE WHEN seen_at < $2 THEN $1 - seen_at ELSE 0 END), 0) FROM hall_uptime`,
		now.UnixMilli(), now.Add(-LongestSilence).UnixMilli()).Scan(&ms)
	return time.Duration(ms) * time.Millisecond, err
}
