package datafolder

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var (
	// ErrNotAHall is for a file that is no database, or some other program's.
	ErrNotAHall = errors.New("it holds no hall")
	// ErrCorrupt is for a database file that is not as it was written.
	ErrCorrupt = errors.New("damaged")
	// ErrUnwritable comes with the file, the cause and the remedy.
	ErrUnwritable = errors.New("cannot write")
)

// The start of a database file, by https://sqlite.org/fileformat.html#the_database_header.
const (
	sqliteMagic       = "SQLite format 3\x00"
	sqliteHeaderBytes = 100
	pageSizeAt        = 16
	pageCountAt       = 28
)

// Explain adds to one of SQLite's errors what it lacks: the file, and what to do.
func Explain(file string, err error) error {
	fault, ok := errors.AsType[*sqlite.Error](err)
	if !ok || errors.Is(err, ErrUnwritable) || errors.Is(err, ErrCorrupt) {
		return err
	}
	const primary = 0xff // the rest of a code is detail
	switch fault.Code() & primary {
	case codes.SQLITE_FULL:
		return fmt.Errorf("%w %s: its disk is full; free some space there", ErrUnwritable, file)
	case codes.SQLITE_IOERR:
		return fmt.Errorf("%w %s: %w; check that its disk has free space and no fault", ErrUnwritable, file, fault)
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return fmt.Errorf("%w %s: %w; let the hall's user write to it and its folder", ErrUnwritable, file, fault)
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return fmt.Errorf("%s is %w: %w", file, ErrCorrupt, fault)
	}
	return err
}

// checkWritable runs before SQLite, which opens a read-only file with no error.
func checkWritable(file string) error {
	for _, path := range []string{file, file + LogSuffix, file + "-shm"} {
		f, err := os.OpenFile(path, os.O_RDWR, 0)
		if err == nil {
			_ = f.Close() // nothing was written
		} else if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%w %s: %w; let the hall's user write to it and its folder", ErrUnwritable, path, errors.Unwrap(err))
		}
	}
	return nil
}

// checkWhole runs before SQLite, which takes an empty file for a new database and
// deletes its log, and reads zeros for the missing end of a page.
func checkWhole(ctx context.Context, file string) error {
	size, whole, err := measure(file)
	switch {
	case err != nil:
		return err
	case size >= whole:
		return nil
	case !hasLog(file):
		return fmt.Errorf("%s is %w: it has %d of its %d bytes", file, ErrCorrupt, size, whole)
	}
	// The file may be short because a checkpoint was under way, and then its log has the rest.
	db, err := OpenToRead(file)
	if err != nil {
		return err
	}
	defer db.Close()
	return checkPages(ctx, db, file)
}

// measure gives a file's size, and the size that its header claims.
func measure(file string) (size, whole int64, err error) {
	f, err := os.Open(file)
	if err != nil {
		return 0, 0, err
	}
	defer f.Close()
	header := make([]byte, sqliteHeaderBytes)
	switch _, err := io.ReadFull(f, header); {
	case errors.Is(err, io.EOF):
		return 0, 0, fmt.Errorf("%s is %w: it is empty", file, ErrCorrupt)
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return 0, 0, err
	case err != nil || string(header[:len(sqliteMagic)]) != sqliteMagic:
		return 0, 0, fmt.Errorf("%s is %w: %w", file, ErrCorrupt, ErrNotAHall)
	}
	size, err = f.Seek(0, io.SeekEnd)
	return size, int64(binary.BigEndian.Uint16(header[pageSizeAt:])) * int64(binary.BigEndian.Uint32(header[pageCountAt:])), err
}

func hasLog(file string) bool {
	log, err := os.Stat(file + LogSuffix)
	return err == nil && log.Size() > 0
}

func checkIsHall(ctx context.Context, db *sql.DB, file string) error {
	var found bool
	err := db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'sessions')`).Scan(&found)
	if err == nil && !found {
		return fmt.Errorf("%s is %w: %w", file, ErrCorrupt, ErrNotAHall)
	}
	return err
}

// checkPages reads the whole database, and compares each index with its table.
func checkPages(ctx context.Context, db *sql.DB, file string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return Explain(file, err)
	}
	if verdict != "ok" {
		return fmt.Errorf("%s is %w: %q", file, ErrCorrupt, verdict)
	}
	return nil
}
