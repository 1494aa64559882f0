package turn

import (
	"context"
	"slices"
	"strconv"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxWatched bounds the rooms that one socket watches.
	maxWatched = 16
	// maxWatchers bounds the work of one move. Seated players get in beyond it.
	maxWatchers = 1000
)

func (r *Rooms) sendWatch(q Request, answer router.Answer) error {
	if !r.watches.Add(q.Peer, q.Room, struct{}{}, maxWatched) {
		return protocol.CodeTooManyRooms.Refuse("max", strconv.Itoa(maxWatched))
	}
	r.Dispatcher.Dispatch(q, func(reply protocol.Reply) {
		if reply.Refusal != nil {
			r.watches.Remove(q.Peer, q.Room)
		}
		answer(reply)
	})
	return nil
}

// ShowName shows a socket's new name in the rooms that it watches.
func (r *Rooms) ShowName(socket presence.Socket) {
	for _, room := range r.watches.Topics(socket) {
		q := newRequest(Caller{Player: socket.Player()}, "", "showName", protocol.InRoom{Room: room})
		r.Dispatcher.Dispatch(q, func(protocol.Reply) {})
	}
}

func (a *actor) watch(c *call, body protocol.InRoom) error {
	a.room.seating.ForgetMisses(c.seat)
	if a.audience.Renew(c.Peer, c.pass) {
		return nil
	}
	if a.audience.Len() >= maxWatchers && c.seat == game.Spectator {
		return protocol.CodeRoomFull.Refuse()
	}
	peer := c.Peer // so that the watch does not keep the whole call
	stopWaiting := context.AfterFunc(peer.Context(), func() { a.actors.post(a.id, job{gone: peer}) })
	a.audience.Add(peer, c.pass, c.Deltas, stopWaiting)
	if err := a.room.seeResult(c, body); err != nil {
		return err
	}
	return a.room.showName(c, body)
}

// serveLog gives the part of a game's log that is older than what a watch brings.
func (r *Rooms) serveLog(call *router.Call) (any, error) {
	before, err := strconv.Atoi(call.URL.Query().Get("before"))
	if err != nil {
		return nil, wire.Malformed(`"before" must be the key of an event`)
	}
	roster, _, err := r.Enter(call.Context(), call.PathValue("room"), call.Player.ID)
	if err != nil {
		return nil, err
	}
	viewer := game.Seat(slices.Index(roster.Players, call.Player.ID))
	return gamelog.ReadEvents(call.Context(), r.Store, roster.ID, viewer, before)
}
