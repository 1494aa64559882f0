// Package unseen stores which games ended while a player was away, until they have seen the result.
package unseen

import (
	"context"
	"database/sql"
	"time"

	"github.com/playhall/playhall/internal/store"
)

// Store is the part of the store that Remove needs.
type Store interface {
	QueryRow(ctx context.Context, query string, args ...any) *sql.Row
	Write(ctx context.Context, change func(*store.Tx) error) error
}

func Insert(tx *store.Tx, room, player string) error {
	return tx.Run(`INSERT INTO unseen_results (player_id, room_id, ended_at) VALUES ($1, $2, $3)`, player, room, time.Now().UnixMilli())
}

// Of lists the latest of a player's rooms whose results they have not seen.
func Of(r store.Reader, player string, limit int) ([]store.Room, error) {
	return store.ListRooms(r, `JOIN unseen_results ON room_id = id WHERE player_id = $1 ORDER BY ended_at DESC, id LIMIT $2`, player, limit)
}

// Remove reads first, so that opening an old game writes nothing.
func Remove(ctx context.Context, s Store, room, player string) error {
	const row = `FROM unseen_results WHERE player_id = $1 AND room_id = $2`
	if unseen, err := store.Value[bool](s.QueryRow(ctx, `SELECT EXISTS (SELECT 1 `+row+`)`, player, room)); !unseen {
		return err
	}
	return s.Write(ctx, func(tx *store.Tx) error { return tx.Run(`DELETE `+row, player, room) })
}

// Transfer gives a player's unseen results to another, or with "" drops them. It comes before their seats are given.
func Transfer(tx *store.Tx, from, to string) error {
	if to != "" {
		if err := tx.Run(`UPDATE unseen_results SET player_id = $2 WHERE player_id = $1
			AND room_id NOT IN (SELECT room_id FROM room_players WHERE player_id = $2)`, from, to); err != nil {
			return err
		}
	}
	return tx.Run(`DELETE FROM unseen_results WHERE player_id = $1`, from)
}
