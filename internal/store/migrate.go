package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"testing/fstest"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"go.mau.fi/util/exerrors"

	"github.com/playhall/playhall/internal/store/datafolder"
)

//go:embed migrations/*.sql
var embedded embed.FS

// Reading what is embedded cannot fail.
var (
	migrations     = exerrors.Must(fs.Sub(embedded, "migrations"))
	migrationNames = exerrors.Must(fs.Glob(migrations, "*.sql"))
)

// postgresTypes hold and sort values as SQLite's do.
var postgresTypes = map[string]string{
	"BLOB": "BYTEA", "INTEGER": "BIGINT", "REAL": "DOUBLE PRECISION", "TEXT": `TEXT COLLATE "C"`,
}

var sqliteType = regexp.MustCompile(`\b(BLOB|INTEGER|REAL|TEXT)\b`)

// Version is the newest data format that this build knows: the number of its last migration.
func Version() int64 {
	return exerrors.Must(goose.NumericComponent(slices.Max(migrationNames))) // the numbers are padded, so names sort by them
}

func migrateSQLite(ctx context.Context, db *sql.DB) error {
	return migrate(ctx, goose.DialectSQLite3, db, migrations)
}

func migratePostgres(ctx context.Context, db *sql.DB) error {
	files := fstest.MapFS{}
	for _, name := range migrationNames {
		text := sqliteType.ReplaceAllStringFunc(string(exerrors.Must(fs.ReadFile(migrations, name))), func(t string) string { return postgresTypes[t] })
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	// Nodes may start together. The lock also covers goose's making of its own table.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := locker.SessionLock(ctx, conn); err != nil {
		return err
	}
	defer locker.SessionUnlock(context.WithoutCancel(ctx), conn) //nolint:errcheck // only a lost connection fails, which unlocks
	return migrate(ctx, goose.DialectPostgres, db, files)
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB, files fs.FS) error {
	// The global registry holds the migrations of a program that embeds the hall, which are for its own database.
	provider, err := goose.NewProvider(dialect, db, files, goose.WithAllowOutofOrder(true), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return newerError(stored)
	}
	_, err = provider.Up(ctx)
	return err
}

func newerError(stored int64) error {
	return fmt.Errorf("%w (data version %d; this one reads up to %d)", ErrNewer, stored, Version())
}

// checkVersion is for a command that must not migrate, as an older hall may be running.
func checkVersion(ctx context.Context, db *sql.DB) error {
	var stored int64
	err := db.QueryRowContext(ctx, `SELECT MAX(version_id) FROM goose_db_version`).Scan(&stored)
	switch {
	case hasCode(err, undefinedTable):
		return datafolder.ErrNotAHall
	case err != nil:
		return err
	case stored > Version():
		return newerError(stored)
	case stored < Version():
		return errors.New("it was written by an older playhall; start the hall with this one first, which upgrades it")
	}
	return nil
}
