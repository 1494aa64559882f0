package solver

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

type instance struct {
	board.Board
	optimal int
}

// korf100 reads the boards of R. E. Korf's 1985 paper, and turns them to the goal with the blank last.
func korf100(t testing.TB) (instances []instance) {
	text, err := os.ReadFile("testdata/korf100.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		var numbers []int
		for field := range strings.FieldsSeq(line) {
			number, _ := strconv.Atoi(field)
			numbers = append(numbers, number)
		}
		tiles := numbers[1:17]
		slices.Reverse(tiles)
		for i, tile := range tiles {
			tiles[i] = (16 - tile) % 16
		}
		instances = append(instances, instance{board.Board{Size: fourByFour, Tiles: tiles}, numbers[17]})
	}
	if len(instances) != 100 {
		t.Fatalf("read %d boards", len(instances))
	}
	return instances
}

func solveAll(t testing.TB, instances []instance, tables []*pattern.Table) (nodes int64) {
	for i, want := range instances {
		moves, _, more := searchOptimal(t.Context(), want.Board, tables, 1)
		if mustSolve(t, want.Board, moves); len(moves) != want.optimal {
			t.Errorf("board %d took %d moves, want %d", i+1, len(moves), want.optimal)
		}
		nodes += more
	}
	return nodes
}

func TestKorf100(t *testing.T) {
	if raceDetector {
		t.Skip("the tables take a minute to build under the race detector")
	}
	instances := korf100(t)
	tables := newSolver(t, pattern.Source{Workers: 2}).cache.get(t.Context(), board.Goal(fourByFour))
	nodes, bytes := solveAll(t, instances, tables), pattern.Bytes(tables)
	t.Logf("%d nodes, %d bytes of tables", nodes, bytes)
	if nodes >= 57_000_000 || bytes > 40_000_000 {
		t.Error("want fewer than 57 million nodes and at most 40 MB")
	}
}

// The race detector gets the shortest boards, with tables that are quick to build.
func TestTheShortestOfKorf100(t *testing.T) {
	short := slices.DeleteFunc(korf100(t), func(i instance) bool { return i.optimal > 42 })
	if solveAll(t, short, weakTables(t)) == 0 {
		t.Error("nothing was solved")
	}
}
