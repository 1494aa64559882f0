// Package invitation lets a player offer another a seat in an open room.
//
// An invitation is stored, and stands for as long as its sender sits in the room
// and there is a seat to take. Nothing is written when that ends: each read asks the room.
package invitation

import (
	"context"
	"slices"

	"github.com/playhall/playhall/internal/feature/history"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

type Config struct {
	Store    *store.Store
	Bus      bus.Bus
	Rooms    *turn.Rooms
	Rights   *rights.Rights
	Presence *presence.Presence
	// Notices reach a player whose tab is closed.
	Notices turn.Notifier
	// IsHere says whether a player is connected to the hall.
	IsHere func(player string) bool
}

type Invitations struct{ Config }

// news is a message for some players' sockets, on whichever nodes they are.
type news struct {
	Players []string         `json:"players"`
	Message protocol.Message `json:"message"`
}

const topic = bus.Topic[news]("invitation.news")

// New starts passing the news of all nodes to this node's sockets.
func New(config Config) *Invitations {
	topic.Subscribe(config.Bus, func(n news) { config.Presence.Tell(n.Message, n.Players...) })
	return &Invitations{config}
}

func (v *Invitations) Register(r *router.Router) {
	router.Handle(r, "invite", router.Player, limit.Invitations, v.invite)
	router.Handle(r, "uninvite", router.Player, limit.Invitations, v.uninvite)
	router.Handle(r, "answerInvitation", router.Player, limit.Invitations, v.answer)
	router.Handle(r, "invitations", router.Player, limit.Looks, v.list)
	router.Handle(r, "opponents", router.Player, limit.Looks, v.opponents)
}

func (v *Invitations) invite(q router.Request, body protocol.Invitee) (reply protocol.Reply, _ error) {
	ctx, sender := q.Context(), q.Player()
	room, _, err := v.Rooms.Enter(ctx, body.Room, sender.ID)
	if err != nil || body.Player != "" && slices.Contains(room.Players, body.Player) {
		return reply, err
	}
	if err := mayInvite(room, sender.ID); err != nil {
		return reply, err
	}
	if err := v.Rights.MaySpeak(ctx, sender.ID); err != nil {
		return reply, err
	}
	played, err := history.HavePlayed(ctx, v.Store, sender.ID, body.Player)
	if err != nil {
		return reply, err
	}
	if !played && !v.IsHere(body.Player) {
		return reply, protocol.CodeCannotInvite.Refuse()
	}
	made := protocol.SeatInvitation{Room: room.Listing, From: protocol.Person{ID: sender.ID, Name: sender.Name}, To: protocol.Person{ID: body.Player}}
	var tell bool
	if err := v.Store.Write(ctx, func(tx *store.Tx) (err error) {
		tell, err = v.store(tx, &made, played)
		return err
	}); err != nil {
		return reply, err
	}
	if tell {
		made.Room.ID = room.Address
		topic.Publish(v.Bus, news{[]string{body.Player}, protocol.Message{Invitation: &made}})
	}
	v.changed(sender.ID)
	return reply, nil
}

// store says whether the invited player is to be told. They are not of a repeat, nor by
// someone whom they ignore. That sender sees no difference, and so cannot learn of it.
func (v *Invitations) store(tx *store.Tx, made *protocol.SeatInvitation, played bool) (tell bool, _ error) {
	if open, err := isOpen(tx, made); open || err != nil {
		return false, err
	}
	if err := checkLimits(tx, made.From.ID, made.To.ID, played); err != nil {
		return false, err
	}
	if ignored, err := insert(tx, made); ignored || err != nil {
		return false, err
	}
	return true, v.Notices.Invited(tx, turn.Invitation{
		Room: made.Room.ID, Game: made.Room.Game, From: protocol.Player{ID: made.From.ID, Name: made.From.Name}, Players: []string{made.To.ID},
	})
}

func (v *Invitations) uninvite(q router.Request, body protocol.Invitee) (reply protocol.Reply, _ error) {
	room := turn.IDOf(body.Room)
	var withdrawn bool
	err := v.Store.Write(q.Context(), func(tx *store.Tx) (err error) {
		if withdrawn, err = withdraw(tx, room, q.Player().ID, body.Player); !withdrawn {
			return err
		}
		return v.Notices.Settled(tx, room, body.Player)
	})
	if err == nil && withdrawn {
		v.changed(q.Player().ID, body.Player)
	}
	return reply, err
}

func (v *Invitations) answer(q router.Request, body protocol.InvitationAnswer) (reply protocol.Reply, _ error) {
	ctx, player := q.Context(), q.Player()
	room, err := v.Rooms.Roster(ctx, body.Room)
	if err != nil {
		return reply, err
	}
	senders, err := sendersOf(ctx, v.Store, room.ID, player.ID)
	if err != nil {
		return reply, err
	}
	state := declined
	if body.Accept {
		// A sender who can no longer invite, as when the room has been made private, lets nobody in.
		open := slices.ContainsFunc(senders, func(sender string) bool { return trusts(room, sender) })
		if !open && !slices.Contains(room.Players, player.ID) {
			return reply, protocol.CodeNoSuchInvitation.Refuse()
		}
		if err := v.Rooms.Seat(player, room.Address); err != nil {
			return reply, err
		}
		state, reply.Room = accepted, room.ID
	}
	if err := v.Store.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		if err := settle(tx, room.ID, player.ID, state); err != nil || len(senders) == 0 {
			return err
		}
		return v.Notices.Settled(tx, room.ID, player.ID)
	}); err != nil {
		return protocol.Reply{}, err
	}
	v.changed(append(senders, player.ID)...)
	return reply, nil
}

func (v *Invitations) changed(players ...string) {
	topic.Publish(v.Bus, news{players, protocol.Message{ListsChanged: &protocol.Empty{}}})
}

func (v *Invitations) list(q router.Request, _ protocol.Empty) (reply protocol.Reply, _ error) {
	stored, err := involving(q.Context(), v.Store, q.Player().ID)
	if err != nil {
		return reply, err
	}
	for _, each := range stored {
		room, err := v.Rooms.Roster(q.Context(), each.Room.ID)
		if err != nil && wire.Refusal(err) == nil {
			return protocol.Reply{}, err
		}
		if err != nil || mayInvite(room, each.From.ID) != nil || slices.Contains(room.Players, each.To.ID) {
			continue
		}
		if each.Room = room.Listing; each.To.ID == q.Player().ID {
			each.Room.ID = room.Address
		}
		reply.Invitations = append(reply.Invitations, each)
	}
	return reply, nil
}

func (v *Invitations) opponents(q router.Request, _ protocol.Empty) (reply protocol.Reply, err error) {
	reply.People, err = history.Opponents(q.Context(), v.Store, q.Player().ID)
	return reply, err
}
