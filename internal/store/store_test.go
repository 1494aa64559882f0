package store

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"github.com/playhall/playhall/internal/testkit/testdb"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(testdb.Main{M: m}) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fresh(t testing.TB, rooms ...string) *Store { return inSQLite(t).with(t, rooms...) }

// stateAt is 5 KB of JSON, of which little changes from one step to the next.
func stateAt(step int) []byte {
	var text strings.Builder
	for card := range 120 {
		fmt.Fprintf(&text, `{"card":%d,"trait":"t%x","place":%d},`, card*7919%1000, card*card*104729, (step+card)/60)
	}
	return []byte(text.String())
}

func stepOf(room string, seq int) Change {
	return Change{
		Room:    Room{ID: room, Head: int64(seq), Record: []byte("{}")},
		Entries: []Entry{{Seq: seq, State: stateAt(seq)}}, Previous: stateAt(seq - 1),
	}
}

func TestAFolderServesOneHallAtATimeWhateverItsName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "мой зал #1 100%")
	first, err := Open(t.Context(), folder)
	must(t, err)
	if _, err := Open(t.Context(), folder); !errors.Is(err, ErrLocked) {
		t.Fatalf("a second open gave %v", err)
	}
	must(t, createRoom(first, Room{ID: "a", Record: []byte("{}")}, nil, nil))
	must(t, first.Close())

	second, err := Open(t.Context(), folder)
	must(t, err)
	defer second.Close()
	_, err = second.Room(t.Context(), "a")
	must(t, err)
	if files, _ := filepath.Glob(filepath.Join(folder, "hall.db")); len(files) != 1 {
		t.Error("the database is not in its folder")
	}
}

func TestCommitsAreSynced(t *testing.T) {
	const full = 2
	var mode int
	must(t, fresh(t).Write(t.Context(), func(tx *Tx) error { return tx.QueryRow(`PRAGMA synchronous`).Scan(&mode) }))
	if mode != full {
		t.Errorf("synchronous is %d", mode)
	}
}

func TestWritesThatShareACommitSucceedOrFailAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := fresh(t, "good", "stale", "half")
		stale, half := stepOf("stale", 0), stepOf("half", 0)
		stale.Room.Head = 5
		half.Entries = append(half.Entries, half.Entries[0])

		var writes sync.WaitGroup
		gate := make(chan struct{})
		writes.Go(func() { s.Write(t.Context(), func(*Tx) error { <-gate; return nil }) })
		synctest.Wait()
		errs := make([]error, 4)
		for i, change := range []Change{stale, stepOf("good", 0), half} {
			writes.Go(func() { errs[i] = s.SaveRoom(t.Context(), change) })
			synctest.Wait()
		}
		var seenEarly int
		writes.Go(func() {
			errs[3] = s.Write(t.Context(), func(*Tx) error {
				s.QueryRow(t.Context(), `SELECT count(*) FROM entries`).Scan(&seenEarly)
				panic("careless")
			})
		})
		synctest.Wait()
		close(gate)
		writes.Wait()

		if !errors.Is(errs[0], ErrConflict) || errs[1] != nil || errs[2] == nil || errs[3] == nil {
			t.Fatalf("got %v", errs)
		}
		if seenEarly != 0 {
			t.Error("the writes did not share a commit")
		}
		for id, want := range map[string]int{"good": 1, "stale": 0, "half": 0} {
			room, err := s.Room(t.Context(), id)
			must(t, err)
			entries, err := entriesOf(s, id)
			must(t, err)
			if int(room.Head) != want || len(entries) != want {
				t.Errorf("%s has head %d and %d entries, want %d", id, room.Head, len(entries), want)
			}
		}
	})
}

func everyStateReadsBackAndTakesLittleRoom(t *testing.T, open opener) {
	s := open.with(t, "a")
	const steps = 2*keyframeEvery + 2
	change := stepOf("a", 0)
	all := [][]byte{stateAt(0)}
	for seq := 1; seq < steps; seq++ {
		change.Entries, all = append(change.Entries, Entry{Seq: seq, State: stateAt(seq)}), append(all, stateAt(seq))
	}
	must(t, s.SaveRoom(t.Context(), change))

	for _, span := range [][2]int{{0, steps - 1}, {0, 0}, {63, 65}, {64, 64}, {steps - 1, steps - 1}} {
		got, err := s.States(t.Context(), "a", span[0], span[1])
		must(t, err)
		if !cmp.Equal(got, all[span[0]:span[1]+1], cmp.Comparer(bytes.Equal)) {
			t.Errorf("states %v differ", span)
		}
	}
	if _, err := s.States(t.Context(), "a", steps, steps); !errors.Is(err, ErrDamaged) {
		t.Errorf("a state past the end gave %v", err)
	}
	var stored int
	must(t, s.QueryRow(t.Context(), `SELECT sum(length(state)) FROM entries`).Scan(&stored))
	if whole := steps * len(stateAt(0)); stored > whole/15 {
		t.Errorf("%d bytes of states take %d", whole, stored)
	}
}

func TestAStateOfAnySizeReadsBack(t *testing.T) {
	large := bytes.Repeat(stateAt(1), 30)
	for _, pair := range [][2][]byte{{{}, nil}, {{}, large}, {large, {}}, {large, large[1:]}} {
		got, err := unpack(pack(pair[0], pair[1]), pair[1])
		if err != nil || !bytes.Equal(got, pair[0]) {
			t.Errorf("%d bytes after %d: %v", len(pair[0]), len(pair[1]), err)
		}
	}
}

func TestTheFirstReleasesDeltaStillReads(t *testing.T) {
	packed, _ := hex.DecodeString("029121912fecd8b10900300c03c18552653fefeecaa0110cbe0d046a9e9b01f9544c8c58c479380fe7e13c9c87f3701ecec3792b382fca10e7e13c9c87f3701ecec379380fe7dde2bc5faf0700")
	got, err := unpack(packed, stateAt(0))
	if err != nil || !bytes.Equal(got, stateAt(1)) {
		t.Errorf("got %.40s, %v", got, err)
	}
	if _, err := unpack(packed, stateAt(70)); !errors.Is(err, ErrDamaged) {
		t.Errorf("the wrong dictionary gave %v", err)
	}
}
