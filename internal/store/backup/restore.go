package backup

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
)

// Restore makes a data folder from a backup, and never replaces a database. What it
// makes belongs to the folder's owner. Unless despiteDamage is set, it refuses a
// backup in which a game's log is damaged, with store.ErrDamaged.
func Restore(ctx context.Context, file, folder string, despiteDamage bool) (damagedGames int, err error) {
	if file, err = filepath.Abs(file); err != nil {
		return 0, err
	}
	if err := verifyChecksum(file); err != nil {
		return 0, err
	}
	if damagedGames, err = verify(ctx, file); err != nil {
		return 0, err
	}
	if damagedGames > 0 && !despiteDamage {
		return damagedGames, store.ErrDamaged
	}
	unlock, err := datafolder.Lock(folder)
	if err != nil {
		return 0, &datafolder.Error{Folder: folder, Err: err}
	}
	defer unlock() //nolint:errcheck // a lock ends with its process anyway
	if err := giveToFolderOwner(filepath.Join(folder, datafolder.LockFile), folder); err != nil {
		return 0, err
	}
	target := filepath.Join(folder, datafolder.DatabaseFile)
	// SQLite would play another database's log into the restored one.
	if err := errors.Join(checkAbsent(target), checkAbsent(target+datafolder.LogSuffix)); err != nil {
		return 0, err
	}
	return damagedGames, datafolder.WriteAtomically(target, func(draft string) error {
		if err := copyDatabase(ctx, file, draft); err != nil {
			return err
		}
		if err := moveHostKey(ctx, draft, folder); err != nil {
			return err
		}
		return giveToFolderOwner(draft, folder)
	})
}

// moveHostKey takes the key out of a restored database, to where the hall reads it.
// Another key that is there is kept under a new name.
func moveHostKey(ctx context.Context, database, folder string) error {
	var key []byte
	if err := datafolder.EditDraft(database, func(db *sql.DB) error {
		return store.IfNotFound(db.QueryRowContext(ctx, `DELETE FROM shared_keys WHERE name = $1 RETURNING value`, datafolder.HostKeyFile).Scan(&key), nil)
	}); err != nil || key == nil {
		return err
	}
	file := filepath.Join(folder, datafolder.HostKeyFile)
	if other, err := os.ReadFile(file); err == nil && !bytes.Equal(other, key) {
		if err := os.Rename(file, file+".replaced"); err != nil {
			return err
		}
	}
	return datafolder.WriteAtomically(file, func(draft string) error {
		if err := os.WriteFile(draft, key, 0o600); err != nil {
			return err
		}
		return giveToFolderOwner(draft, folder)
	})
}
