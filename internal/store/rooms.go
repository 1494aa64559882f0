package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// ErrConflict means that a room was written, or taken over, since its writer last read it.
var ErrConflict = errors.New("the room has been written by another")

// Room is a room's row.
type Room struct {
	ID     string
	Game   string
	Status string
	// Head counts the room's writes. A write must name the head that it follows.
	Head int64
	// Epoch counts the room's owners. A write must name that too.
	Epoch   int64
	Created time.Time
	// Record is the rest of the room, in the room's own format.
	Record []byte
}

// Change is one write to a room.
type Change struct {
	// Room has its new status and record, and the head that the change follows.
	Room Room
	// Players are the ids of the seated people by seat, with gaps for the other
	// seats. Nil leaves them as they were.
	Players []string
	// Entries go on the end of the log.
	Entries []Entry
	// Previous is the state of the entry before them.
	Previous []byte
	// Also, if set, runs last in the same transaction, so it is stored exactly when the change is.
	Also func(*Tx) error
}

// CreateRoom stores a new room. The scenario may be empty.
func (tx *Tx) CreateRoom(room Room, players []string, scenario []byte) error {
	if err := tx.Run(`INSERT INTO rooms (id, game, status, head, created_at, record) VALUES ($1, $2, $3, $4, $5, $6)`,
		room.ID, room.Game, room.Status, room.Head, room.Created.UnixMilli(), room.Record); err != nil {
		return err
	}
	if len(scenario) > 0 {
		if err := tx.Run(`INSERT INTO room_scenarios (room_id, text) VALUES ($1, $2)`, room.ID, scenario); err != nil {
			return err
		}
	}
	return tx.SetRoomPlayers(room.ID, players)
}

// SaveRoom stores all of a change and adds one to the room's head, or stores none of it.
func (s *Store) SaveRoom(ctx context.Context, change Change) error {
	room, states := change.Room, packStates(change.Previous, change.Entries)
	return s.Write(ctx, func(tx *Tx) error {
		changed, err := tx.Exec(`UPDATE rooms SET status = $1, record = $2, head = head + 1 WHERE id = $3 AND head = $4 AND epoch = $5`,
			room.Status, room.Record, room.ID, room.Head, room.Epoch)
		if err != nil {
			return err
		}
		if changed == 0 {
			return ErrConflict
		}
		for i, entry := range change.Entries {
			if err := tx.appendEntry(room.ID, entry, states[i]); err != nil {
				return err
			}
		}
		if change.Players != nil {
			if err := tx.SetRoomPlayers(room.ID, change.Players); err != nil {
				return err
			}
		}
		if change.Also == nil {
			return nil
		}
		return change.Also(tx)
	})
}

// SetRoomPlayers stores the ids of a room's people by seat, with gaps for the other seats.
func (tx *Tx) SetRoomPlayers(room string, players []string) error {
	if err := tx.Run(`DELETE FROM room_players WHERE room_id = $1`, room); err != nil {
		return err
	}
	for seat, player := range players {
		if player == "" {
			continue
		}
		if err := tx.Run(`INSERT INTO room_players (room_id, player_id, seat) VALUES ($1, $2, $3)`, room, player, seat); err != nil {
			return err
		}
	}
	return nil
}

const selectRooms = `SELECT id, game, status, head, epoch, created_at, record FROM rooms `

func scanRoom(scan func(...any) error) (room Room, err error) {
	var created int64
	err = scan(&room.ID, &room.Game, &room.Status, &room.Head, &room.Epoch, &created, &room.Record)
	room.Created = time.UnixMilli(created)
	return room, err
}

// Room finds a room, or gives ErrNotFound.
func (s *Store) Room(ctx context.Context, id string) (Room, error) {
	return scanRoom(s.QueryRow(ctx, selectRooms+`WHERE id = $1`, id).Scan)
}

// Rooms lists the rooms that a query finds. Its clauses are the constant text that follows "FROM rooms".
func (s *Store) Rooms(ctx context.Context, clauses string, args ...any) ([]Room, error) {
	return ListRooms(s.Reader(ctx), clauses, args...)
}

// ListRooms is Store.Rooms for any Reader.
func ListRooms(r Reader, clauses string, args ...any) (rooms []Room, err error) {
	err = r.Query(func(rows *sql.Rows) error {
		room, err := scanRoom(rows.Scan)
		rooms = append(rooms, room)
		return err
	}, selectRooms+clauses, args...)
	return rooms, err
}

// RoomsOf lists the newest of the open and running rooms where a player sits.
func (s *Store) RoomsOf(ctx context.Context, player string, limit int) ([]Room, error) {
	return s.Rooms(ctx, `JOIN room_players ON room_id = id
		WHERE player_id = $1 AND status IN ('open', 'playing') ORDER BY created_at DESC, id LIMIT $2`, player, limit)
}

// Scenario reads the text that a room was made from.
func (s *Store) Scenario(ctx context.Context, room string) ([]byte, error) {
	return Value[[]byte](s.QueryRow(ctx, `SELECT text FROM room_scenarios WHERE room_id = $1`, room))
}
