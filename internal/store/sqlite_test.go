package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/playhall/playhall/internal/store/datafolder"
)

func TestAFullDiskIsNamedAndFailsTheHealthCheckWhileItLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := fresh(t), t.Context()
		limit := func(pragma string) { must(t, s.Write(ctx, func(tx *Tx) error { return tx.Run(pragma) })) }
		must(t, s.CheckWrites(ctx))

		limit(`PRAGMA max_page_count = 1`)
		err := createRoom(s, Room{ID: "a", Record: []byte("{}")}, nil, make([]byte, 100_000))
		equal(t, "error", err.Error(), "cannot write "+s.file+": its disk is full; free some space there")
		fails(t, "the check", s.CheckWrites(ctx), datafolder.ErrUnwritable)

		limit(`PRAGMA max_page_count = 1000000`)
		time.Sleep(faultCountsFor)
		must(t, s.CheckWrites(ctx))
	})
}

func TestTheMigrationsOfAnEmbeddingProgramAreNotRun(t *testing.T) {
	t.Cleanup(goose.ResetGlobalMigrations)
	goose.AddNamedMigrationContext("09000_theirs.go", func(context.Context, *sql.Tx) error {
		return errors.New("it ran on the hall's database")
	}, nil)
	must(t, checkVersion(t.Context(), fresh(t).db))
}

func TestVersionIsWhatANewDatabaseHolds(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "100% #я"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var stored int64
	if err := s.QueryRow(t.Context(), `SELECT MAX(version_id) FROM goose_db_version`).Scan(&stored); err != nil || stored != Version() {
		t.Errorf("it holds version %d (%v), and Version is %d", stored, err, Version())
	}
}
