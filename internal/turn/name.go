package turn

import (
	"context"
	"strings"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/protocol"
)

// tableName is what a host has called a room. It is kept only while its author
// has a seat, which is how an export or a deletion finds it.
type tableName struct {
	Text   string `json:"text"`
	Author string `json:"author"`
}

// with gives the name after a host's settings.
func (n tableName) with(wanted *string, host string) (tableName, error) {
	switch {
	case wanted == nil:
		return n, nil
	case strings.TrimSpace(*wanted) == "":
		return tableName{}, nil
	}
	text, err := input.CleanText(*wanted, protocol.MaxTableNameLength)
	return tableName{Text: text, Author: host}, err
}

// transfer follows a merge, or with "" a deletion.
func (n *tableName) transfer(from, to string) {
	if n.Author == from {
		n.Author = to
	}
}

// dropOrphanedName comes after a person may have lost their seat.
func (r *storedRoom) dropOrphanedName() {
	if !r.seating.Has(r.settings.Name.Author) {
		r.settings.Name = tableName{}
	}
}

// allowName refuses a name from a player who is muted.
func (r *Rooms) allowName(ctx context.Context, player string, wanted *protocol.Settings) error {
	if wanted == nil || wanted.Name == nil || *wanted.Name == "" {
		return nil
	}
	return r.Actors.Roles.MaySpeak(ctx, player)
}

func (r *Rooms) checkName(socket presence.Socket, body protocol.Configure) error {
	return r.allowName(socket.Context(), socket.Player().ID, &body.Settings)
}

// UnnameRoom takes a room's name away, for a moderator.
func (r *Rooms) UnnameRoom(id string) error { return r.askAsHall("unnameRoom", id) }

func (r *room) unname(*call, protocol.InRoom) error {
	if r.settings.Name.Text == "" {
		return protocol.CodeNothingToUndo.Refuse()
	}
	r.settings.Name, r.changed = tableName{}, true
	return nil
}
