package turn

import (
	"encoding/json"

	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// theHall is the player id of a request that the hall makes itself. No session has it.
const theHall = ""

// Dispatcher carries requests to rooms.
type Dispatcher interface {
	// Dispatch may wait while the room is busy. The answer comes once, later, on another
	// goroutine, and must not block. Requests from one goroutine to one room keep their order.
	Dispatch(q Request, answer func(protocol.Reply))
}

// Caller is who sent a request, and over which socket.
type Caller struct {
	Player protocol.Player
	// Peer is nil for a request that the hall makes on a player's behalf.
	Peer wire.Peer
	// Deltas says that the socket takes patches in place of whole views.
	Deltas bool
}

func callerOf(socket presence.Socket) Caller {
	return Caller{Player: socket.Player(), Peer: socket, Deltas: socket.Deltas()}
}

// Request is one request to one room.
type Request struct {
	Caller
	// Room is the room's address: see IDOf.
	Room string
	ID   string
	// Kind names one of kinds, and Body is of its type.
	Kind string
	Body any
	// Effect and Once are as the kind declares. Once says that the request, if it were sent twice, would be done twice.
	Effect Effect
	Once   bool
}

func newRequest(caller Caller, id, kind string, body any) Request {
	return kinds[kind].complete(Request{Caller: caller, ID: id, Kind: kind, Body: body})
}

// Again gives a socket's request to send anew, under the name that its player has now.
func (q Request) Again() Request {
	if socket, ok := q.Peer.(presence.Socket); ok {
		q.Caller = callerOf(socket)
	}
	return q
}

// Encode writes a request's id, kind and body as a client would, for another node.
func (q Request) Encode() ([]byte, error) {
	return json.Marshal(map[string]any{"id": q.ID, q.Kind: q.Body})
}

// DecodeRequest reads what Encode wrote. It passes over the fields that a newer release has added to a body.
func DecodeRequest(caller Caller, text []byte) (Request, error) {
	var fields map[string]json.RawMessage
	var id string
	if json.Unmarshal(text, &fields) == nil && json.Unmarshal(fields["id"], &id) == nil {
		for name, field := range fields {
			if k := kinds[name]; k != nil {
				body, err := k.decode(field)
				if err != nil {
					return Request{}, wire.Malformed("the room's node cannot read this request")
				}
				return newRequest(caller, id, name, body), nil
			}
		}
	}
	return Request{}, wire.Malformed("the room's node does not know this request")
}

// send passes a socket's request to its room.
func (r *Rooms) send(q Request, answer router.Answer) error {
	switch q.Effect {
	case BeginsWatch:
		return r.sendWatch(q, answer)
	case EndsWatch:
		r.watches.Remove(q.Peer, q.Room)
	}
	r.Dispatcher.Dispatch(q, answer)
	return nil
}

// ask sends a request, and waits for its outcome.
func (r *Rooms) ask(q Request) (protocol.Reply, error) {
	outcome := make(chan protocol.Reply, 1)
	r.Dispatcher.Dispatch(q, func(reply protocol.Reply) { outcome <- reply })
	reply := <-outcome
	if reply.Refusal != nil {
		return reply, reply.Refusal
	}
	return reply, nil
}

// askAs is ask on a player's behalf, with no socket.
func (r *Rooms) askAs(player protocol.Player, kind string, body any) error {
	_, err := r.ask(newRequest(Caller{Player: player}, "", kind, body))
	return err
}

func (r *Rooms) askAsHall(kind, room string) error {
	return r.askAs(protocol.Player{ID: theHall}, kind, protocol.InRoom{Room: room})
}
