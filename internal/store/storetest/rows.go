package storetest

import (
	"context"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
)

// Players stores guests who have no session. Each one's name is their id.
func Players(t testing.TB, s *store.Store, ids ...string) {
	t.Helper()
	for _, id := range ids {
		Exec(t, s, `INSERT INTO players (id, name, named, created_at) VALUES ($1, $1, TRUE, 0)`, id)
	}
}

// Room stores an open room of the game "game", with the players in its seats.
func Room(t testing.TB, s *store.Store, id string, players ...string) {
	t.Helper()
	CreateRoom(t, s, store.Room{ID: id, Game: "game", Status: "open", Created: time.Now(), Record: []byte("{}")}, players, nil)
}

// CreateRoom is Tx.CreateRoom in a transaction of its own.
func CreateRoom(t testing.TB, s *store.Store, room store.Room, players []string, scenario []byte) {
	t.Helper()
	Must(t, s.Write(t.Context(), func(tx *store.Tx) error { return tx.CreateRoom(room, players, scenario) }))
}

// Game stores a room whose log has the given states.
func Game(t testing.TB, s *store.Store, id string, states ...string) {
	t.Helper()
	Room(t, s, id)
	change := store.Change{Room: store.Room{ID: id, Status: "playing", Record: []byte("{}")}}
	for seq, state := range states {
		change.Entries = append(change.Entries, store.Entry{Seq: seq, State: []byte(state)})
	}
	Must(t, s.SaveRoom(t.Context(), change))
}

// Entries reads a room's whole log, without the states.
func Entries(ctx context.Context, s *store.Store, room string) (entries []store.Entry, err error) {
	err = s.EachEntry(ctx, room, func(e store.Entry) error {
		entries = append(entries, e)
		return nil
	})
	return entries, err
}
