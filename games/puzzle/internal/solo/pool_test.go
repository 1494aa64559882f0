package solo

import (
	"context"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/solver"
)

func TestThePoolBoundsWorkersQueueAndTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const workers = 2
		var running atomic.Int32
		p := newPool(func(ctx context.Context, _ board.Board) (solver.Solution, error) {
			running.Add(1)
			defer running.Add(-1)
			<-ctx.Done()
			return solver.Solution{}, nil
		}, workers)
		solve := func(player string) error {
			_, err := p.solve(t.Context(), player, board.Board{})
			return err
		}

		began := time.Now()
		var jobs sync.WaitGroup
		for player := range workers * jobsPerWorker {
			jobs.Go(func() {
				if err := solve(strconv.Itoa(player)); err != nil {
					t.Errorf("a job that waited its whole time: %v", err)
				}
			})
		}
		synctest.Wait()
		wantRefusal(t, solve("one more"), "solver-busy")
		if running.Load() != workers || time.Since(began) > 0 {
			t.Errorf("%d are running, and the refusal took %v", running.Load(), time.Since(began))
		}
		if jobs.Wait(); time.Since(began) != solveLimit {
			t.Errorf("the queue took %v to clear", time.Since(began))
		}
		if err := solve("one more"); err != nil {
			t.Error(err)
		}
	})
}
