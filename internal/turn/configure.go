package turn

import (
	"context"

	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/turn/settings"
	"github.com/playhall/playhall/protocol"
)

func (r *room) configure(_ *call, body protocol.Configure) error {
	s, wasListed := &r.settings, r.settings.Listed
	if err := runGame(r.log, func() error { return s.Apply(r.rules, &r.seating, body.Settings) }); err != nil {
		return err
	}
	if wasListed && !s.Listed && s.Key == "" {
		s.Key = newID()
	}
	r.changed = true
	return nil
}

func (r *Rooms) checkName(socket presence.Socket, body protocol.Configure) error {
	return r.allowName(socket.Context(), socket.Player().ID, &body.Settings)
}

// allowName refuses a name from a player who is muted.
func (r *Rooms) allowName(ctx context.Context, player string, wanted *protocol.Settings) error {
	if wanted == nil || wanted.Name == nil || *wanted.Name == "" {
		return nil
	}
	return r.Roles.MaySpeak(ctx, player)
}

// dropOrphanedName comes after a person may have lost their seat.
func (r *storedRoom) dropOrphanedName() {
	if !r.seating.Has(r.settings.Name.Author) {
		r.settings.Name = settings.Name{}
	}
}

// UnnameRoom takes a room's name away, for a moderator.
func (r *Rooms) UnnameRoom(id string) error { return r.askAsHall("unnameRoom", id) }

func (r *room) unname(*call, protocol.InRoom) error {
	if r.settings.Name.Text == "" {
		return protocol.CodeNothingToUndo.Refuse()
	}
	r.settings.Name, r.changed = settings.Name{}, true
	return nil
}
