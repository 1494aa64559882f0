package room

import (
	"slices"

	"github.com/playhall/playhall/internal/wire"
	"github.com/playhall/playhall/protocol"
)

func (t *table) describe(online map[string]bool) *protocol.Room {
	room := &protocol.Room{
		ID: t.row.ID, Game: t.row.Game, Status: t.status(), Host: t.Host, Options: t.Options,
		Listed: t.Listed, Shuffle: t.Shuffle, Rated: t.Rated, Scenario: t.Scenario, Rematch: t.Rematch, Closed: t.Closed,
		Paused: t.paused && t.status() == protocol.StatusPlaying, Spectators: len(online),
		Slow: t.Slow, StandIns: !t.NoStandIns, ReadyCheck: t.ReadyCheck, Quick: t.Quick, Held: t.Held,
	}
	for _, o := range t.Seats {
		room.Seats = append(room.Seats, protocol.Seat{
			Player: o.Player, Bot: o.Bot, Name: o.Name, Resigned: o.Resigned, Online: o.Bot != "" || online[o.Player],
			Ready: o.Ready, StandIn: o.standIn, Voted: o.Voted,
		})
		if online[o.Player] {
			room.Spectators--
		}
	}
	return room
}

// roomFrames encodes a room's description once for all who may see the same.
type roomFrames struct {
	room          *protocol.Room
	whole, public []byte
}

// of keeps the rematch from spectators: its id is the key to the players' seats.
func (f *roomFrames) of(player string) []byte {
	frame, shown := &f.whole, *f.room
	if shown.Rematch != "" && !slices.ContainsFunc(shown.Seats, func(s protocol.Seat) bool { return s.Player == player }) {
		frame, shown.Rematch = &f.public, ""
	}
	if *frame == nil {
		*frame = wire.Encode(protocol.Message{Room: new(shown)})
	}
	return *frame
}
