package views

import (
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// roomFrames encodes a room's description once for all who may see the same.
type roomFrames struct {
	room   *protocol.Room
	frames map[[2]string][]byte
}

func (f *roomFrames) of(player string) []byte {
	shown := *f.room
	seated := seatOf(f.room, player) != game.Spectator
	if !seated {
		// The rematch's id is the key to the players' seats.
		shown.Rematch = ""
	}
	begun := shown.Status == protocol.StatusPlaying || shown.Status == protocol.StatusFinished
	if trusted := player == shown.Host || seated && begun; !trusted {
		// Until the start, the host can still remove a stranger who has sat down.
		shown.Invite = ""
	}
	secrets := [2]string{shown.Rematch, shown.Invite}
	if f.frames == nil {
		f.frames = map[[2]string][]byte{}
	}
	if f.frames[secrets] == nil {
		f.frames[secrets] = wire.Encode(protocol.Message{Room: new(shown)})
	}
	return f.frames[secrets]
}

// privateFrame is the last that a stranger hears of a room that has been made private.
func privateFrame(room *protocol.Room) []byte {
	return wire.Encode(protocol.Message{Room: &protocol.Room{
		ID: room.ID, Game: room.Game, Status: room.Status, Seats: []protocol.Seat{}, Options: []byte("{}"),
		Trouble: protocol.CodeRoomPrivate.Refuse(),
	}})
}

func seatOf(room *protocol.Room, player string) game.Seat {
	return game.Seat(slices.IndexFunc(room.Seats, func(s protocol.Seat) bool { return s.Player != "" && s.Player == player }))
}
