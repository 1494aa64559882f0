package moderation

import (
	"context"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// checkBansEvery bounds how long a banned player stays on a node that missed the notice.
const checkBansEvery = 15 * time.Second

// broadcast is what every node passes on to its sockets: a change of one player's
// rights, or an announcement for all. The two share a topic.
type broadcast struct {
	rights.Change
	Announcement *protocol.Announcement `json:"announcement,omitempty"`
}

const broadcasts = bus.Topic[broadcast](rights.Changes)

func (m *Moderation) deliver(n broadcast) {
	switch {
	case n.Announcement != nil:
		m.Presence.TellAll(protocol.Message{Announcement: n.Announcement})
	case n.Ban != nil:
		m.disconnect(n.Player, n.Ban)
	case n.Rights != nil:
		m.Presence.Tell(protocol.Message{Rights: n.Rights}, n.Player)
	}
}

func (m *Moderation) disconnect(player string, ban *protocol.Refusal) {
	for _, socket := range m.Presence.Sockets(player) {
		socket.End(ban)
	}
	m.Eject(player, ban.Code)
}

// EnforceBans disconnects banned players, again and again until ctx ends. A cluster needs it, as its bus may lose a message.
func (m *Moderation) EnforceBans(ctx context.Context) {
	for wait.For(ctx, checkBansEvery) {
		sanctions, _ := m.Rights.Sanctions(ctx) // the next round tries again
		for _, s := range sanctions {
			if s.Action == webapi.ActionBan {
				m.disconnect(s.Player.ID, rights.Refusal(s))
			}
		}
	}
}

// greet sends a new socket its player's rights and the announcement. It checks for
// a ban again, as one that came during the hello found no socket to close.
func (m *Moderation) greet(socket presence.Socket) error {
	ctx := socket.Context()
	if err := m.Rights.Admit(ctx, socket.Player()); err != nil {
		return err
	}
	own, err := m.Rights.Of(ctx, socket.Player().ID)
	if err != nil {
		return err
	}
	if own.Moderator || own.Muted != nil || len(own.Ignored) > 0 {
		socket.Send(wire.Encode(protocol.Message{Rights: &own}))
	}
	announcement, err := readAnnouncement(ctx, m.Store)
	if err == nil && announcement != nil {
		socket.Send(wire.Encode(protocol.Message{Announcement: announcement}))
	}
	return err
}
