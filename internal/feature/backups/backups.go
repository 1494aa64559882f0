// Package backups copies a hall on SQLite into its data folder each day, and deletes old copies.
package backups

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/backup"
	"github.com/playhall/playhall/internal/store/datafolder"
)

const (
	// Folder is in the data folder.
	Folder = "backups"
	// nameLayout has the day in UTC.
	nameLayout = "hall-2006-01-02.db"
	// firstLook leaves a hall that has just started to its returning players.
	firstLook = 10 * time.Minute
	lookEvery = time.Hour
	// reserve is left free for the games, which wait while the disk is full.
	reserve = 100 * megabyte

	megabyte = 1_000_000
)

// Daily is the schedule.
type Daily struct {
	Store *store.Store
	// Data is the data folder.
	Data string
	// Days is for how long a backup is kept.
	Days int
	// FreeSpace is [FreeSpace], outside tests.
	FreeSpace func(folder string) (bytes uint64, err error)
	Log       *slog.Logger
}

// Run makes each day's backup until ctx ends.
func (d Daily) Run(ctx context.Context) {
	for pause := firstLook; wait.For(ctx, pause); pause = lookEvery {
		if err := d.backUp(ctx, time.Now().UTC().Truncate(24*time.Hour)); err != nil && ctx.Err() == nil {
			d.Log.Error("the daily backup has failed; older ones are kept, and the hall tries again in an hour", "error", err)
		}
	}
}

func (d Daily) backUp(ctx context.Context, today time.Time) error {
	if err := os.MkdirAll(filepath.Join(d.Data, Folder), 0o700); err != nil {
		return err
	}
	if err := d.removeDrafts(); err != nil {
		return err
	}
	if made, err := os.Stat(d.file(today)); err != nil || !made.Mode().IsRegular() {
		if err := d.write(ctx, d.file(today)); err != nil {
			return err
		}
	}
	return d.rotate(ctx, today)
}

func (d Daily) file(day time.Time) string {
	return filepath.Join(d.Data, Folder, day.Format(nameLayout))
}

func (d Daily) removeDrafts() error {
	entries, err := os.ReadDir(filepath.Join(d.Data, Folder))
	for _, entry := range entries {
		if datafolder.IsDraft(entry) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(d.Data, Folder, entry.Name())))
		}
	}
	return err
}

func (d Daily) write(ctx context.Context, file string) error {
	// A backup takes at most this much.
	size, err := store.Value[uint64](d.Store.QueryRow(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`))
	if err != nil {
		return err
	}
	free, err := d.FreeSpace(filepath.Dir(file))
	if err != nil {
		return err
	}
	if free < size+reserve {
		return fmt.Errorf("%s needs %d MB free and has %d; free some space there", filepath.Dir(file), (size+reserve)/megabyte+1, free/megabyte)
	}
	damaged, err := backup.CreateLive(ctx, d.Data, file)
	if damaged > 0 {
		d.Log.Error("the hall has damaged games; copy an older backup to a safe place, and check the disk", "games", damaged)
	}
	return err
}

// rotate deletes old backups, once today's is safe. One that is dated ahead shows that
// the clock was wrong, or is now. It goes when the clock has held for a whole set.
func (d Daily) rotate(ctx context.Context, today time.Time) error {
	now, err := d.Store.TrustedNow(ctx)
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(filepath.Join(d.Data, Folder))
	kept := 0
	// The names sort by day.
	for _, entry := range entries {
		day, notOurs := time.Parse(nameLayout, entry.Name())
		switch {
		case notOurs != nil:
		case !day.AddDate(0, 0, d.Days).After(now), day.After(today) && kept >= d.Days:
			err = errors.Join(err, os.Remove(d.file(day)))
		case !day.After(today):
			kept++
		}
	}
	return err
}
