package turn

import (
	"context"
	"errors"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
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

// serveRematch asks the old room for the new one's id, and then the new one for a
// seat. The sender goes between them, so that no room ever waits for another.
func (r *Rooms) serveRematch(q router.Request, body protocol.InRoom) (reply protocol.Reply, _ error) {
	// It makes another room whenever the last was closed.
	if err := r.AllowRoom(q.RemoteAddr(), ""); err != nil {
		return reply, err
	}
	if old, err := r.Roster(q.Context(), body.Room); err != nil {
		return reply, err
	} else if err := r.CheckGame(old.Game); err != nil {
		return reply, err
	}
	reply, err := r.ask(newRequest(callerOf(q.Socket), q.ID, "rematch", body))
	if err != nil {
		return reply, err
	}
	return reply, r.Seat(q.Player(), reply.Room)
}

// offerRematch replies with the rematch's id. It makes one, unless there is one that is not closed.
func (r *room) offerRematch(c *call, _ protocol.InRoom) error {
	if r.status() != protocol.StatusFinished {
		return protocol.CodeNotFinished.Refuse()
	}
	has, err := r.hasRematch()
	if err == nil && !has {
		err = r.makeRematch(c)
	}
	c.reply.Room = r.rematch.Room
	return storeError(err)
}

// hasRematch says that a rematch was made, and has been neither closed nor pruned.
func (r *room) hasRematch() (bool, error) {
	if r.rematch.Room == "" {
		return false, nil
	}
	row, err := r.hall.Store.Room(context.Background(), r.rematch.Room)
	return err == nil && row.Status != string(protocol.StatusClosed), store.IfNotFound(err, nil)
}

// makeRematch stores a room like this one, and offers its seats to the other players. It fails only as the store does.
func (r *room) makeRematch(c *call) error {
	ctx := context.Background()
	downtime, err := r.hall.Store.Downtime(ctx)
	if err != nil {
		return err
	}
	next := newRoom(r.row.Game, downtime)
	next.settings, next.clocks.Played = r.settings.ForRematch(), r.settings.PositionAt
	var invited []string
	next.seating, invited = r.seating.ForRematch(c.Player)
	next.dropOrphanedName()
	if invited, err = unlessIgnoring(ctx, r.hall.Roles, invited, c.Player.ID); err != nil {
		return err
	}
	scenario, err := r.scenarioFor(&next.settings)
	if err != nil {
		return err
	}
	announce := r.rematch.Count < maxAnnounced
	if err := r.hall.Store.Write(ctx, func(tx *store.Tx) error {
		if err := next.insert(tx, scenario); err != nil {
			return err
		}
		if err := offers.Insert(tx, next.row.ID, invited); err != nil || !announce {
			return err
		}
		return r.hall.Notifier.Invited(tx, Invitation{Room: next.row.ID, Game: next.row.Game, From: c.Player, Players: invited, Rematch: true})
	}); err != nil {
		return err
	}
	r.rematch, r.changed = rematchLink{Room: next.row.ID, Count: r.rematch.Count + 1}, true
	if announce {
		c.afterCommit = func(answer func(protocol.Reply)) {
			offers.Made.Publish(r.hall.Bus, offers.Offer{Players: invited, Room: next.listing()})
			answer(c.reply)
		}
	}
	return nil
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
