// Package solver finds solutions: the shortest on boards of up to 16 cells, and
// short ones on larger boards or when time runs out.
package solver

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

// ErrUnsolvable is the only way in which a well-formed board fails.
var ErrUnsolvable = errors.New("the board is unsolvable: no sliding reaches the goal")

// effort is how much work a solution may take.
type effort struct {
	// nodesBeforeTables limits the search without tables on a small board.
	nodesBeforeTables int
	// beamWork is the beam's width times the board's cells to the power of 1.5,
	// which is how a solution's length grows.
	beamWork float64
}

var (
	// The beams of thorough take most of a second, and those of quick some 30 ms.
	thorough = effort{nodesBeforeTables: 20_000, beamWork: 3_000_000}
	// Tables may not be ready in time for quick, so it goes further without them.
	quick = effort{nodesBeforeTables: 500_000, beamWork: 80_000}
)

const (
	// quickLimit leaves the rest of a tenth of a second for finishing by a narrow beam.
	quickLimit = 50 * time.Millisecond
	// nodesBeforeBeams limits the search without tables on a large board.
	nodesBeforeBeams = 1_000_000
	// maxWidth is where a wider beam stops finding shorter solutions on small boards.
	maxWidth = 16_000
	// lateWidth is for a small board whose optimal search has run out of time: some 10 ms.
	lateWidth = 1000
)

// Solution is a way to the goal.
type Solution struct {
	// Moves are the tiles to slide, in order. It is never nil.
	Moves []int
	// Optimal is set if it is proved that no solution is shorter.
	Optimal bool
}

// Solver keeps the tables that it has needed. Many goroutines may use it.
type Solver struct {
	cache   *tableCache
	workers int
}

// New returns a solver that searches with as many goroutines as the source builds
// with. It opens no table until a board needs it.
func New(source pattern.Source) *Solver {
	return &Solver{cache: newTableCache(source), workers: max(1, source.Workers)}
}

// Solve is SolveTo the usual goal.
func (s *Solver) Solve(ctx context.Context, b board.Board) (Solution, error) {
	return s.SolveTo(ctx, b, board.Goal(b.Size))
}

// SolveTo finds a way to another board of the same size. It answers by the time ctx ends, or
// some milliseconds later, with the best that it has. Tables that it began to build go on being built.
func (s *Solver) SolveTo(ctx context.Context, b, goal board.Board) (Solution, error) {
	return s.solve(ctx, b, goal, thorough)
}

// SolveQuickly is Solve for a player who is waiting. It takes under a tenth of a second,
// also while tables are being built, and its solution may be longer.
func (s *Solver) SolveQuickly(ctx context.Context, b board.Board) (Solution, error) {
	ctx, cancel := context.WithTimeout(ctx, quickLimit)
	defer cancel()
	return s.solve(ctx, b, board.Goal(b.Size), quick)
}

func (s *Solver) solve(ctx context.Context, b, goal board.Board, e effort) (Solution, error) {
	if !b.Reaches(goal) {
		return Solution{}, ErrUnsolvable
	}
	t := newTask(b, goal)
	var moves []int
	var atLeast int
	if b.Cells() > pattern.MaxCells {
		moves, atLeast = solveLarge(ctx, t, e)
	} else {
		moves, atLeast = s.solveSmall(ctx, t, e)
	}
	return Solution{t.restore(moves), len(moves) == atLeast}, nil
}

func solveLarge(ctx context.Context, t task, e effort) (moves []int, atLeast int) {
	moves, atLeast = searchShallow(t.start, t.goal, nodesBeforeBeams)
	if moves == nil {
		width := min(maxWidth, int(e.beamWork/math.Pow(float64(t.start.Cells()), 1.5)))
		moves = t.viaCorner(func(b board.Board) []int { return searchBeams(ctx, b, width) })
	}
	return moves, atLeast
}

func (s *Solver) solveSmall(ctx context.Context, t task, e effort) (moves []int, atLeast int) {
	moves, atLeast = searchShallow(t.start, t.goal, e.nodesBeforeTables)
	if moves == nil {
		moves, atLeast = s.withTables(ctx, t)
	}
	if moves == nil {
		moves = t.viaCorner(func(b board.Board) []int { return ByLines(context.WithoutCancel(ctx), b, lateWidth) })
	}
	return moves, atLeast
}

func (s *Solver) withTables(ctx context.Context, t task) (moves []int, atLeast int) {
	tables := s.cache.get(ctx, t.goal)
	if tables == nil {
		return nil, 0
	}
	moves, atLeast, _ = searchOptimal(ctx, t.start, tables, s.workers)
	return moves, atLeast
}

// Close lets tables that are being built finish and be cached, or abandons them
// when ctx ends. Any later Solve does without tables.
func (s *Solver) Close(ctx context.Context) { s.cache.close(ctx) }
