package store

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/playhall/playhall/internal/testkit/testdb"
)

// opener opens the same database each time.
type opener func() (*Store, error)

func inSQLite(t testing.TB) opener {
	folder := t.TempDir()
	return func() (*Store, error) { return Open(t.Context(), folder) }
}

func inPostgres(t testing.TB) opener {
	url := testdb.New(t)
	return func() (*Store, error) { return OpenPostgres(t.Context(), url, Alone) }
}

// with opens the database for the length of a test, and makes some rooms in it.
func (open opener) with(t testing.TB, rooms ...string) *Store {
	s, err := open()
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	for _, id := range rooms {
		must(t, createRoom(s, Room{ID: id, Record: []byte("{}")}, nil, nil))
	}
	return s
}

func createRoom(s *Store, room Room, players []string, scenario []byte) error {
	return s.Write(context.Background(), func(tx *Tx) error { return tx.CreateRoom(room, players, scenario) })
}

func entriesOf(s *Store, room string) (entries []Entry, err error) {
	err = s.EachEntry(context.Background(), room, func(e Entry) error {
		entries = append(entries, e)
		return nil
	})
	return entries, err
}

func errorOf[T any](_ T, err error) error { return err }

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func fails(t testing.TB, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v, want %v", what, got, want)
	}
}

func TestBothDatabases(t *testing.T) {
	for database, in := range map[string]func(testing.TB) opener{"SQLite": inSQLite, "PostgreSQL": inPostgres} {
		for name, test := range map[string]func(*testing.T, opener){
			"one hall at a time":           servesOneHallAtATime,
			"newer data is refused":        refusesNewerData,
			"rooms read back":              roomsReadBack,
			"states read back":             everyStateReadsBackAndTakesLittleRoom,
			"a change is whole or nothing": aChangeIsWholeOrNothing,
			"one of many writers wins":     oneOfManyWritersWins,
			"writes that read take turns":  writesThatReadTakeTurns,
		} {
			t.Run(database+"/"+name, func(t *testing.T) {
				t.Parallel()
				test(t, in(t))
			})
		}
	}
}

func servesOneHallAtATime(t *testing.T, open opener) {
	open.with(t)
	_, err := open()
	fails(t, "a second open", err, ErrLocked)
}

func refusesNewerData(t *testing.T, open opener) {
	s, err := open()
	must(t, err)
	must(t, s.Write(t.Context(), func(tx *Tx) error {
		return tx.Run(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	}))
	must(t, s.Close())

	_, err = open()
	fails(t, "opening", err, ErrNewer)
}

func roomsReadBack(t *testing.T, open opener) {
	s, ctx := open.with(t), t.Context()
	room := Room{ID: "a", Game: "игра", Status: "open", Created: time.UnixMilli(1 << 41), Record: []byte{0, 255}}
	must(t, createRoom(s, room, []string{"", "ann"}, []byte("text")))
	entry := Entry{Kind: "start", Seat: -1, Move: "ход", Request: "\x00", At: room.Created, Events: []byte("[]"), State: []byte("{}")}
	must(t, s.SaveRoom(ctx, Change{Room: room, Players: []string{"bob"}, Entries: []Entry{entry}}))
	room.Head, entry.State = 1, nil

	rooms, err := s.RoomsOf(ctx, "bob", 10)
	must(t, err)
	equal(t, "Bob's rooms", rooms, []Room{room})
	rooms, err = s.RoomsOf(ctx, "ann", 10)
	must(t, err)
	equal(t, "Ann's rooms", len(rooms), 0)
	entries, err := entriesOf(s, "a")
	must(t, err)
	equal(t, "log", entries, []Entry{entry})
	scenario, err := s.Scenario(ctx, "a")
	must(t, err)
	equal(t, "scenario", string(scenario), "text")
	for _, id := range []string{"A", "a\x00", "\xff"} {
		_, err = s.Room(ctx, id)
		fails(t, "an unknown id", err, ErrNotFound)
	}
}

func aChangeIsWholeOrNothing(t *testing.T, open opener) {
	s := open.with(t, "a")
	for name, spoil := range map[string]func(*Change){
		"an old head":   func(c *Change) { c.Room.Head = 5 },
		"an old epoch":  func(c *Change) { c.Room.Epoch = 5 },
		"a double seq":  func(c *Change) { c.Entries = append(c.Entries, c.Entries[0]) },
		"a late error":  func(c *Change) { c.Also = func(*Tx) error { return ErrDamaged } },
		"a late panic":  func(c *Change) { c.Also = func(*Tx) error { panic("careless") } },
		"a broken read": func(c *Change) { c.Also = func(tx *Tx) error { return tx.QueryRow(`SELECT nonsense`).Scan(new(int)) } },
	} {
		change := stepOf("a", 0)
		spoil(&change)
		if s.SaveRoom(t.Context(), change) == nil {
			t.Errorf("a change with %s was stored", name)
		}
	}
	must(t, s.SaveRoom(t.Context(), stepOf("a", 0)))
}

func oneOfManyWritersWins(t *testing.T, open opener) {
	s := open.with(t, "a")
	var writers sync.WaitGroup
	outcomes := make(chan error, 8)
	for range cap(outcomes) {
		writers.Go(func() { outcomes <- s.SaveRoom(t.Context(), stepOf("a", 0)) })
	}
	writers.Wait()
	close(outcomes)
	counts := map[error]int{}
	for err := range outcomes {
		counts[err]++
	}
	equal(t, "stored and refused", []int{counts[nil], counts[ErrConflict]}, []int{1, 7})
}

func writesThatReadTakeTurns(t *testing.T, open opener) {
	s := open.with(t, "counter")
	var writers sync.WaitGroup
	for range 30 {
		writers.Go(func() {
			err := s.Write(t.Context(), func(tx *Tx) error {
				var count int
				if err := tx.QueryRow(`SELECT head FROM rooms`).Scan(&count); err != nil {
					return err
				}
				return tx.Run(`UPDATE rooms SET head = $1`, count+1)
			})
			fails(t, "counting", err, nil)
		})
	}
	writers.Wait()
	room, err := s.Room(t.Context(), "counter")
	must(t, err)
	equal(t, "count", room.Head, int64(30))
}
