// Package quickmatch seats players who want the same game together, in a room that no host sets up.
package quickmatch

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxTries is more rooms than fill up while one player is being seated.
	maxTries = 64
	// maxChecked bounds the rooms of a player's that are read to find one where they wait already.
	maxChecked = 50
)

// Matcher keeps no queue of its own: the store has it, so all nodes share it.
type Matcher struct {
	Store *store.Store
	Rooms *turn.Rooms
}

func (m Matcher) Register(r *router.Router) {
	router.Handle(r, "quickMatch", router.Player, limit.None, func(q router.Request, body protocol.QuickMatch) (reply protocol.Reply, err error) {
		if err = m.Rooms.AllowRoom(q.RemoteAddr(), ""); err == nil {
			reply.Room, err = m.seat(q.Context(), q.Player(), body)
		}
		return reply, err
	})
}

// seat puts a player in the oldest room that waits for such a game, or in a new one.
func (m Matcher) seat(ctx context.Context, player protocol.Player, wanted protocol.QuickMatch) (room string, err error) {
	draft := turn.Draft{Game: wanted.Game, Settings: protocol.Settings{Seats: wanted.Seats}, Quick: true}
	such, err := m.Rooms.CheckDraft(draft)
	if err != nil {
		return "", err
	}
	if draft.Downtime, err = m.Store.Downtime(ctx); err != nil {
		return "", err
	}
	theirs, err := turn.Rosters(m.Store.RoomsOf(ctx, player.ID, maxChecked))
	if err != nil {
		return "", err
	}
	for _, room := range theirs {
		if l := room.Listing; l.Quick && l.Status == protocol.StatusOpen && l.Game == such.Game && l.Seats == such.Seats {
			return room.ID, nil
		}
	}
	var tried []string
	for range maxTries {
		if room, err = m.nextInQueue(ctx, schedule.Queue(such.Game, such.Seats), draft, tried); err != nil {
			return "", err
		}
		if err := m.Rooms.Seat(player, room); !takesNoMore(err) {
			return room, err
		}
		tried = append(tried, room)
	}
	return "", protocol.CodeRoomFull.Refuse()
}

// nextInQueue gives the queue's oldest room that has not been tried, or else makes one from the
// draft. It does both in one transaction, so all who ask at once are sent to one room.
func (m Matcher) nextInQueue(ctx context.Context, queue string, draft turn.Draft, tried []string) (next string, err error) {
	err = m.Store.Write(ctx, func(tx *store.Tx) error {
		rooms, err := schedule.InQueue(tx, queue)
		next = cmp.Or(slices.DeleteFunc(rooms, func(id string) bool { return slices.Contains(tried, id) })...)
		if err == nil && next == "" {
			next, err = m.Rooms.InsertDraft(tx, draft)
		}
		return err
	})
	return next, err
}

func takesNoMore(err error) bool {
	return slices.ContainsFunc([]protocol.Code{
		protocol.CodeRoomFull, protocol.CodeAlreadyStarted, protocol.CodeRoomClosed, protocol.CodeRoomSetAside,
	}, func(code protocol.Code) bool { return errors.Is(err, code.Refuse()) })
}
