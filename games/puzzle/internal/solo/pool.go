package solo

import (
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/solver"
)

const (
	// solveLimit covers the wait for a worker too. It is enough to build the 4x4 tables on first use.
	solveLimit = 5 * time.Second
	// jobsPerWorker bounds the jobs that run or wait. One more is refused at once.
	jobsPerWorker = 16
	// jobsPerPlayer allows for a second tab, and lets no one player fill the queue.
	jobsPerPlayer = 2
)

type solveFunc func(context.Context, board.Board) (solver.Solution, error)

// pool keeps one kind of solving to a share of the processors, so that the rooms have the rest.
type pool struct {
	run     solveFunc
	workers chan struct{}

	lock     sync.Mutex
	jobs     int
	byPlayer map[string]int
}

func newPool(run solveFunc, workers int) *pool {
	return &pool{run: run, workers: make(chan struct{}, workers), byPlayer: map[string]int{}}
}

func poolSize() int { return max(1, runtime.GOMAXPROCS(0)/4) }

var errBusy = game.Refuse("solver-busy")

// solve waits for a worker. A job whose time runs out in the queue, as behind one that
// waits for tables, still gets its turn, and the solver's hurried answer.
func (p *pool) solve(ctx context.Context, player string, b board.Board) (Solution, error) {
	if !p.enter(player) {
		return Solution{}, errBusy
	}
	defer p.leave(player)
	limited, cancel := context.WithTimeout(ctx, solveLimit)
	defer cancel()
	select {
	case p.workers <- struct{}{}:
		defer func() { <-p.workers }()
	case <-ctx.Done():
		return Solution{}, errBusy
	}
	solution, err := p.run(limited, b)
	return Solution(solution), err
}

func (p *pool) enter(player string) bool {
	p.lock.Lock()
	defer p.lock.Unlock()
	if p.jobs == jobsPerWorker*cap(p.workers) || p.byPlayer[player] == jobsPerPlayer {
		return false
	}
	p.jobs++
	p.byPlayer[player]++
	return true
}

func (p *pool) leave(player string) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.jobs--
	if p.byPlayer[player]--; p.byPlayer[player] == 0 {
		delete(p.byPlayer, player)
	}
}
