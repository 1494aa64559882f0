// Package datafolder knows the files in a hall's data folder. It locks the folder, opens its
// SQLite database once that is found whole, and writes files that appear whole or not at all.
package datafolder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/playhall/playhall/internal/store/netdisk"
)

const (
	DatabaseFile = "hall.db"
	// LogSuffix ends the name of a database's write-ahead log.
	LogSuffix = "-wal"
	LockFile  = "lock"
	// HostKeyFile has the SSH host key. That is its name among the shared keys too.
	HostKeyFile = "ssh_host_ed25519_key"
)

var (
	ErrNoHall = errors.New("there is no hall in it")
	ErrLocked = errors.New("another hall is using it")
	// ErrOnNetwork follows https://sqlite.org/wal.html: all who open a database share its log's index through memory.
	ErrOnNetwork = errors.New("it is on a network file system, where SQLite can lose data")
)

// Error says why a data folder could not be opened.
type Error struct {
	Folder string
	Err    error
}

func (e *Error) Error() string {
	return fmt.Sprintf("cannot use the data folder %q: %v", e.Folder, e.Err)
}

func (e *Error) Unwrap() error { return e.Err }

// Find gives the absolute path of a folder's database, which must exist.
func Find(folder string) (string, error) {
	file, err := filepath.Abs(filepath.Join(folder, DatabaseFile))
	if err == nil {
		_, err = os.Stat(file)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = ErrNoHall
	} else if err == nil && netdisk.Holds(folder) {
		err = ErrOnNetwork
	}
	if err != nil {
		return "", &Error{folder, err}
	}
	return file, nil
}

// Lock makes a data folder if need be, and keeps other halls out of it.
func Lock(folder string) (unlock func() error, err error) {
	// The folder is private, as it holds every hand and deck.
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	if netdisk.Holds(folder) {
		return nil, ErrOnNetwork
	}
	lock := flock.New(filepath.Join(folder, LockFile))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrLocked
	}
	return lock.Unlock, nil
}
