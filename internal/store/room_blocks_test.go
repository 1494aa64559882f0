package store

import (
	"fmt"
	"sync"
	"testing"
	"time"
)

const longGame = 2*keyframeEvery + 2

// finishLongGame stores a finished game in room "a", and gives its log.
func finishLongGame(t *testing.T, s *Store) (entries []Entry, states [][]byte) {
	change := Change{Room: Room{ID: "a", Status: "finished", Record: []byte("{}")}}
	for seq := range longGame {
		e := Entry{
			Seq: seq, Kind: "move", Seat: seq%3 - 1, Move: fmt.Sprint("ход ", seq), Decision: seq + 1, Request: fmt.Sprint("\xff", seq),
			Back: seq / 2, At: time.UnixMilli(int64(1<<41 + seq)), Events: fmt.Appendf(nil, `[{"data":%d}]`, seq),
		}
		entries, states = append(entries, e), append(states, stateAt(seq))
		e.State = states[seq]
		change.Entries = append(change.Entries, e)
	}
	must(t, s.SaveRoom(t.Context(), change))
	return entries, states
}

func eachDatabase(t *testing.T, test func(*testing.T, *Store)) {
	for name, in := range map[string]func(testing.TB) opener{"SQLite": inSQLite, "PostgreSQL": inPostgres} {
		t.Run(name, func(t *testing.T) { test(t, in(t).with(t, "a")) })
	}
}

func TestALogReadsTheSameBeforeWhileAndAfterItIsCompacted(t *testing.T) {
	eachDatabase(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		entries, states := finishLongGame(t, s)
		check := func(uncompacted ...string) {
			t.Helper()
			got, err := entriesOf(s, "a")
			must(t, err)
			equal(t, "entries", got, entries)
			for _, span := range [][2]int{{0, longGame - 1}, {0, 0}, {5, 6}, {63, 65}, {longGame - 1, longGame - 1}} {
				got, err := s.States(ctx, "a", span[0], span[1])
				must(t, err)
				equal(t, fmt.Sprint("states ", span), fmt.Sprintf("%s", got), fmt.Sprintf("%s", states[span[0]:span[1]+1]))
			}
			fails(t, "a state past the end", errorOf(s.States(ctx, "a", longGame, longGame)), ErrDamaged)
			damaged, err := CountDamagedLogs(ctx, s.db)
			must(t, err)
			equal(t, "damaged games", damaged, 0)
			left, err := s.UncompactedLogs(ctx, "", 10)
			must(t, err)
			equal(t, "uncompacted", left, append([]string{}, uncompacted...))
		}

		check("a")
		must(t, s.compactBlock(ctx, "a", keyframeEvery))
		check("a")
		var nodes sync.WaitGroup
		for range 3 {
			nodes.Go(func() { fails(t, "compacting", s.CompactLog(ctx, "a"), nil) })
		}
		nodes.Wait()
		check()

		var rows int
		var lastMove int64
		must(t, s.QueryRow(ctx, `SELECT COUNT(*), MAX(created_at) FROM entries`).Scan(&rows, &lastMove))
		equal(t, "rows", rows, 3)
		equal(t, "the time that a prune goes by", time.UnixMilli(lastMove), entries[longGame-1].At)
	})
}

func TestADamagedLogIsNotCompactedAndADamagedBlockIsFound(t *testing.T) {
	for _, damage := range []string{
		`UPDATE entries SET state = x'0200000000ff' WHERE seq = 64`,
		`UPDATE entries SET state = substr(state, 1, 30) || x'00ff' || substr(state, 33) WHERE seq = 64`,
		`DELETE FROM entries WHERE seq = 64`,
	} {
		for _, compacted := range []bool{false, true} {
			s := inSQLite(t).with(t, "a")
			finishLongGame(t, s)
			if compacted {
				must(t, s.CompactLog(t.Context(), "a"))
			}
			must(t, errorOf(s.db.Exec(damage)))

			if !compacted {
				fails(t, "compacting after "+damage, s.CompactLog(t.Context(), "a"), ErrDamaged)
			}
			fails(t, "reading after "+damage, errorOf(s.States(t.Context(), "a", 0, longGame-1)), ErrDamaged)
			damaged, err := CountDamagedLogs(t.Context(), s.db)
			must(t, err)
			equal(t, "damaged games", damaged, 1)
		}
	}
}
