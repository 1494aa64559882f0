package turn

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// maxMatchTries is more rooms than fill up while one player is being seated.
const maxMatchTries = 64

// QuickMatch seats a player in the oldest room that waits for such a game, or
// in a new one. An error that is no refusal is the store's.
func (r *Rooms) QuickMatch(ctx context.Context, player protocol.Player, wanted protocol.QuickMatch) (string, error) {
	rules, err := r.findOffered(wanted.Game)
	if err != nil {
		return "", err
	}
	template, err := newRoom(ctx, r.Store, wanted.Game)
	if err != nil {
		return "", err
	}
	template.settings = settings{Quick: true, Listed: true, Rated: true}
	create := protocol.Create{Settings: &protocol.Settings{Seats: wanted.Seats}}
	if err := guard.Run(func() error { return template.setUp(rules, create) }); err != nil {
		return "", refuseFault(r.Log.With("game", wanted.Game), err)
	}
	mine, err := readable(r.Store.RoomsOf(ctx, player.ID, maxMine))
	if err != nil {
		return "", err
	}
	for _, room := range mine {
		if room.queue() == template.queue() {
			return room.row.ID, nil
		}
	}

	var tried []string
	for range maxMatchTries {
		id, err := r.nextInQueue(ctx, template, tried)
		if err != nil {
			return "", err
		}
		if err := r.askAs(player, "sit", protocol.Sit{Room: id}); !takesNoMore(err) {
			return id, err
		}
		tried = append(tried, id)
	}
	return "", protocol.CodeRoomFull.Refuse()
}

// nextInQueue gives the oldest room of the template's queue that has not been tried, or else stores a
// copy of the template. It does both in one transaction, so all who ask at once are sent to one room.
func (r *Rooms) nextInQueue(ctx context.Context, template storedRoom, tried []string) (next string, err error) {
	template.row.ID = newID()
	err = r.Store.Write(ctx, func(tx *store.Tx) (err error) {
		if next, err = oldestInQueue(tx, template.queue(), tried); err != nil || next != "" {
			return err
		}
		next = template.row.ID
		return template.insert(tx, nil)
	})
	return next, err
}

func takesNoMore(err error) bool {
	return slices.ContainsFunc([]protocol.Code{
		protocol.CodeRoomFull, protocol.CodeAlreadyStarted, protocol.CodeRoomClosed, protocol.CodeRoomSetAside,
	}, func(code protocol.Code) bool { return errors.Is(err, code.Refuse()) })
}

// queue names the quick match that a room takes players for, if any.
func (r *storedRoom) queue() string {
	if !r.settings.Quick || r.match.Begun() {
		return ""
	}
	return fmt.Sprintf("%s/%d", r.row.Game, len(r.seating.Seats))
}
