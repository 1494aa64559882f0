package board_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// reachable maps every position that sliding can reach to its distance from the goal.
func reachable(size board.Size) map[string]int {
	queue := []board.Board{board.Goal(size)}
	distances := map[string]int{queue[0].String(): 0}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, tile := range queue[0].Movable() {
			next, _ := queue[0].After([]int{tile})
			if _, seen := distances[next.String()]; !seen {
				distances[next.String()] = distances[queue[0].String()] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestSolvableMeansReachable(t *testing.T) {
	for _, size := range []board.Size{{2, 2}, {3, 2}, {2, 3}} {
		distances, b := reachable(size), board.Goal(size)
		var permute func(from int)
		permute = func(from int) {
			if _, ok := distances[b.String()]; ok != b.Solvable() {
				t.Fatalf("reachable is %v, but Solvable says %v:\n%v", ok, b.Solvable(), b)
			}
			for i := from; i < len(b.Tiles); i++ {
				b.Tiles[from], b.Tiles[i] = b.Tiles[i], b.Tiles[from]
				permute(from + 1)
				b.Tiles[from], b.Tiles[i] = b.Tiles[i], b.Tiles[from]
			}
		}
		permute(0)
	}
}

func TestEveryDealIsSolvableAndUnsolved(t *testing.T) {
	for width := board.MinSide; width <= board.MaxSide; width++ {
		for height := board.MinSide; height <= board.MaxSide; height++ {
			for _, difficulty := range []board.Difficulty{0, 1, 2, 12, 24, 101, board.Uniform} {
				b := board.Deal(board.Size{width, height}, difficulty, fmt.Sprint(width, height))
				if b.Check() != nil || !b.Solvable() || b.Solved() {
					t.Errorf("difficulty %d dealt\n%v", difficulty, b)
				}
			}
		}
	}
}

// On a 3x2 board the shortest circuit takes 12 steps, so up to 6 a walk that never turns back is a shortest path.
func TestNoScrambleStepUndoesTheLast(t *testing.T) {
	size := board.Size{3, 2}
	distances := reachable(size)
	for steps := 1; steps <= 6; steps++ {
		for seed := range 50 {
			b := board.Deal(size, board.Difficulty(steps), strconv.Itoa(seed))
			if got := distances[b.String()]; got != steps {
				t.Fatalf("%d steps led %d moves from the goal:\n%v", steps, got, b)
			}
		}
	}
}

func TestUniformDealsEverySolvableBoardEvenly(t *testing.T) {
	const boards, each = 359, 60
	counts := map[string]float64{}
	for seed := range boards * each {
		counts[fmt.Sprint(board.Deal(board.Size{3, 2}, board.Uniform, strconv.Itoa(seed)).Tiles)]++
	}
	chiSquared := 0.0
	for _, count := range counts {
		chiSquared += (count - each) * (count - each) / each
	}
	// A fair dealer passes 446 once in a thousand times.
	if len(counts) != boards || chiSquared > 446 {
		t.Errorf("dealt %d boards of %d, with chi-squared %.0f", len(counts), boards, chiSquared)
	}
}

// The npm package's tests read the same file.
func TestSeedsDealTheBoardsTheyAlwaysHave(t *testing.T) {
	text, err := os.ReadFile("testdata/deals.json")
	if err != nil {
		t.Fatal(err)
	}
	var deals []struct {
		Size, Difficulty, Seed string
		Tiles                  []int
	}
	if err := json.Unmarshal(text, &deals); err != nil || len(deals) == 0 {
		t.Fatal("no deals read:", err)
	}
	for _, want := range deals {
		size, _ := board.ParseSize(want.Size)
		difficulty, _ := board.ParseDifficulty(want.Difficulty, board.MaxSteps)
		if got := board.Deal(size, difficulty, want.Seed); !slices.Equal(got.Tiles, want.Tiles) {
			t.Errorf("got %v, want %+v", got.Tiles, want)
		}
	}
}

func TestOnlyATileBesideTheBlankSlides(t *testing.T) {
	// The blank begins a row, so 3 is next to it in the list but not on the board.
	b := board.Board{Size: board.Size{3, 2}, Tiles: []int{1, 2, 3, 0, 4, 5}}
	for tile := -1; tile <= 6; tile++ {
		if got, want := b.Clone().Slide(tile), tile == 1 || tile == 4; got != want {
			t.Errorf("Slide(%d) = %v", tile, got)
		}
	}
}
