package prune

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/testdb"
)

type opener func() (*store.Store, error)

func (open opener) with(t *testing.T) *store.Store {
	s, err := open()
	storetest.Must(t, err)
	t.Cleanup(func() { storetest.Must(t, s.Close()) })
	return s
}

func stepOf(room string, seq int) store.Change {
	return store.Change{
		Room:    store.Room{ID: room, Head: int64(seq), Record: []byte("{}")},
		Entries: []store.Entry{{Seq: seq, State: []byte("{}")}},
	}
}

func TestEveryTableThatNamesARoomIsPrunedWithIt(t *testing.T) {
	tables, err := store.Column[string](storetest.SQLite(t).Reader(t.Context()), `
		SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'room_id'
			AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name) k WHERE k."from" = 'room_id' AND k.on_delete = 'CASCADE')
			AND t.name NOT IN ('audit_entries', 'tournament_tables') ORDER BY t.name`)
	storetest.Must(t, err)
	storetest.Equal(t, "roomTables", slices.Sorted(slices.Values(roomTables)), tables)
}

func TestOldGamesArePrunedBesideARunningHall(t *testing.T) {
	for name, open := range map[string]func(*testing.T) (hall, command opener){
		"SQLite": func(t *testing.T) (hall, command opener) {
			folder := t.TempDir()
			return func() (*store.Store, error) { return store.Open(t.Context(), folder) }, func() (*store.Store, error) { return store.Attach(t.Context(), folder) }
		},
		"PostgreSQL": func(t *testing.T) (hall, command opener) {
			url := testdb.New(t)
			return func() (*store.Store, error) { return store.OpenPostgres(t.Context(), url, store.Alone) },
				func() (*store.Store, error) { return store.AttachPostgres(t.Context(), url) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			openHall, openCommand := open(t)
			if _, err := openCommand(); err == nil {
				t.Fatal("a hall that does not exist was opened")
			}
			hall, ctx, now := openHall.with(t), t.Context(), time.Now()
			then := now.AddDate(-1, 0, 0)
			game := func(id, status string, lastMove time.Time) {
				storetest.CreateRoom(t, hall, store.Room{ID: id, Created: then, Record: []byte("{}")}, []string{"ann"}, []byte("scenario"))
				change := stepOf(id, 0)
				change.Room.Status, change.Entries[0].At = status, lastMove
				storetest.Must(t, hall.SaveRoom(ctx, change))
			}
			for i := range pruneAtOnce {
				game(fmt.Sprint("old", i), "finished", then)
			}
			game("abandoned", "closed", then)
			game("recent", "finished", now)
			game("reported", "finished", then)
			game("slow", "playing", then)
			storetest.Exec(t, hall, `INSERT INTO chat_lines (room_id, id, player_id, body, hidden, created_at) VALUES ('reported', 1, 'ann', 'spam', FALSE, 0)`)
			storetest.Exec(t, hall, `INSERT INTO chat_reports (id, room_id, line_id, player_id, reason, settled, created_at) VALUES (1, 'reported', 1, 'bob', '', FALSE, 0)`)
			left := func(query string) []string {
				ids, err := store.Column[string](hall.Reader(ctx), query)
				storetest.Must(t, err)
				return ids
			}

			storetest.Must(t, unreachable(ctx, hall))
			storetest.Equal(t, "scenarios", left(`SELECT room_id FROM room_scenarios ORDER BY room_id`), []string{"recent", "slow"})

			command, cutOff := openCommand.with(t), now.AddDate(0, -1, 0)
			counted, err := CountOldRooms(ctx, command, cutOff)
			storetest.Must(t, err)
			deleted, err := OldRooms(ctx, command, cutOff)
			storetest.Must(t, err)

			storetest.Equal(t, "counted and deleted", []int{counted, deleted}, []int{pruneAtOnce + 1, pruneAtOnce + 1})
			storetest.Equal(t, "rooms", left(`SELECT id FROM rooms ORDER BY id`), []string{"recent", "reported", "slow"})
			storetest.Must(t, hall.SaveRoom(ctx, stepOf("slow", 1)))
		})
	}
}
