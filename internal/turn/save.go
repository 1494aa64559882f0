package turn

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/protocol"
)

// saved is how a room stood when it was loaded or last saved, so that a save writes only what differs.
type saved struct {
	players []string
	// schedule is nil while the stored one is not known.
	schedule  *schedule.Entry
	sealed    bool
	situation situation
}

// write is a statement or two that share a room's commit.
type write = func(*store.Tx) error

// save commits what has changed. If that ends the game or unseals its result, Config.Finished runs in the same transaction.
func (r *room) save(ctx context.Context) (err error) {
	if !r.changed {
		return nil
	}
	r.clocks.Stamp()
	r.dates.Timeout = r.clocks.Deadline()
	if r.row.Record, err = r.encode(); err != nil {
		return err
	}
	change := store.Change{Room: r.row}
	change.Entries, change.Previous = r.match.Unsaved()
	was, now := r.saved, saved{r.seating.Players(), new(r.schedule()), r.settings.Tournament.Sealed, r.situation()}
	now.situation.deadline, _ = r.clocks.Allowed(game.Spectator)
	if !slices.Equal(now.players, was.players) {
		change.Players = now.players
	}
	var also []write
	if was.schedule == nil || *now.schedule != *was.schedule {
		also = append(also, now.schedule.Save)
	}
	switch {
	case r.status() != protocol.StatusFinished:
	case len(change.Entries) > 0:
		also = append(also, writeOf(r.hall.Finished, r.summary()), r.insertUnseen)
	case was.sealed && !now.sealed:
		also = append(also, writeOf(r.hall.Finished, r.summary()))
	}
	change.Also = inOrder(append(also, r.notifications(was.situation, now.situation)...))
	if err := r.hall.Store.SaveRoom(ctx, change); err != nil {
		return storeError(err)
	}
	r.match.MarkSaved()
	r.row.Head++
	r.changed, r.saved = false, now
	return nil
}

func writeOf[T any](run func(*store.Tx, T) error, what T) write {
	return func(tx *store.Tx) error { return run(tx, what) }
}

func inOrder(writes []write) write {
	return func(tx *store.Tx) error {
		for _, run := range writes {
			if err := run(tx); err != nil {
				return err
			}
		}
		return nil
	}
}
