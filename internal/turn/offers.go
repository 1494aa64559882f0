package turn

import (
	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"

	"context"
)

const offers = bus.Topic[offer]("room.offer")

// offer is a rematch, and the players who have a seat in it for the asking.
type offer struct {
	Players []string         `json:"players"`
	Room    protocol.Listing `json:"room"`
}

// Offers lists the newest rematches that a player has yet to answer, and could still sit in.
func (r *Rooms) Offers(ctx context.Context, player string) (open []protocol.Listing, err error) {
	rooms, err := readable(r.Store.Rooms(ctx, `JOIN room_offers ON room_id = id
		WHERE player_id = $1 AND status = 'open' ORDER BY created_at DESC, id LIMIT $2`, player, maxMine))
	for _, room := range rooms {
		if !room.settings.locked() && !room.seating.Has(player) && room.seating.Any(seating.Seat.Empty) {
			open = append(open, room.listing())
		}
	}
	return open, err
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
	err := r.store.Write(context.Background(), func(tx *store.Tx) error {
		changed, err := tx.Exec(`DELETE FROM room_offers WHERE player_id = $1 AND room_id = $2`, player, r.row.ID)
		if dropped = changed > 0; !dropped {
			return err
		}
		return r.news.Settled(tx, r.row.ID, player)
	})
	return dropped, storeError(err)
}

// insertOffers offers players seats in a room, and drops their offers for rooms that are not open.
func insertOffers(tx *store.Tx, room string, players []string) error {
	for _, player := range players {
		if err := tx.Run(`DELETE FROM room_offers WHERE player_id = $1
			AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = room_id AND status = 'open')`, player); err != nil {
			return err
		}
		if err := tx.Run(`INSERT INTO room_offers (player_id, room_id) VALUES ($1, $2)`, player, room); err != nil {
			return err
		}
	}
	return nil
}

// transferOffers gives a player's offers to another, or with "" drops them.
func transferOffers(tx *store.Tx, from, to string) error {
	if to != "" {
		if err := tx.Run(`UPDATE room_offers SET player_id = $2 WHERE player_id = $1
			AND room_id NOT IN (SELECT room_id FROM room_offers WHERE player_id = $2)`, from, to); err != nil {
			return err
		}
	}
	return tx.Run(`DELETE FROM room_offers WHERE player_id = $1`, from)
}
