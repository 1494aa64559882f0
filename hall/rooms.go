package hall

import (
	"github.com/playhall/playhall/internal/gateway"
	"github.com/playhall/playhall/internal/room"
	"github.com/playhall/playhall/protocol"
)

// mountRooms comes last, as a room that it wakes may finish its game at once.
func (h *Hall) mountRooms(Config) error {
	h.gateway.Extend(gateway.Extension{Handle: h.quickMatch})
	waker, err := room.StartWaker(h.rooms, h.store)
	if err != nil {
		return err
	}
	h.closers = append(h.closers, waker.Close)
	return nil
}

func (h *Hall) quickMatch(socket gateway.Socket, request *protocol.Request) (reply protocol.Reply, err error) {
	if request.QuickMatch == nil {
		return reply, gateway.ErrPass
	}
	if err := h.gateway.AllowRoom(socket.Upgrade(), ""); err != nil {
		return reply, err
	}
	reply.Room, err = h.rooms.QuickMatch(socket.Context(), socket.Player(), *request.QuickMatch)
	return reply, err
}
