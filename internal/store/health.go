package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/playhall/playhall/internal/store/datafolder"
)

const (
	// faultCountsFor outlasts the wait between a stalled room's tries.
	faultCountsFor = 5 * time.Second
	// probeCountsFor keeps health checks, which anyone may send, to one write a second.
	probeCountsFor = time.Second
)

// health remembers for a moment whether writes are being stored.
type health struct {
	probes singleflight.Group

	mu      sync.Mutex
	verdict error
	until   time.Time
}

// note remembers a write that found the disk full or read-only, as the probe's small one may still fit.
func (h *health) note(err error) {
	if errors.Is(err, datafolder.ErrUnwritable) || hasCode(err, diskFull) || hasCode(err, readOnly) {
		h.set(err, faultCountsFor)
	}
}

func (h *health) set(verdict error, lasts time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if until := time.Now().Add(lasts); until.After(h.until) {
		h.verdict, h.until = verdict, until
	}
}

func (h *health) latest() (current bool, verdict error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return time.Now().Before(h.until), h.verdict
}

// CheckWrites says why a move could not be stored just now, or gives nil.
func (s *Store) CheckWrites(ctx context.Context) error {
	if current, verdict := s.health.latest(); current {
		return verdict
	}
	select {
	case probe := <-s.health.probes.DoChan("", s.probe):
		return probe.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// probe changes a value, as SQLite does not write one that stays the same.
func (s *Store) probe() (any, error) {
	err := s.Run(context.Background(), `INSERT INTO shared_keys (name, value) VALUES ('health-check', $1)
		ON CONFLICT (name) DO UPDATE SET value = excluded.value`, []byte(time.Now().UTC().Format(time.RFC3339)))
	s.health.set(err, probeCountsFor)
	return nil, err
}
