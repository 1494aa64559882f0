// Package storetest gives tests a database of either kind, and players and rooms in it.
package storetest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
)

var migrated = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "playhall-template-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	s, err := store.Open(context.Background(), folder)
	if err != nil {
		return nil, err
	}
	if err := s.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, datafolder.DatabaseFile))
})

// Folder makes a data folder whose database is empty and up to date.
// It copies a template, as migrations under the race detector cost more than most tests.
func Folder(t testing.TB) string {
	t.Helper()
	folder := t.TempDir()
	content, err := migrated()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, datafolder.DatabaseFile), content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}
