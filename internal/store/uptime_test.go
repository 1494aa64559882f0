package store

import (
	"testing"
	"time"
)

func TestTheTrustedTimeFollowsNoJumpOfTheClock(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for name, in := range map[string]func(testing.TB) opener{"SQLite": inSQLite, "PostgreSQL": inPostgres} {
		t.Run(name, func(t *testing.T) {
			s, ctx := in(t).with(t), t.Context()
			// Moving the last record is the same as moving the clock the other way.
			jump := func(by time.Duration) {
				must(t, s.Write(ctx, func(tx *Tx) error {
					return tx.Run(`UPDATE hall_uptime SET seen_at = seen_at - $1, pending_since = pending_since - $1`, by.Milliseconds())
				}))
			}
			wantBehind := func(when string, want time.Duration) {
				t.Helper()
				trusted, err := s.TrustedNow(ctx)
				must(t, err)
				equal(t, when, time.Since(trusted).Round(time.Hour), want)
			}
			wantBehind("before any record", 0)
			must(t, s.RecordUptime(ctx, 0))

			jump(year)
			wantBehind("before a record has seen the jump", year)
			must(t, s.RecordUptime(ctx, LongestSilence))
			wantBehind("after that", year)

			jump(-year)
			wantBehind("once the clock is back", 0)
			must(t, s.RecordUptime(ctx, LongestSilence))
			jump(-year)
			stamp, err := s.StampNow(ctx)
			must(t, err)
			equal(t, "a stamp while the clock is slow", time.Until(stamp).Round(time.Hour), year)
			jump(year)
			downtime, err := s.Downtime(ctx)
			must(t, err)
			equal(t, "downtime", downtime.Round(time.Hour), time.Duration(0))
		})
	}
}
