package datafolder

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

const draftPrefix = ".playhall-"

// WriteAtomically has write make a draft, and then moves that to target, synced and private.
func WriteAtomically(target string, write func(draft string) error) error {
	target, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	folder := filepath.Dir(target)
	// SQLite makes its files readable by all, so that is done where nobody else can look.
	private, err := os.MkdirTemp(folder, draftPrefix)
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", folder, cmp.Or(errors.Unwrap(err), err))
	}
	defer os.RemoveAll(private)
	draft := filepath.Join(private, filepath.Base(target))
	if err := write(draft); err != nil {
		return Explain(target, err)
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
	return syncPath(folder, os.O_RDONLY)
}

// IsDraft says whether an entry of a folder is a file that WriteAtomically is making, or what a crash left of one.
func IsDraft(entry os.DirEntry) bool {
	return entry.IsDir() && strings.HasPrefix(entry.Name(), draftPrefix)
}

func syncPath(path string, mode int) error {
	f, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	return f.Sync()
}
