// Package schedule keeps what must be known of each unfinished room while it is in no node's memory, and wakes
// those that are due. Its table, room_plans, has nothing to do with the players' plans.
package schedule

import (
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
)

// MaxAhead is the furthest ahead that a room may be due.
const MaxAhead = 14 * 24 * time.Hour

// WaitingChanged says that Waiting should be read again.
const WaitingChanged = bus.Topic[struct{}]("room.waiting")

// Entry is one room's row.
type Entry struct {
	Room string
	// Due is when the room next has something to do if nobody comes, in
	// milliseconds since 1970. It is zero once the room has ended.
	Due int64
	// Queue names the quick match that the room takes players for, if any.
	Queue string
	// Waiting says that the lobby lists the room all the same.
	Waiting bool
}

func (e Entry) Save(tx *store.Tx) error {
	if e.Due == 0 {
		return tx.Run(`DELETE FROM room_plans WHERE room_id = $1`, e.Room)
	}
	return tx.Run(`INSERT INTO room_plans (room_id, due_at, queue, waiting) VALUES ($1, $2, $3, $4)
		ON CONFLICT (room_id) DO UPDATE SET due_at = excluded.due_at, queue = excluded.queue, waiting = excluded.waiting`,
		e.Room, e.Due, e.Queue, e.Waiting)
}

// Queue names the quick matches of a game and a number of seats.
func Queue(game string, seats int) string { return fmt.Sprintf("%s/%d", game, seats) }

// InQueue lists a queue's rooms, oldest first.
func InQueue(tx *store.Tx, queue string) ([]string, error) {
	return store.Column[string](tx, `SELECT id FROM room_plans JOIN rooms ON id = room_id WHERE queue = $1 ORDER BY created_at, id DESC`, queue)
}

// Waiting lists the waiting rooms, and first those that someone was in last.
func Waiting(r store.Reader, limit int) ([]store.Room, error) {
	return store.ListRooms(r, `JOIN room_plans ON room_id = id WHERE waiting = TRUE ORDER BY due_at DESC, id LIMIT $1`, limit)
}
