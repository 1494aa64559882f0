package datafolder

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
)

// A commit is synced to the disk before it returns, so that it survives a power cut.
const pragmas = "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_txlock=immediate"

// CreateIfMissing makes a new hall's database, whole or not at all. So an empty file is always a damaged one.
func CreateIfMissing(file string, fill func(*sql.DB) error) error {
	if _, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if hasLog(file) {
		return fmt.Errorf("%s is %w: it is gone, but its log %s is there", file, ErrCorrupt, filepath.Base(file+LogSuffix))
	}
	return WriteAtomically(file, func(draft string) error { return EditDraft(draft, fill) })
}

// Open opens a hall's database for writing. Like the rest, it takes an absolute path.
func Open(ctx context.Context, file string) (*sql.DB, error) {
	if err := checkWritable(file); err != nil {
		return nil, err
	}
	// As durable as fsync, less a write of the file's times. Systems that lack it keep their own.
	_, _ = sqlite.Fdatasync(true)
	return openAfterChecks(ctx, file, pragmas, checkIsHall)
}

// OpenVerified reads all of a hall's database, and leaves it open for reading.
func OpenVerified(ctx context.Context, file string) (*sql.DB, error) {
	return openAfterChecks(ctx, file, readOnly, checkIsHall, checkPages)
}

const readOnly = "?mode=ro&_pragma=busy_timeout(5000)"

// OpenToRead checks nothing, so it is safe in a process that has the database open. That one
// must touch the file only through SQLite, as closing it any other way drops the process's locks.
func OpenToRead(file string) (*sql.DB, error) { return sql.Open("sqlite", sqliteURL(file)+readOnly) }

func openAfterChecks(ctx context.Context, file, options string, checks ...func(context.Context, *sql.DB, string) error) (*sql.DB, error) {
	if err := checkWhole(ctx, file); err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", sqliteURL(file)+options)
	if err != nil {
		return nil, err
	}
	for _, check := range checks {
		if err := check(ctx, db, file); err != nil {
			_ = db.Close() // the first error is the cause
			return nil, Explain(file, err)
		}
	}
	return db, nil
}

// EditDraft opens a database that is never synced, as WriteAtomically does that once.
func EditDraft(draft string, edit func(*sql.DB) error) error {
	db, err := sql.Open("sqlite", sqliteURL(draft)+"?_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)")
	if err != nil {
		return err
	}
	return errors.Join(edit(db), db.Close())
}

// sqliteURL leaves the host empty, as SQLite demands, also where Windows begins a path with a drive or with //server.
func sqliteURL(path string) string {
	return "file:///" + (&url.URL{Path: strings.TrimPrefix(filepath.ToSlash(path), "/")}).EscapedPath()
}
