package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var fourByFour = board.Size{Width: 4, Height: 4}

func uniform(width, height, seed int) board.Board {
	return board.Deal(board.Size{Width: width, Height: height}, board.Uniform, fmt.Sprint(seed))
}

func newSolver(t testing.TB, source pattern.Source) *Solver {
	s := New(source)
	t.Cleanup(func() { s.Close(t.Context()) })
	return s
}

func mustSolve(t testing.TB, b board.Board, moves []int) {
	t.Helper()
	if end, err := b.After(moves); err != nil || !end.Solved() {
		t.Fatalf("%v does not solve (%v)\n%v", moves, err, b)
	}
}

// cut returns a context that ends when it has been asked so many times, as a deadline would at some point of a search.
func cut(asks int) context.Context { return &cutContext{context.Background(), asks} }

type cutContext struct {
	context.Context
	left int
}

func (c *cutContext) Err() error {
	if c.left--; c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func mustReach(t testing.TB, b, goal board.Board, moves []int) {
	t.Helper()
	if end, err := b.After(moves); err != nil || !slices.Equal(end.Tiles, goal.Tiles) {
		t.Fatalf("%v (%v) does not take\n%vto\n%v", moves, err, b, goal)
	}
}

// goalsOf gives the usual goal, and a jumbled one for each cell that the blank can have.
func goalsOf(size board.Size) []board.Board {
	goals := []board.Board{board.Goal(size)}
	for cell := range size.Cells() {
		goal := uniform(size.Width, size.Height, cell)
		goal.Tiles[goal.Find(board.Blank)], goal.Tiles[cell] = goal.Tiles[cell], board.Blank
		goals = append(goals, goal)
	}
	return goals
}

func TestTablesFindTheLengthsThatBreadthFirstSearchDoes(t *testing.T) {
	s := newSolver(t, pattern.Source{})
	for _, size := range []board.Size{{Width: 2, Height: 2}, {Width: 3, Height: 2}, {Width: 2, Height: 4}} {
		for _, goal := range goalsOf(size) {
			seen := map[string]bool{}
			for length, layer := 0, []board.Board{goal}; len(layer) > 0; length++ {
				var next []board.Board
				for i, b := range layer {
					key := fmt.Sprint(b.Tiles)
					if seen[key] {
						continue
					}
					seen[key] = true
					if i < 10 {
						task := newTask(b, goal)
						moves, _ := s.withTables(t.Context(), task)
						if mustReach(t, b, goal, task.restore(moves)); len(moves) != length {
							t.Fatalf("got %d moves, want %d:\n%v", len(moves), length, b)
						}
					}
					for _, tile := range b.Movable() {
						after, _ := b.After([]int{tile})
						next = append(next, after)
					}
				}
				layer = next
			}
		}
	}
}

// The search without tables takes a goal as it is, so it checks the mirroring and renumbering too.
func TestEveryGoalIsReachedInTheFewestMoves(t *testing.T) {
	s := newSolver(t, pattern.Source{})
	for _, goal := range goalsOf(board.Size{Width: 3, Height: 3}) {
		for seed := range 8 {
			b := uniform(3, 3, 100+seed)
			if !b.Reaches(goal) {
				if _, err := s.SolveTo(t.Context(), b, goal); !errors.Is(err, ErrUnsolvable) {
					t.Errorf("got %v", err)
				}
				b = swapTwo(b)
			}
			want, _ := searchShallow(b, goal, 1<<30)
			got, err := s.SolveTo(t.Context(), b, goal)
			byTables, _ := s.withTables(t.Context(), newTask(b, goal))
			if mustReach(t, b, goal, got.Moves); err != nil || !got.Optimal || len(got.Moves) != len(want) || len(byTables) != len(want) {
				t.Errorf("got %+v and %d moves, %v, want %d from\n%vto\n%v", got, len(byTables), err, len(want), b, goal)
			}
		}
	}
}

func swapTwo(b board.Board) board.Board {
	b = b.Clone()
	one, two := b.Find(1), b.Find(2)
	b.Tiles[one], b.Tiles[two] = 2, 1
	return b
}

func TestEveryGoalIsReachedWithoutTablesOrTime(t *testing.T) {
	for _, size := range []board.Size{fourByFour, {Width: 6, Height: 3}, {Width: 5, Height: 5}} {
		for i, goal := range goalsOf(size) {
			b := uniform(size.Width, size.Height, 100+i)
			if !b.Reaches(goal) {
				b = swapTwo(b)
			}
			task := newTask(b, goal)
			mustReach(t, b, goal, task.restore(task.viaCorner(func(b board.Board) []int { return ByLines(cut(0), b, 1) })))
		}
	}
}

func TestSolveIsOptimalOnSmallBoards(t *testing.T) {
	s := newSolver(t, pattern.Source{Workers: 2})
	// The first is one of the two hardest 3x3 boards.
	boards := []board.Board{{Size: board.Size{Width: 3, Height: 3}, Tiles: []int{8, 6, 7, 2, 5, 4, 3, 0, 1}}}
	for seed := range 4 {
		boards = append(boards, uniform(3, 3, seed), uniform(4, 2, seed), board.Deal(board.Size{Width: 4, Height: 3}, 36, fmt.Sprint(seed)))
	}
	for _, b := range boards {
		want, _ := searchShallow(b, board.Goal(b.Size), 1<<30)
		got, err := s.Solve(t.Context(), b)
		if mustSolve(t, b, got.Moves); err != nil || !got.Optimal || len(got.Moves) != len(want) {
			t.Errorf("got %+v, %v, want %d moves:\n%v", got, err, len(want), b)
		}
		if moves, _ := s.withTables(t.Context(), newTask(b, board.Goal(b.Size))); len(moves) != len(want) {
			t.Errorf("the tables gave %d moves, want %d:\n%v", len(moves), len(want), b)
		}
	}
}

func TestAnUnsolvableBoardIsRefused(t *testing.T) {
	b := board.Goal(fourByFour)
	b.Tiles[13], b.Tiles[14] = 15, 14
	if _, err := newSolver(t, pattern.Source{}).Solve(t.Context(), b); !errors.Is(err, ErrUnsolvable) {
		t.Errorf("got %v", err)
	}
}

// weakTables are quick to build, and leave a search long enough to share and to cut short.
func weakTables(t testing.TB) []*pattern.Table {
	tables, err := pattern.Source{}.Open(t.Context(), board.Goal(fourByFour),
		[][]int{{1, 2, 5, 6}, {3, 4, 7, 8}, {9, 10, 13, 14}, {11, 12, 15}})
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestWorkersDoNotChangeTheSolution(t *testing.T) {
	tables, shared := weakTables(t), 0
	for seed := range 6 {
		b := board.Deal(fourByFour, 64, fmt.Sprint(seed))
		want, _, nodes := searchOptimal(t.Context(), b, tables, 1)
		got, _, _ := searchOptimal(t.Context(), b, tables, 4)
		if mustSolve(t, b, got); !slices.Equal(got, want) {
			t.Errorf("four workers gave %v, and one %v", got, want)
		}
		if nodes > 10*splitAbove {
			shared++
		}
	}
	if shared == 0 {
		t.Error("no search was long enough to be shared")
	}
}

func TestPastTheDeadlineASolutionIsMarkedNotOptimal(t *testing.T) {
	hardest := board.Board{Size: fourByFour, Tiles: []int{0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1}}
	s := newSolver(t, pattern.Source{})
	ready := &tableSet{ready: make(chan struct{}), tables: weakTables(t)}
	close(ready.ready)
	s.cache.sets[board.Goal(fourByFour).String()] = ready

	got, err := s.Solve(cut(20), hardest)
	if mustSolve(t, hardest, got.Moves); err != nil || got.Optimal || len(got.Moves) > 110 {
		t.Errorf("got %d moves, optimal %v, error %v", len(got.Moves), got.Optimal, err)
	}
}

func TestADeadlineDoesNotWaitForTables(t *testing.T) {
	release := make(chan struct{})
	s := newSolver(t, pattern.Source{Progress: func(board.Size, float64) { <-release }})
	defer close(release)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	b := uniform(2, 6, 1)
	got, _ := s.Solve(ctx, b)
	if mustSolve(t, b, got.Moves); got.Optimal {
		t.Error("marked optimal without a proof")
	}
}

func TestNoShapeDefeatsANarrowBeam(t *testing.T) {
	for width := board.MinSide; width <= board.MaxSide; width++ {
		for height := board.MinSide; height <= board.MaxSide; height++ {
			b := uniform(width, height, 1)
			// A beam this narrow often dies out, and the stepwise search takes over.
			if width*height <= 36 {
				mustSolve(t, b, ByLines(t.Context(), b, 1))
			}
			mustSolve(t, b, ByLines(t.Context(), b, 16))
		}
	}
}

func TestALargeBoardIsFinishedPastItsDeadline(t *testing.T) {
	b := uniform(10, 10, 1)
	got, _ := newSolver(t, pattern.Source{}).Solve(cut(10), b)
	if mustSolve(t, b, got.Moves); got.Optimal {
		t.Error("marked optimal without a proof")
	}
}

// meanLimits are the longest mean solutions allowed on uniform boards, by side.
var meanLimits = map[int]int{5: 140, 6: 265, 7: 430, 8: 660, 9: 970, 10: 1330}

// Solve uses beams 15 to 80 times as wide; BenchmarkLargeBoards measures those.
func TestEvenNarrowBeamsKeepWithinTheMeanLimits(t *testing.T) {
	const boards, width = 2, 200
	for side, limit := range meanLimits {
		total := 0
		for seed := range boards {
			b := uniform(side, side, seed)
			moves := searchBeams(t.Context(), b, width)
			mustSolve(t, b, moves)
			total += len(moves)
		}
		if total > boards*limit {
			t.Errorf("%dx%d: mean of %d moves, want at most %d", side, side, total/boards, limit)
		}
	}
}

func TestALightlyScrambledLargeBoardIsSolvedOptimally(t *testing.T) {
	b := board.Deal(board.Size{Width: 10, Height: 10}, 30, "1")
	got, _ := newSolver(t, pattern.Source{}).Solve(t.Context(), b)
	if mustSolve(t, b, got.Moves); !got.Optimal || len(got.Moves) > 30 {
		t.Errorf("got %+v", got)
	}
}

func TestStepwiseAdviceLeadsHomeOneMoveAtATime(t *testing.T) {
	for _, b := range []board.Board{uniform(2, 2, 1), uniform(2, 5, 1), uniform(5, 2, 1), uniform(3, 3, 1), uniform(4, 5, 1)} {
		for moves := 0; !b.Solved(); moves++ {
			if !b.Slide(NextStep(b)[0]) || moves > 20*b.Cells() {
				t.Fatalf("lost after %d moves at\n%v", moves, b)
			}
		}
	}
}
