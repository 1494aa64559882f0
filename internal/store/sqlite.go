package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"runtime"

	"github.com/playhall/playhall/internal/store/datafolder"
)

// Open locks a data folder, and creates or upgrades its database.
func Open(ctx context.Context, folder string) (*Store, error) {
	s := &Store{}
	return s.orFolderError(folder, s.open(ctx, folder))
}

func (s *Store) open(ctx context.Context, folder string) (err error) {
	if s.file, err = filepath.Abs(filepath.Join(folder, datafolder.DatabaseFile)); err != nil {
		return err
	}
	if s.unlock, err = datafolder.Lock(filepath.Dir(s.file)); err != nil {
		return err
	}
	if err := datafolder.CreateIfMissing(s.file, func(db *sql.DB) error { return migrateSQLite(ctx, db) }); err != nil {
		return err
	}
	return s.connect(ctx, migrateSQLite)
}

// Attach opens a data folder's database for a command, beside the hall if that is running.
func Attach(ctx context.Context, folder string) (*Store, error) {
	file, err := datafolder.Find(folder)
	if err != nil {
		return nil, err
	}
	s := &Store{file: file}
	return s.orFolderError(folder, s.connect(ctx, checkVersion))
}

func (s *Store) orFolderError(folder string, err error) (*Store, error) {
	if err != nil {
		_ = s.Close() // the first error is the cause
		return nil, &datafolder.Error{Folder: folder, Err: datafolder.Explain(s.file, err)}
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context, prepare func(context.Context, *sql.DB) error) (err error) {
	if s.db, err = datafolder.Open(ctx, s.file); err != nil {
		return err
	}
	// One connection writes. The rest read, and more of them than cores gain nothing.
	connections := 1 + max(2, runtime.GOMAXPROCS(0))
	s.db.SetMaxOpenConns(connections)
	s.db.SetMaxIdleConns(connections)
	if err := prepare(ctx, s.db); err != nil {
		return err
	}
	s.writer, err = startWriter(ctx, s.db)
	return err
}
