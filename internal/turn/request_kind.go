package turn

import (
	"encoding/json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

// kind declares a request that a room answers. On the sender's node, register turns the router's
// request into a Request, which a Dispatcher can carry. On the room's node, job turns that into
// a job for the mailbox, which authorizes the sender and gives the handler a call.
type kind[Body any] struct {
	from sender
	// handle runs on the room's goroutine, once the sender has been checked. It returns a refusal,
	// having changed nothing, or a fault. One that ends a watch has none, as it works even in a room that has failed.
	handle func(*actor, *call, Body) error
	// address gives that of the room that a body is for.
	address func(Body) string
	limit   limit.Rate
	// check, if set, runs on the sender's node, and may refuse a body before it is sent.
	check func(*Rooms, presence.Socket, Body) error
	// doubles, if set, is true of a body that would be done twice if it were sent again.
	doubles func(Body) bool
	effect  Effect
	// waking is as in job.
	waking bool
	// unrouted keeps the kind out of the router.
	unrouted bool
}

// Effect is what a request does to its socket's watch of the room. A proxy follows it, to watch again when the room changes nodes.
type Effect int

const (
	BeginsWatch Effect = iota + 1
	EndsWatch
)

// on declares a kind whose handler needs only the room.
func on[Body any](from sender, handle func(*room, *call, Body) error, address func(Body) string) *kind[Body] {
	return onActor(from, func(a *actor, c *call, body Body) error { return handle(a.room, c, body) }, address)
}

// onActor declares a kind whose handler needs more, such as the audience.
func onActor[Body any](from sender, handle func(*actor, *call, Body) error, address func(Body) string) *kind[Body] {
	return &kind[Body]{from: from, handle: handle, address: address}
}

// with declares the kind's effect.
func (k *kind[Body]) with(effect Effect) *kind[Body] {
	k.effect = effect
	return k
}

// checked has a body checked before it is sent to its room.
func (k *kind[Body]) checked(check func(*Rooms, presence.Socket, Body) error) *kind[Body] {
	k.check = check
	return k
}

// onceIf keeps a proxy from sending such a body again, when it cannot tell whether the room has had it.
func (k *kind[Body]) onceIf(doubles func(Body) bool) *kind[Body] {
	k.doubles = doubles
	return k
}

// onlyWakes marks a kind that is no reason to keep its room in memory.
func (k *kind[Body]) onlyWakes() *kind[Body] {
	k.waking = true
	return k
}

// limited counts the kind against a limit.
func (k *kind[Body]) limited(rate limit.Rate) *kind[Body] {
	k.limit = rate
	return k
}

// internal marks a kind that the router does not pass on: only the hall's own code sends it.
func (k *kind[Body]) internal() *kind[Body] {
	k.unrouted = true
	return k
}

// call is a request on the room's goroutine.
type call struct {
	Request
	// pass and seat are the sender's.
	pass Pass
	seat game.Seat
	// reply is sent once the change is stored, unless afterCommit is set and takes over the answering.
	reply       protocol.Reply
	afterCommit func(answer func(protocol.Reply))
}

// anyKind is a kind, whatever its body.
type anyKind interface {
	register(rooms *Rooms, r *router.Router, name string)
	// complete fills in what follows from a request's body.
	complete(Request) Request
	decode(body []byte) (any, error)
	job(q Request, answer func(protocol.Reply)) job
}

func (k *kind[Body]) register(rooms *Rooms, r *router.Router, name string) {
	if k.unrouted {
		return
	}
	router.HandleAsync(r, name, router.Player, k.limit, func(q router.Request, body Body, answer router.Answer) error {
		if k.check != nil {
			if err := k.check(rooms, q.Socket, body); err != nil {
				return err
			}
		}
		return rooms.send(newRequest(callerOf(q.Socket), q.ID, name, body), answer)
	})
}

func (k *kind[Body]) complete(q Request) Request {
	body := q.Body.(Body)
	q.Room, q.Effect, q.Once = k.address(body), k.effect, k.doubles != nil && k.doubles(body)
	return q
}

func (k *kind[Body]) decode(text []byte) (any, error) {
	var body Body
	err := json.Unmarshal(text, &body)
	return body, err
}

func (k *kind[Body]) job(q Request, answer func(protocol.Reply)) job {
	if k.effect == EndsWatch {
		return job{gone: q.Peer, answer: answer}
	}
	c := &call{Request: q}
	return job{
		waking: k.waking,
		do: func(a *actor) error {
			if err := a.room.authorize(c, k.from); err != nil {
				return err
			}
			return k.handle(a, c, q.Body.(Body))
		},
		answer: func(outcome protocol.Reply) {
			switch {
			case outcome.Refusal != nil:
				answer(outcome)
			case c.afterCommit != nil:
				c.afterCommit(answer)
			default:
				answer(c.reply)
			}
		},
	}
}
