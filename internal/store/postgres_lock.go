package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const (
	// RenewLockEvery is the usual interval for KeepLock.
	RenewLockEvery = 2 * time.Second
	// lockOutlasts is how many renewals a hall may miss before PostgreSQL ends its lock.
	lockOutlasts = 5
)

var errLockLost = fmt.Errorf("this hall lost its lock on the database, and %w; stop one of the two", ErrLocked)

// postgresLock catches the mistake of a second hall that knows nothing of the
// first. It is an advisory lock, and so ends with its session. In the moments
// before a hall notices that, each room's head protects the games.
type postgresLock struct {
	config  *pgx.ConnConfig
	sharing Sharing
	conn    *pgx.Conn
	// taken is set while another hall has the lock.
	taken atomic.Bool
}

func (l *postgresLock) take(ctx context.Context) (err error) {
	if l.conn, err = pgx.ConnectConfig(ctx, l.config); err != nil {
		return err
	}
	if err := setUpSession(ctx, l.conn); err != nil {
		return err
	}
	// Long enough for PostgreSQL to notice that the last holder has gone.
	if err := configure(ctx, l.conn, map[string]time.Duration{"lock_timeout": time.Second}); err != nil {
		return err
	}
	query := `SELECT pg_advisory_lock($1)`
	if l.sharing == Shared {
		query = `SELECT pg_advisory_lock_shared($1)`
	}
	if _, err = l.conn.Exec(ctx, query, int64(hallLock)); hasCode(err, lockNotAvailable) {
		return ErrLocked
	}
	return err
}

func (l *postgresLock) release() error {
	conn := l.conn
	if l.conn = nil; conn == nil {
		return nil
	}
	return conn.Close(context.Background())
}

// renew keeps the lock for a time, and takes it again if its session has ended.
func (l *postgresLock) renew(ctx context.Context, lasts time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	expiry := map[string]time.Duration{"idle_session_timeout": lasts}
	if l.conn != nil && configure(ctx, l.conn, expiry) == nil {
		return nil
	}
	_ = l.release() // its session is over
	err := l.take(ctx)
	if err == nil {
		err = configure(ctx, l.conn, expiry)
	}
	if err != nil {
		_ = l.release() // it holds nothing that lasts
	}
	return err
}

// lost refuses a write while another hall has the database.
func (l *postgresLock) lost() error {
	if l != nil && l.taken.Load() {
		return errLockLost
	}
	return nil
}

// KeepLock renews the hall's lock on PostgreSQL until ctx ends, which must come before
// Close. If the renewals stop, as when the machine crashes, PostgreSQL frees the lock.
func (s *Store) KeepLock(ctx context.Context, every time.Duration, log *slog.Logger) {
	for s.lock != nil {
		switch err := s.lock.renew(ctx, lockOutlasts*every); {
		case err == nil:
			s.lock.taken.Store(false)
		case errors.Is(err, ErrLocked) && !s.lock.taken.Swap(true):
			log.Error("nothing can be stored", "error", errLockLost)
		}
		if !wait.For(ctx, every) {
			return
		}
	}
}
