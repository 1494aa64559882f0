package turn

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/offers"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/internal/turn/unseen"
	"github.com/playhall/playhall/protocol"
)

// Withdraw comes before a player is merged into an account. It has them leave or resign the rooms
// where that account plays too. Before a deletion the account is "", and they leave every room.
func (r *Rooms) Withdraw(ctx context.Context, player, account string) error {
	rooms, err := decodeRooms(r.Store.RoomsOf(ctx, player, math.MaxInt32))
	for _, room := range rooms {
		if account != "" && !room.seating.AnyPlayer(func(s seating.Seat) bool { return s.Player == account }) {
			continue
		}
		kind := "resign"
		if !room.match.Begun() {
			kind = "leave"
		}
		// Any other refusal means that the room has moved on, and transfer copes with that.
		refusal := r.askAs(protocol.Player{ID: player}, kind, protocol.InRoom{Room: room.row.ID})
		if errors.Is(refusal, protocol.CodeStoreUnavailable.Refuse()) {
			return refusal
		}
	}
	return err
}

// exportedSeat is a room where a player has or had a seat.
type exportedSeat struct {
	Room    string `json:"room"`
	Game    string `json:"game"`
	Status  string `json:"status"`
	Seat    int    `json:"seat"`
	Created int64  `json:"created"`
	// Name is the table's, if the player wrote it.
	Name string `json:"name,omitempty"`
	// Plan is what the player has planned in a game that is under way.
	Plan json.RawMessage `json:"plan,omitempty"`

	record []byte
}

func exportSeats(ctx context.Context, s *store.Store, player string) ([]exportedSeat, error) {
	fields := func(e *exportedSeat) []any { return []any{&e.Room, &e.Game, &e.Status, &e.Seat, &e.Created, &e.record} }
	seats, err := store.List(s.Reader(ctx), fields, `SELECT id, game, status, seat, created_at, record FROM rooms JOIN room_players ON room_id = id
		WHERE player_id = $1 ORDER BY created_at, id`, player)
	for i, seat := range seats {
		if room, err := decodeRoom(store.Room{Record: seat.record}); err == nil {
			seats[i].Plan = room.plans.Stored(room.seating.SeatOf(player)).Plan
			if room.settings.Name.Author == player {
				seats[i].Name = room.settings.Name.Text
			}
		}
	}
	return seats, err
}

// Personal answers for the seats in all stored rooms. After a merge or a
// deletion, the player's rooms must be told to Reload.
func Personal(s *store.Store) store.Personal {
	return store.Personal{
		Name: "rooms", Tables: []string{"room_players", "room_offers", "unseen_results"},
		Merge: func(tx *store.Tx, from, to string) error {
			account := protocol.Player{ID: to}
			if err := tx.QueryRow(`SELECT name FROM players WHERE id = $1`, to).Scan(&account.Name); err != nil {
				return err
			}
			return transfer(tx, from, account)
		},
		Export: func(ctx context.Context, player string) (any, error) { return exportSeats(ctx, s, player) },
		Forget: func(tx *store.Tx, player string) error { return transfer(tx, player, protocol.Player{}) },
	}
}

// transfer gives a player's offers and seats to another, or with the zero player to nobody.
func transfer(tx *store.Tx, from string, to protocol.Player) error {
	if err := offers.Transfer(tx, from, to.ID); err != nil {
		return err
	}
	if err := unseen.Transfer(tx, from, to.ID); err != nil {
		return err
	}
	const theirs = `WHERE id IN (SELECT room_id FROM room_players WHERE player_id = $1)`
	// With its head moved on, whoever has a room in memory cannot write until they load it
	// again. This comes before the read, as it also locks the rows against the rooms' own writes.
	if err := tx.Run(`UPDATE rooms SET head = head + 1 `+theirs, from); err != nil {
		return err
	}
	rooms, err := decodeRooms(store.ListRooms(tx, theirs, from))
	if err != nil {
		return err
	}
	for _, room := range rooms {
		taker, err := room.seatTakerOnMerge(tx, to)
		if err != nil {
			return err
		}
		room.seating.Transfer(from, taker, room.match.Begun())
		if room.settings.Name.Author == from {
			room.settings.Name.Author = to.ID
		}
		room.dropOrphanedName()
		room.dropOrphanedPlans()
		record, err := room.encode()
		if err != nil {
			return err
		}
		if err := tx.Run(`UPDATE rooms SET record = $1 WHERE id = $2`, record, room.row.ID); err != nil {
			return err
		}
		if err := tx.SetRoomPlayers(room.row.ID, room.seating.Players()); err != nil {
			return err
		}
	}
	return tx.Run(`DELETE FROM room_players WHERE player_id = $1`, from)
}

// seatTakerOnMerge says who gets a room's seat when a guest is merged into an account. Nobody
// does if the account has the same deal at another table, as it would then see both.
func (r *storedRoom) seatTakerOnMerge(tx *store.Tx, account protocol.Player) (protocol.Player, error) {
	if !r.settings.Tournament.Sealed {
		return account, nil
	}
	others, err := decodeRooms(store.ListRooms(tx, `WHERE id <> $2 AND id IN (SELECT room_id FROM room_players WHERE player_id = $1)`, account.ID, r.row.ID))
	if slices.ContainsFunc(others, func(o storedRoom) bool { return slices.Equal(o.settings.Tournament.Deal, r.settings.Tournament.Deal) }) {
		return protocol.Player{}, err
	}
	return account, err
}
