package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// ErrNotAHall is for a file that is no database, or some other program's.
var ErrNotAHall = errors.New("it holds no hall")

// Backup copies a data folder's database to a new file, as of one moment. A hall
// may be running on it. The file appears whole and synced, or not at all.
func Backup(ctx context.Context, folder, file string) error {
	source := filepath.Join(folder, sqliteFile)
	if _, err := os.Stat(source); err != nil {
		return &FolderError{folder, fmt.Errorf("there is no hall in it: %w", err)}
	}
	return copyDatabase(ctx, source, file)
}

// Restore makes a data folder's database from a backup. It never replaces one.
func Restore(ctx context.Context, file, folder string) (err error) {
	if info, err := os.Stat(file); err != nil {
		return err
	} else if info.IsDir() {
		return ErrNotAHall
	}
	isNew := mustNotExist(folder) == nil
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return &FolderError{folder, err}
	}
	defer func() {
		if err != nil && isNew {
			_ = os.Remove(folder) // only if it is empty
		}
	}()
	target := filepath.Join(folder, sqliteFile)
	// SQLite would play another database's log into the restored one.
	if err := mustNotExist(target + "-wal"); err != nil {
		return err
	}
	return copyDatabase(ctx, file, target)
}

func mustNotExist(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return nil
}

func copyDatabase(ctx context.Context, source, target string) error {
	if err := mustNotExist(target); err != nil {
		return err
	}
	// SQLite makes its copy readable by all, so that is done where nobody else can look.
	private, err := os.MkdirTemp(filepath.Dir(target), ".playhall-")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(target), cmp.Or(errors.Unwrap(err), err))
	}
	defer os.RemoveAll(private)
	draft, err := filepath.Abs(filepath.Join(private, sqliteFile))
	if err != nil {
		return err
	}
	if err := snapshot(ctx, source, draft); err != nil {
		return fmt.Errorf("cannot copy a hall from %s: %w", source, err)
	}
	if err := os.Chmod(draft, 0o600); err != nil {
		return err
	}
	if err := syncPath(draft, os.O_RDWR); err != nil {
		return err
	}
	if err := os.Rename(draft, target); err != nil {
		return err
	}
	if runtime.GOOS == "windows" {
		return nil // it cannot sync a folder
	}
	return syncPath(filepath.Dir(target), os.O_RDONLY)
}

func snapshot(ctx context.Context, source, target string) error {
	source, err := filepath.Abs(source)
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", sqliteURL(filepath.ToSlash(source))+"?mode=ro&_pragma=busy_timeout(5000)")
	if err != nil {
		return err
	}
	defer db.Close()
	// An empty file is a sound database too, but has no players.
	var verdict string
	err = db.QueryRowContext(ctx, `SELECT quick_check FROM pragma_quick_check, (SELECT COUNT(*) FROM players)`).Scan(&verdict)
	if fault, ok := errors.AsType[*sqlite.Error](err); ok && (fault.Code() == codes.SQLITE_NOTADB || fault.Code() == codes.SQLITE_ERROR) {
		return ErrNotAHall
	} else if err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged: %s", verdict)
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	return err
}

func syncPath(path string, mode int) error {
	f, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}
