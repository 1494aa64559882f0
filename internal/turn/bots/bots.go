// Package bots has bots choose their moves, and the coach its advice, away from the room's goroutine.
package bots

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/turn/match"
)

// Question asks a bot for a seat's move at a decision.
type Question struct {
	Seat     game.Seat
	Decision int
	Bot      game.Bot
	// State is the true one. The bot is given only a sample of it.
	State game.State
	// Delay is the least time before the answer.
	Delay time.Duration
}

// Answer is a bot's move. It counts only if Runner.Accept says so.
type Answer struct {
	Seat     game.Seat
	Decision int
	Move     game.Move
	task     *task
}

// task is a bot at work on one question.
type task struct {
	decision int
	cancel   context.CancelFunc
}

// Runner runs one room's bots. Only the room's goroutine may call its methods.
type Runner struct {
	pool    *Pool
	log     *slog.Logger
	answer  func(Answer)
	tasks   map[game.Seat]*task
	running sync.WaitGroup
	// advising counts the requests for advice that have no answer yet.
	advising atomic.Int64
}

// NewRunner gives a runner that calls answer on a bot's own goroutine.
func NewRunner(pool *Pool, log *slog.Logger, answer func(Answer)) *Runner {
	return &Runner{pool: pool, log: log, answer: answer, tasks: map[game.Seat]*task{}}
}

// Ask has bots work on exactly these questions. It leaves those that are under way, and cancels all others.
func (r *Runner) Ask(ctx context.Context, questions []Question) {
	for seat, t := range r.tasks {
		if !slices.ContainsFunc(questions, func(q Question) bool { return q.Seat == seat && q.Decision == t.decision }) {
			r.stop(seat)
		}
	}
	for _, q := range questions {
		if r.tasks[q.Seat] == nil {
			r.start(ctx, q)
		}
	}
}

// Accept ends an answer's task, and says false if its question had been cancelled.
func (r *Runner) Accept(a Answer) bool {
	if r.tasks[a.Seat] != a.task {
		return false
	}
	r.stop(a.Seat)
	return true
}

// Busy says that some question is yet to be answered.
func (r *Runner) Busy() bool { return len(r.tasks) > 0 }

// Wait returns when every bot's goroutine has.
func (r *Runner) Wait() { r.running.Wait() }

func (r *Runner) stop(seat game.Seat) {
	r.tasks[seat].cancel()
	delete(r.tasks, seat)
}

func (r *Runner) start(ctx context.Context, q Question) {
	legal := slices.Clone(q.State.Legal(q.Seat))
	if len(legal) == 0 {
		return
	}
	q.State = q.State.Clone()
	due := time.Now().Add(q.Delay)
	ctx, cancel := context.WithCancel(ctx)
	t := &task{decision: q.Decision, cancel: cancel}
	r.tasks[q.Seat] = t

	r.running.Go(func() {
		move, err := r.choose(ctx, q, legal)
		if err != nil && ctx.Err() == nil {
			r.log.Error("bot failed, and plays at random", "seat", q.Seat, "error", err)
			move = legal[rand.N(len(legal))]
		}
		if isSecret(q, move) {
			// A second delay in one turn would give it away.
			due = time.Now()
		}
		if wait.For(ctx, time.Until(due)) {
			r.answer(Answer{Seat: q.Seat, Decision: q.Decision, Move: move, task: t})
		}
	})
}

// isSecret says that the seat alone is told of a move. It uses up the question's state.
func isSecret(q Question, move game.Move) bool {
	outcome, err := guard.Get(func() (game.Outcome, error) { return q.State.Apply(game.Play{Seat: q.Seat, Move: move}) })
	return err == nil && len(outcome.Events) > 0 && !slices.ContainsFunc(outcome.Events, func(e game.Event) bool {
		return !slices.Equal(e.Only, []game.Seat{q.Seat})
	})
}

func (r *Runner) choose(ctx context.Context, q Question, legal []game.Move) (move game.Move, err error) {
	err = r.pool.run(ctx, func(ctx context.Context) error {
		return guard.Run(func() (err error) {
			move, err = q.Bot.Choose(ctx, q.State.Sample(q.Seat, match.NewSeed()), q.Seat, match.NewSeed())
			return err
		})
	})
	if err == nil && !slices.Contains(legal, move) {
		err = fmt.Errorf("%s chose a move that is not legal", q.Bot.Name())
	}
	return move, err
}
