package datafolder_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/store/storetest"
)

func read(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	storetest.Must(t, err)
	return content
}

func TestADamagedDatabaseIsRefusedAndLeftAsItIs(t *testing.T) {
	running := storetest.Folder(t)
	file := filepath.Join(running, datafolder.DatabaseFile)
	whole := read(t, file)
	storetest.Game(t, storetest.Open(t, running), "a", "the start", "after a move")
	crashed, log := read(t, file), read(t, file+datafolder.LogSuffix)
	for name, c := range map[string]struct {
		database, log []byte
		said          string
	}{
		"emptied":              {[]byte{}, nil, "it is empty"},
		"emptied, with a log":  {[]byte{}, log, "it is empty"},
		"gone, with a log":     {nil, log, "its log hall.db-wal is there"},
		"one byte":             {whole[:1], nil, "holds no hall"},
		"zeroed":               {make([]byte, len(whole)), nil, "holds no hall"},
		"halved":               {whole[:len(whole)/2], nil, "bytes"},
		"less its last byte":   {whole[:len(whole)-1], nil, "bytes"},
		"halved after a crash": {crashed[:len(crashed)/2], log, "damaged"},
	} {
		folder := t.TempDir()
		file := filepath.Join(folder, datafolder.DatabaseFile)
		files := map[string][]byte{file: c.database, file + datafolder.LogSuffix: c.log}
		for path, content := range files {
			if content != nil {
				storetest.Must(t, os.WriteFile(path, content, 0o600))
			}
		}
		_, err := store.Open(t.Context(), folder)
		if !errors.Is(err, datafolder.ErrCorrupt) || !strings.Contains(err.Error(), file) || !strings.Contains(err.Error(), c.said) {
			t.Errorf("%s gave %v", name, err)
		}
		for path, content := range files {
			if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
				t.Errorf("%s: %s was changed", name, filepath.Base(path))
			}
		}
	}
}

func TestAHallKilledInACheckpointOpens(t *testing.T) {
	const pageCountAt = 28
	running := storetest.Folder(t)
	s := storetest.Open(t, running)
	storetest.CreateRoom(t, s, store.Room{ID: "b", Record: []byte("{}")}, nil, make([]byte, 100_000))
	file, folder := filepath.Join(running, datafolder.DatabaseFile), t.TempDir()
	database := read(t, file)
	// A checkpoint writes the header first, and the new pages last.
	var pages uint32
	storetest.Must(t, s.QueryRow(t.Context(), `PRAGMA page_count`).Scan(&pages))
	binary.BigEndian.PutUint32(database[pageCountAt:], pages)
	storetest.Must(t, os.WriteFile(filepath.Join(folder, datafolder.DatabaseFile), database, 0o600))
	storetest.Must(t, os.WriteFile(filepath.Join(folder, datafolder.DatabaseFile+datafolder.LogSuffix), read(t, file+datafolder.LogSuffix), 0o600))

	scenario, err := storetest.Open(t, folder).Scenario(t.Context(), "b")
	storetest.Must(t, err)
	storetest.Equal(t, "bytes", len(scenario), 100_000)
}
