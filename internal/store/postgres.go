package store

import (
	"context"
	"errors"
	"fmt"
	"net"
	"regexp"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	// poolSize lets five nodes share PostgreSQL's default of 100 connections.
	poolSize = 16
	// answerWithin ends a wait on a link that has gone silent.
	answerWithin = 10 * time.Second

	// The advisory locks: one held by each hall that is open, and one by each write that reads.
	hallLock = 0x706c617968616c00
	readLock = hallLock + 1

	deadlockDetected = "40P01"
	lockNotAvailable = "55P03"
	readOnly         = "25006"
	diskFull         = "53100"
	undefinedTable   = "42P01"
)

// Sharing says whether other nodes may have a database open too.
type Sharing bool

const (
	Alone  Sharing = false
	Shared Sharing = true
)

// postgresURL allows an @ only at the end of the user's part. Any other would
// have a piece of the password taken for a host or a name, which errors show.
var postgresURL = regexp.MustCompile(`^postgres(ql)?://([^@/?#]*@)?[^@]*$`)

// ErrBadURL does not quote the URL, or the parser's error, which does.
var ErrBadURL = errors.New("the database URL must be like postgres://user:password@host:5432/name, " +
	"with any of @ / ? # % in the password percent-encoded, and with options that PostgreSQL's clients know")

// OpenPostgres connects to a database, locks it, and creates or upgrades its tables.
func OpenPostgres(ctx context.Context, url string, sharing Sharing) (*Store, error) {
	return connectPostgres(ctx, url, func(s *Store, config *pgx.ConnConfig) error {
		if sharing == Shared {
			s.leases = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession))
			s.leases.SetMaxOpenConns(1)
		}
		s.lock = &postgresLock{config: config, sharing: sharing}
		s.unlock = s.lock.release
		if err := s.lock.take(ctx); err != nil {
			return err
		}
		return migratePostgres(ctx, s.db)
	})
}

// AttachPostgres is Attach for a database in PostgreSQL.
func AttachPostgres(ctx context.Context, url string) (*Store, error) {
	return connectPostgres(ctx, url, func(s *Store, _ *pgx.ConnConfig) error { return checkVersion(ctx, s.db) })
}

func connectPostgres(ctx context.Context, url string, finish func(*Store, *pgx.ConnConfig) error) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || !postgresURL.MatchString(url) {
		return nil, ErrBadURL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = answerWithin
	}
	s := &Store{db: stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession)), postgres: true}
	s.db.SetMaxOpenConns(poolSize)
	s.db.SetMaxIdleConns(poolSize)
	s.writer = poolWriter{s.db}
	if err = checkSessions(ctx, config); err == nil {
		err = finish(s, config)
	}
	if err != nil {
		_ = s.Close() // the first error is the cause
		// The URL is left out, as it holds the password.
		return nil, fmt.Errorf("cannot use the database %q at %s: %w", config.Database, net.JoinHostPort(config.Host, fmt.Sprint(config.Port)), err)
	}
	return s, nil
}

// WriteWithPgx runs a transaction with no time limit on PostgreSQL's own driver, for what database/sql lacks, such as COPY.
func (s *Store) WriteWithPgx(ctx context.Context, change func(pgx.Tx) error) error {
	conn, err := s.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return conn.Raw(func(driver any) error { return pgx.BeginFunc(ctx, driver.(*stdlib.Conn).Conn(), change) })
}

func hasCode(err error, code string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == code
}
