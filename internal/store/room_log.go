package store

import (
	"context"
	"database/sql"
	"fmt"
	"math"
	"time"
)

// Entry is one step in a room's log. What it says never changes, and it goes only with its room.
type Entry struct {
	// Seq counts from 0, the game's start.
	Seq  int
	Kind string
	Seat int
	Move string
	// Decision is the number of the decision that was open.
	Decision int
	// Request is the client's id for the request that made the entry.
	Request string
	// Back is, for an undo, the Seq of the entry whose position it returns to.
	Back int
	At   time.Time
	// Events are in the room's own format.
	Events []byte
	// State is the encoded game after the entry.
	State []byte
}

func (tx *Tx) appendEntry(room string, e Entry, packed []byte) error {
	return tx.Run(`
		INSERT INTO entries (room_id, seq, kind, seat, move, decision, request, back, created_at, events, state)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		room, e.Seq, e.Kind, e.Seat, e.Move, e.Decision, []byte(e.Request), e.Back, e.At.UnixMilli(), e.Events, packed)
}

// EachEntry reads a room's whole log, without the states. Visit holds a connection, so it must be quick.
func (s *Store) EachEntry(ctx context.Context, room string, visit func(Entry) error) error {
	return s.eachStoredEntry(ctx, room, 0, math.MaxInt32, func(e storedEntry) error { return visit(e.entry()) })
}

// storedEntry is an Entry as a row or a block has it. Blocks store the names of its fields.
type storedEntry struct {
	Seq, Seat, Decision, Back int
	Kind, Move                string
	Request, Events           []byte
	At                        int64
}

func (e storedEntry) entry() Entry {
	return Entry{
		Seq: e.Seq, Kind: e.Kind, Seat: e.Seat, Move: e.Move, Decision: e.Decision,
		Request: string(e.Request), Back: e.Back, At: time.UnixMilli(e.At), Events: e.Events,
	}
}

// eachStoredEntry reads the rows from a keyframe up to last.
func (s *Store) eachStoredEntry(ctx context.Context, room string, keyframe, last int, visit func(storedEntry) error) error {
	next := keyframe
	return s.Query(ctx, func(rows *sql.Rows) error {
		var row storedEntry
		if err := rows.Scan(&row.Seq, &row.Kind, &row.Seat, &row.Move, &row.Decision, &row.Request, &row.Back, &row.At, &row.Events); err != nil {
			return err
		}
		entries, err := entriesIn(row)
		if err != nil {
			return err
		}
		for _, e := range entries {
			if e.Seq != next {
				return fmt.Errorf("%w: entry %d is missing", ErrDamaged, next)
			}
			next++
			if err := visit(e); err != nil {
				return err
			}
		}
		return nil
	}, `SELECT seq, kind, seat, move, decision, request, back, created_at, events
		FROM entries WHERE room_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, room, keyframe, last)
}

// Keyframe gives the Seq of the entry from which an entry's state is unpacked.
func Keyframe(seq int) int { return seq - seq%keyframeEvery }

// States reads the states of the entries from first to last, both included.
func (s *Store) States(ctx context.Context, room string, first, last int) ([][]byte, error) {
	keyframe := Keyframe(first)
	var states [][]byte
	var previous []byte
	err := s.Query(ctx, func(rows *sql.Rows) error {
		var seq int
		var kind string
		var packed sql.RawBytes
		if err := rows.Scan(&seq, &kind, &packed); err != nil {
			return err
		}
		if next := keyframe + len(states); seq != next {
			return fmt.Errorf("%w: entry %d is missing", ErrDamaged, next)
		}
		held, err := statesIn(kind, packed, previous)
		if err != nil {
			return err
		}
		states, previous = append(states, held...), held[len(held)-1]
		return nil
	}, `SELECT seq, kind, state FROM entries WHERE room_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, room, keyframe, last)
	if err != nil {
		return nil, err
	}
	// A block may go on past last.
	if len(states) <= last-keyframe {
		return nil, fmt.Errorf("%w: entries up to %d are missing", ErrDamaged, last)
	}
	return states[first-keyframe : last-keyframe+1], nil
}

// CountDamagedLogs verifies the checksum of every state and block in a database, which need not be an open Store.
func CountDamagedLogs(ctx context.Context, db *sql.DB) (damaged int, err error) {
	rows, err := db.QueryContext(ctx, `SELECT room_id, seq, kind, events, state FROM entries ORDER BY room_id, seq`)
	if err != nil {
		return 0, err
	}
	var room string
	var previous []byte
	next, sound := 0, true
	err = eachRow(rows, func(rows *sql.Rows) error {
		var id string
		var row storedEntry
		var packed sql.RawBytes
		if err := rows.Scan(&id, &row.Seq, &row.Kind, &row.Events, &packed); err != nil {
			return err
		}
		if id != room {
			room, previous, next, sound = id, nil, 0, true
		}
		if !sound {
			return nil
		}
		_, badEntries := entriesIn(row)
		states, badStates := statesIn(row.Kind, packed, previous)
		if sound = badEntries == nil && badStates == nil && row.Seq == next; sound {
			previous, next = states[len(states)-1], next+len(states)
		} else {
			damaged++
		}
		return nil
	})
	return damaged, err
}
