// Package store is a hall's database, SQLite or PostgreSQL: its connections,
// transactions and migrations, and the log of each room. Features run their own
// SQL on it. One query serves both databases, by the rules in migrations/README.md.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"github.com/playhall/playhall/internal/store/datafolder"
)

var (
	// ErrNotFound is database/sql's own, so that Scan gives it too.
	ErrNotFound = sql.ErrNoRows
	// ErrLocked is for a database in PostgreSQL too.
	ErrLocked = datafolder.ErrLocked
	ErrNewer  = errors.New("it was written by a newer playhall")
)

// Store is an open database. Its methods may be called from many goroutines.
type Store struct {
	db       *sql.DB
	writer   writer
	postgres bool
	// leases is a connection that no load can hold up. Only a shared database has it.
	leases *sql.DB
	// unlock lets another hall open the database.
	unlock func() error
	// lock is the hall's hold on a PostgreSQL database.
	lock *postgresLock
	// file is SQLite's database.
	file   string
	health health
	// reads has SQLite's statements by their text. pgx keeps its own.
	reads sync.Map
}

type writer interface {
	write(ctx context.Context, change func(*Tx) error) error
	close() error
}

// Close waits for the commit in progress, and releases the database.
func (s *Store) Close() error {
	var errs []error
	if s.writer != nil {
		errs = append(errs, s.writer.close())
	}
	if s.unlock != nil {
		defer s.unlock() //nolint:errcheck // a lock ends with its process anyway
	}
	for _, db := range []*sql.DB{s.leases, s.db} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	return errors.Join(errs...)
}

// Write runs change in a transaction, and returns nil once that is on disk. An
// error that change did not return leaves the outcome unknown. Other writes may
// wait while change runs, and it may be run again, so it should do nothing but SQL.
func (s *Store) Write(ctx context.Context, change func(*Tx) error) error {
	if err := s.lock.lost(); err != nil {
		return err
	}
	err := datafolder.Explain(s.file, s.writer.write(ctx, change))
	s.health.note(err)
	return err
}

// Run is Write for one statement.
func (s *Store) Run(ctx context.Context, query string, args ...any) error {
	return s.Write(ctx, func(tx *Tx) error { return tx.Run(query, args...) })
}

// Update is Run, and says whether any row was changed.
func (s *Store) Update(ctx context.Context, query string, args ...any) (changed bool, _ error) {
	err := s.Write(ctx, func(tx *Tx) error { return tx.ChangeSome(query, args...) })
	return err == nil, IfNotFound(err, nil)
}
