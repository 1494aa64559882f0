package turn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/playhall/playhall/internal/turn/gamelog"
)

// ErrElsewhere means that a room is not this node's to run.
var ErrElsewhere = errors.New("the room is not on this node")

// Leases says which rooms this node may run.
type Leases interface {
	// Claim fails with ErrElsewhere, or as the store does.
	Claim(room string) (Lease, error)
}

// Lease is the right to run a room.
type Lease struct {
	// Epoch is what the room's writes must name. Zero keeps the one that is stored.
	Epoch int64
	// Valid says whether the lease still runs.
	Valid func() bool
}

// OneNode is the Leases of a hall on one node, which may always run every room.
type OneNode struct{}

func (OneNode) Claim(string) (Lease, error) { return Lease{Valid: func() bool { return true }}, nil }

// ensureLoaded first drops a room whose memory may no longer be acted on.
func (a *actor) ensureLoaded() (err error) {
	if restart := a.restart.Swap(false); a.room != nil {
		if !restart && a.lease.Valid() {
			return nil
		}
		a.drop()
	}
	// Claimed before the read, so that no earlier owner can write after it.
	if a.lease, err = a.actors.Leases.Claim(a.id); err != nil {
		return storeError(err)
	}
	if a.room, err = loadRoom(context.Background(), a.actors.Config, a.log, a.id); err != nil {
		return err
	}
	a.room.row.Epoch = cmp.Or(a.lease.Epoch, a.room.row.Epoch)
	a.listing.loaded(a.room)
	// Reading proves nothing about a full disk: play goes on once a write succeeds.
	a.room.changed = a.failures.storeDown
	return nil
}

// loadRoom only decodes. It never plays a stored move again, so a change to the rules cannot rewrite a game.
func loadRoom(ctx context.Context, hall *Config, log *slog.Logger, id string) (*room, error) {
	row, err := hall.Store.Room(ctx, id)
	if err != nil {
		return nil, storeError(err)
	}
	stored, err := decodeRoom(row)
	if err != nil {
		return nil, err
	}
	rules, err := hall.Games.Find(row.Game)
	if err != nil {
		return nil, fmt.Errorf("%w: this hall has no game %q", errUnreadable, row.Game)
	}
	downtime, err := hall.Store.Downtime(ctx)
	if err != nil {
		return nil, storeError(err)
	}
	r := &room{storedRoom: stored, rules: rules, hall: hall, log: log}
	wasDown := r.skipDowntime(downtime)
	if r.match.Begun() {
		if err := r.loadMatch(ctx); err != nil {
			return nil, err
		}
		r.clocks.Restore(r.question(), r.dates.Timeout, wasDown)
	}
	r.saved = saved{players: r.seating.Players(), sealed: r.settings.Tournament.Sealed, situation: r.situation()}
	return r, nil
}

func (r *room) loadMatch(ctx context.Context) error {
	history, err := gamelog.ReadHistory(ctx, r.hall.Store, r.row.ID, len(r.seating.Seats))
	if err != nil {
		return storeError(err)
	}
	last := max(0, history.Len()-1)
	encoded, err := r.hall.Store.States(ctx, r.row.ID, last, last)
	if err != nil {
		return storeError(err)
	}
	state, err := r.rules.Decode(encoded[0])
	if err != nil {
		return fmt.Errorf("%w: %w", errUnreadable, err)
	}
	r.match.Resume(history, state, encoded[0])
	return nil
}
