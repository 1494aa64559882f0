package backups_test

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/backups"
	"github.com/playhall/playhall/internal/store/backup"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
)

// The fake clock starts at midnight on 1 January 2000.
const day = 24 * time.Hour

func onSQLite(r *halltest.Rig) { r.Config.Database = "" }

// byDefault undoes the rig's choice, which is no backups.
func byDefault(r *halltest.Rig) { r.Config.BackupDays = 0 }

func forDays(days int) func(*halltest.Rig) {
	return func(r *halltest.Rig) { r.Config.BackupDays = days }
}

func path(r *halltest.Rig, name string) string { return filepath.Join(r.Config.Data, "backups", name) }

func kept(r *halltest.Rig) (names []string) {
	entries, _ := os.ReadDir(path(r, ""))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestAGameGoesOnFromADailyBackup(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")
		r.Pass(11 * time.Minute)
		before := bob.View()
		r.Stop()

		file := path(r, "hall-2000-01-01.db")
		r.Config.Data = r.TempDir()
		_, err := backup.Restore(r.Context(), file, r.Config.Data, false)
		r.Must(err)
		r.Start()
		r.Equal("Bob's view", bob.Another().Watch(bob.Room.ID).View(), before)
	}, onSQLite, byDefault)
}

func TestADeletedPlayerLeavesTheBackupsInAWeek(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		holdHer := func() bool {
			return slices.ContainsFunc(kept(r), func(name string) bool {
				content, err := os.ReadFile(path(r, name))
				r.Must(err)
				return bytes.Contains(content, []byte("Zenobia"))
			})
		}
		player := r.Device("Zenobia")
		r.Pass(11 * time.Minute)
		player.Call(http.MethodDelete, webapi.AccountPath, nil, nil)

		r.Pass(6 * day)
		r.Equal("after six days", []any{len(kept(r)), holdHer()}, []any{7, true})
		r.Pass(day)
		r.Equal("after seven", []any{len(kept(r)), holdHer()}, []any{7, false})
	}, onSQLite, byDefault)
}

func TestRotationTakesOnlyOldBackupsAndDrafts(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Must(os.MkdirAll(path(r, ".playhall-123/crashed"), 0o700))
		for _, name := range []string{"hall-1999-12-01.db", "hall-1999-12-01.db.keep", "hall-2030-01-01.db"} {
			r.Must(os.WriteFile(path(r, name), nil, 0o600))
		}
		r.Pass(time.Hour)
		r.Equal("on the first day", kept(r), []string{"hall-1999-12-01.db.keep", "hall-2000-01-01.db", "hall-2030-01-01.db"})
		r.Pass(day)
		r.Equal("on the second", kept(r), []string{"hall-1999-12-01.db.keep", "hall-2000-01-01.db", "hall-2000-01-02.db"})
	}, onSQLite, forDays(2))
}

func TestAClockThatJumpsAheadCostsNoBackup(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Pass(time.Hour)
		r.RestartAfter(366 * day)
		r.Pass(time.Hour)
		r.Equal("backups", kept(r), []string{"hall-2000-01-01.db", "hall-2001-01-01.db"})
	}, onSQLite, byDefault)
}

func TestADamagedCopyReplacesNoGoodOne(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Pass(23 * time.Hour)
		r.SQL(`CREATE TABLE broken (n INTEGER CHECK (n > 0)); CREATE INDEX broken_n ON broken (n);
			PRAGMA ignore_check_constraints = ON; INSERT INTO broken VALUES (-1);
			PRAGMA writable_schema = ON; UPDATE sqlite_schema SET sql = 'CREATE INDEX broken_n ON broken (n + 1)' WHERE name = 'broken_n'`)
		r.Pass(2 * time.Hour)
		r.Equal("backups", kept(r), []string{"hall-2000-01-01.db"})
		r.Equal("the log says so", strings.Contains(r.Logged.String(), "is damaged"), true)
	}, onSQLite, forDays(1))
}

func TestAFullDiskCostsNoBackupAndKeepsRoomForMoves(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		var free atomic.Uint64
		ctx, stop := context.WithCancel(r.Context())
		defer stop()
		go backups.Daily{
			Store: r.Hall.Store, Data: r.Config.Data, Days: 1, Log: r.Hall.Log,
			FreeSpace: func(string) (uint64, error) { return free.Load(), nil },
		}.Run(ctx)
		free.Store(1e9)
		r.Pass(time.Hour)

		free.Store(50e6)
		r.Pass(2 * day)
		r.Equal("while it is full", kept(r), []string{"hall-2000-01-01.db"})
		r.Equal("the log's remedy", strings.Contains(r.Logged.String(), "MB free and has 50; free some space"), true)

		free.Store(1e9)
		r.Pass(time.Hour)
		r.Equal("afterwards", kept(r), []string{"hall-2000-01-03.db"})
	}, onSQLite)
}
