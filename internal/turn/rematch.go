package turn

import (
	"context"
	"errors"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/turn/offers"
	"github.com/playhall/playhall/internal/turn/settings"
	"github.com/playhall/playhall/protocol"
)

// maxAnnounced keeps a player who closes rematch after rematch from pestering the others. Later ones wait in their lists.
const maxAnnounced = 3

// rematchLink is the latest rematch that was made of a game, and how many there have been.
type rematchLink struct {
	Room  string
	Count int
}

// checkRematch counts every request as a new room, as one is made whenever the last was closed.
func (r *Rooms) checkRematch(socket presence.Socket, body protocol.InRoom) error {
	if err := r.AllowRoom(socket.RemoteAddr(), ""); err != nil {
		return err
	}
	old, err := r.Roster(socket.Context(), body.Room)
	if err != nil {
		return err
	}
	return r.CheckGame(old.Game)
}

// rematch seats the sender in the rematch, and replies with its id. It makes one, unless there is one that is not closed.
func (a *actor) rematch(c *call, _ protocol.InRoom) error {
	r := a.room
	if r.status() != protocol.StatusFinished {
		return protocol.CodeNotFinished.Refuse()
	}
	var offer *offers.Offer
	has, err := r.hasRematch()
	if err == nil && !has {
		offer, err = r.makeRematch(c.Player)
	}
	if err != nil {
		return storeError(err)
	}
	next := r.rematch.Room
	c.afterCommit = func(answer func(protocol.Reply)) {
		if offer != nil {
			offers.Made.Publish(a.actors.Bus, *offer)
		}
		// On another goroutine, so that no room ever waits for another.
		a.actors.running.Go(func() { a.actors.seatInRematch(c.Player, next, answer) })
	}
	return nil
}

func (all *Actors) seatInRematch(player protocol.Player, room string, answer func(protocol.Reply)) {
	// Not newRequest, which looks in kinds, where rematch is.
	sit := Request{Caller: Caller{Player: player}, Room: room, Kind: "sit", Body: protocol.Sit{Room: room}}
	all.dispatcher.Dispatch(sit, func(reply protocol.Reply) {
		if reply.Refusal == nil {
			reply.Room = room
		}
		answer(reply)
	})
}

// hasRematch says that a rematch was made, and has been neither closed nor pruned.
func (r *room) hasRematch() (bool, error) {
	if r.rematch.Room == "" {
		return false, nil
	}
	row, err := r.hall.Store.Room(context.Background(), r.rematch.Room)
	return err == nil && row.Status != string(protocol.StatusClosed), store.IfNotFound(err, nil)
}

// makeRematch stores a room like this one, and offers its seats to the other players.
// It gives the offer if that is to be announced, and fails only as the store does.
func (r *room) makeRematch(host protocol.Player) (*offers.Offer, error) {
	ctx := context.Background()
	downtime, err := r.hall.Store.Downtime(ctx)
	if err != nil {
		return nil, err
	}
	next := newRoom(r.row.Game, downtime)
	next.settings, next.clocks.Played = r.settings.ForRematch(), r.settings.PositionAt
	var invited []string
	next.seating, invited = r.seating.ForRematch(host)
	next.dropOrphanedName()
	if invited, err = unlessIgnoring(ctx, r.hall.Roles, invited, host.ID); err != nil {
		return nil, err
	}
	scenario, err := r.scenarioFor(&next.settings)
	if err != nil {
		return nil, err
	}
	announce := r.rematch.Count < maxAnnounced
	if err := r.hall.Store.Write(ctx, func(tx *store.Tx) error {
		if err := next.insert(tx, scenario); err != nil {
			return err
		}
		if err := offers.Insert(tx, next.row.ID, invited); err != nil || !announce {
			return err
		}
		return r.hall.Notifier.Invited(tx, Invitation{Room: next.row.ID, Game: next.row.Game, From: host, Players: invited, Rematch: true})
	}); err != nil {
		return nil, err
	}
	r.rematch, r.changed = rematchLink{Room: next.row.ID, Count: r.rematch.Count + 1}, true
	if !announce {
		return nil, nil
	}
	return &offers.Offer{Players: invited, Room: next.listing()}, nil
}

// scenarioFor gives a rematch the game's first position, once the scenario has been pruned.
func (r *room) scenarioFor(next *settings.Settings) ([]byte, error) {
	scenario, err := r.scenario()
	if !errors.Is(err, store.ErrNotFound) {
		return scenario, err
	}
	first, err := r.hall.Store.States(context.Background(), r.row.ID, 0, 0)
	if err != nil {
		return nil, err
	}
	next.Position = true
	return first[0], nil
}

// unlessIgnoring leaves out the players who have muted a host. They can still take the seat from the game's results.
func unlessIgnoring(ctx context.Context, roles Roles, players []string, host string) (willing []string, _ error) {
	for _, player := range players {
		ignores, err := roles.Ignores(ctx, player, host)
		if err != nil {
			return nil, err
		}
		if !ignores {
			willing = append(willing, player)
		}
	}
	return willing, nil
}

// answerOffer ends the offer of this room to a player, and says whether there was one.
func (r *room) answerOffer(player string) (dropped bool, _ error) {
	if !r.settings.IsRematch {
		return false, nil
	}
	err := r.hall.Store.Write(context.Background(), func(tx *store.Tx) (err error) {
		if dropped, err = offers.Remove(tx, r.row.ID, player); !dropped {
			return err
		}
		return r.hall.Notifier.Settled(tx, r.row.ID, player)
	})
	return dropped, storeError(err)
}
