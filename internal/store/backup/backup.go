// Package backup copies a hall on SQLite to one file, and restores it from there.
//
// A backup is an SQLite database, then checksumLabel, then the database's SHA-256.
// SQLite ignores what follows its last page. The first release's backups end there.
package backup

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
)

// Create copies a data folder's database and SSH host key to a new file, as of one
// moment. A hall may be running on it, in another process. The file appears whole and
// synced, or not at all. Games whose logs are damaged are copied as they are, and counted.
func Create(ctx context.Context, folder, file string) (damagedGames int, err error) {
	source, err := datafolder.Find(folder)
	if err != nil {
		return 0, err
	}
	if err := checkAbsent(file); err != nil {
		return 0, err
	}
	if damagedGames, err = verify(ctx, source); err != nil {
		return 0, err
	}
	return damagedGames, datafolder.WriteAtomically(file, func(draft string) error { return write(ctx, source, draft) })
}

// CreateLive is Create for the process that has the database open, which may not verify
// the original (see datafolder.OpenToRead) and so verifies the copy. It holds up no write.
func CreateLive(ctx context.Context, folder, file string) (damagedGames int, err error) {
	source, err := datafolder.Find(folder)
	if err != nil {
		return 0, err
	}
	err = datafolder.WriteAtomically(file, func(draft string) (err error) {
		if err = write(ctx, source, draft); err == nil {
			damagedGames, err = verify(ctx, draft)
		}
		return err
	})
	return damagedGames, err
}

// verify reads all of a database.
func verify(ctx context.Context, file string) (damagedGames int, err error) {
	db, err := datafolder.OpenVerified(ctx, file)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	damagedGames, err = store.CountDamagedLogs(ctx, db)
	return damagedGames, datafolder.Explain(file, err)
}

func write(ctx context.Context, source, draft string) error {
	if err := copyDatabase(ctx, source, draft); err != nil {
		return err
	}
	if err := addHostKey(ctx, draft, filepath.Dir(source)); err != nil {
		return err
	}
	return appendChecksum(draft)
}

// copyDatabase has a connection of its own, and so takes none from the players.
func copyDatabase(ctx context.Context, source, draft string) error {
	db, err := datafolder.OpenToRead(source)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, draft)
	return err
}

func addHostKey(ctx context.Context, draft, folder string) error {
	key, err := os.ReadFile(filepath.Join(folder, datafolder.HostKeyFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if len(key) == 0 || err != nil {
		return err
	}
	return datafolder.EditDraft(draft, func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `INSERT OR REPLACE INTO shared_keys (name, value) VALUES ($1, $2)`, datafolder.HostKeyFile, key)
		return err
	})
}

func checkAbsent(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return nil
}
