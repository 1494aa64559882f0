package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
)

func TestAHallWhoseDatabaseIsUnusableNamesTheFileAndTheRemedy(t *testing.T) {
	for name, c := range map[string]struct {
		spoil  func(file string) error
		remedy string
	}{
		"emptied":   {func(file string) error { return os.Truncate(file, 0) }, "use 'playhall restore'"},
		"truncated": {func(file string) error { return os.Truncate(file, 10_000) }, "use 'playhall restore'"},
		"read-only": {func(file string) error { return os.Chmod(file, 0o400) }, "let the hall's user write to it"},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "read-only" && os.Geteuid() == 0 {
				t.Skip("root may write to any file")
			}
			folder := storetest.Folder(t)
			file := filepath.Join(folder, "hall.db")
			must(t, c.spoil(file))
			out, err := invocation(t, "serve", "--data", folder).CombinedOutput()
			if err == nil || !strings.Contains(string(out), file) || !strings.Contains(string(out), c.remedy) {
				t.Errorf("it gave %v and %q", err, out)
			}
		})
	}
}

func TestPruneDeletesOnlyWhenItIsToldTo(t *testing.T) {
	folder := storetest.Folder(t)
	s, err := store.Open(t.Context(), folder)
	must(t, err)
	storetest.CreateRoom(t, s, store.Room{ID: "old", Status: "finished", Created: time.Now().AddDate(0, 0, -10), Record: []byte("{}")}, nil, nil)
	must(t, s.Close())
	startHall(t, folder)
	t.Setenv("PLAYHALL_DATA", folder)
	t.Setenv("PLAYHALL_YES", "true")

	prints(t, "error: say with --keep-days", "prune", "--yes")
	prints(t, ": 0.", "prune", "--keep-days", "11", "--yes")
	prints(t, ": 1. Nothing is deleted", "prune", "--keep-days", "9")
	prints(t, ": 1.\n", "prune", "--keep-days", "9", "--yes")
	prints(t, ": 0.", "prune", "--keep-days", "9")
	prints(t, "there is no hall in it", "prune", "--keep-days", "9", "--data", t.TempDir())
}
