// Package offers stores the seats in rematches that players have been offered, and have yet to take or decline.
package offers

import (
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/protocol"
)

// Made tells the players' nodes of a new offer.
const Made = bus.Topic[Offer]("room.offer")

// Offer is a rematch, and the players who have a seat in it for the asking.
type Offer struct {
	Players []string         `json:"players"`
	Room    protocol.Listing `json:"room"`
}

// Insert offers players seats in a room, and drops their offers for rooms that are not open.
func Insert(tx *store.Tx, room string, players []string) error {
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

// Of lists the newest open rooms that a player has been offered a seat in.
func Of(r store.Reader, player string, limit int) ([]store.Room, error) {
	return store.ListRooms(r, `JOIN room_offers ON room_id = id
		WHERE player_id = $1 AND status = 'open' ORDER BY created_at DESC, id LIMIT $2`, player, limit)
}

// Remove ends an offer, and says whether there was one.
func Remove(tx *store.Tx, room, player string) (bool, error) {
	removed, err := tx.Exec(`DELETE FROM room_offers WHERE player_id = $1 AND room_id = $2`, player, room)
	return removed > 0, err
}

// Transfer gives a player's offers to another, or with "" drops them.
func Transfer(tx *store.Tx, from, to string) error {
	if to != "" {
		if err := tx.Run(`UPDATE room_offers SET player_id = $2 WHERE player_id = $1
			AND room_id NOT IN (SELECT room_id FROM room_offers WHERE player_id = $2)`, from, to); err != nil {
			return err
		}
	}
	return tx.Run(`DELETE FROM room_offers WHERE player_id = $1`, from)
}
