package store

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
)

const sqliteFile = "hall.db"

// A commit is synced to the disk before it returns, so that it survives a power cut.
const pragmas = "?_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_txlock=immediate"

// FolderError says why a data folder could not be opened.
type FolderError struct {
	Folder string
	Err    error
}

func (e *FolderError) Error() string {
	return fmt.Sprintf("cannot use the data folder %q: %v", e.Folder, e.Err)
}

func (e *FolderError) Unwrap() error { return e.Err }

// Open locks a data folder, and creates or upgrades its database.
func Open(ctx context.Context, folder string) (*Store, error) {
	s, err := open(ctx, folder)
	if err != nil {
		return nil, &FolderError{folder, err}
	}
	return s, nil
}

func open(ctx context.Context, folder string) (*Store, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	// The folder is private, as it holds every hand and deck.
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrLocked
	}
	s := &Store{unlock: lock.Unlock}
	if err := s.connect(ctx, filepath.Join(folder, sqliteFile)); err != nil {
		_ = s.Close() // the first error is the cause
		return nil, err
	}
	return s, nil
}

// sqliteURL takes an absolute path with forward slashes. It leaves the host empty, as SQLite
// demands, also where Windows begins a path with a drive or with //server.
func sqliteURL(path string) string {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	return "file://" + (&url.URL{Path: path}).EscapedPath()
}

func (s *Store) connect(ctx context.Context, path string) (err error) {
	// As durable as fsync, less a write of the file's times. Systems that lack it keep their own.
	_, _ = sqlite.Fdatasync(true)
	if s.db, err = sql.Open("sqlite", sqliteURL(filepath.ToSlash(path))+pragmas); err != nil {
		return err
	}
	// One connection writes. The rest read, and more of them than cores gain nothing.
	connections := 1 + max(2, runtime.GOMAXPROCS(0))
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	if err := migrateSQLite(ctx, s.db); err != nil {
		return err
	}
	writer, err := startWriter(ctx, s.db)
	if err == nil {
		s.writer = writer
	}
	return err
}
