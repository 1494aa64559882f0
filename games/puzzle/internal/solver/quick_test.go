package solver

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

func TestAHintWaitsLessThanATenthOfASecondForTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSolver(t, pattern.Source{})
		b := uniform(4, 4, 1)
		s.cache.sets[board.Goal(b.Size).String()] = &tableSet{ready: make(chan struct{})}

		began := time.Now()
		got, _ := s.SolveQuickly(t.Context(), b)

		if mustSolve(t, b, got.Moves); time.Since(began) == 0 || time.Since(began) >= 100*time.Millisecond {
			t.Errorf("waited %v", time.Since(began))
		}
	})
}

// BenchmarkHint gives the time that this takes.
func TestAHintSolvesTheLargestBoardWithOrWithoutTimeLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, b := newSolver(t, pattern.Source{}), uniform(10, 10, 1)
		late, cancel := context.WithCancel(t.Context())
		cancel()

		inTime, _ := s.SolveQuickly(t.Context(), b)
		hurried, _ := s.SolveQuickly(late, b)

		mustSolve(t, b, inTime.Moves)
		mustSolve(t, b, hurried.Moves)
		if len(inTime.Moves) >= len(hurried.Moves) {
			t.Errorf("%d moves in time, and %d in a hurry", len(inTime.Moves), len(hurried.Moves))
		}
	})
}
