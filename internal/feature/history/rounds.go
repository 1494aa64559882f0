package history

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
)

const (
	// maxWaitingScores is about 40 MB: a day of 500 players without a store. Past it, scores are dropped.
	maxWaitingScores = 250_000
	// scoresAtOnce keeps each write short, as rooms' moves wait behind it.
	scoresAtOnce = 200
	// retryScoresAfter is the pause after a failed write.
	retryScoresAfter = 2 * time.Second
)

// score is one player's part in a real-time round.
type score struct {
	player string
	playedRound
}

// scoreQueue holds scores until the store has taken them.
type scoreQueue struct {
	// added wakes the writer.
	added wait.Signal

	mu      sync.Mutex
	waiting []score
}

func (q *scoreQueue) add(scores []score) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting)+len(scores) > maxWaitingScores {
		return false
	}
	q.waiting = append(q.waiting, scores...)
	q.added.Notify()
	return true
}

// first gives the next scores to store, which stay in the queue until they are dropped.
func (q *scoreQueue) first() []score {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.waiting[:min(len(q.waiting), scoresAtOnce)]
}

func (q *scoreQueue) drop(count int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = q.waiting[count:]
}

// RoundEnded queues the scores of a real-time round. It never waits, so a tick may call it.
func (r *Recorder) RoundEnded(gameKey string, ended []realtime.Score) {
	scores := make([]score, len(ended))
	for i, s := range ended {
		scores[i] = score{s.Player.ID, playedRound{Game: gameKey, Points: s.Points, Won: s.Rank == 1 && s.Points > 0}}
		for _, seated := range s.Seated {
			scores[i].Seated = append(scores[i].Seated, span{From: seated.From.UnixMilli(), To: seated.To.UnixMilli()})
		}
	}
	if !r.scores.add(scores) {
		r.log.Error("a round's scores were dropped, as too many wait for the store", "game", gameKey)
	}
}

// writeScores stores the queue until ctx ends. It tries again after any failure.
// That is safe even if the write did go through, as a round is counted only once.
func (r *Recorder) writeScores(ctx context.Context) {
	for failing := false; ctx.Err() == nil; {
		err := r.storeScores(context.WithoutCancel(ctx))
		if err != nil && !failing {
			r.log.Error("storing the scores of rounds, which wait in memory", "error", err)
		}
		added, retry := r.scores.added, (<-chan time.Time)(nil)
		if failing = err != nil; failing {
			added, retry = nil, time.After(retryScoresAfter)
		}
		select {
		case <-ctx.Done():
		case <-added:
		case <-retry:
		}
	}
	if err := r.storeScores(context.WithoutCancel(ctx)); err != nil {
		r.log.Error("the hall stopped before the scores of some rounds could be stored", "error", err)
	}
}

func (r *Recorder) storeScores(ctx context.Context) error {
	for batch := r.scores.first(); len(batch) > 0; batch = r.scores.first() {
		if err := r.store.Write(ctx, func(tx *store.Tx) error { return countScores(tx, batch) }); err != nil {
			return err
		}
		r.scores.drop(len(batch))
	}
	return nil
}

func countScores(tx *store.Tx, scores []score) error {
	for _, s := range scores {
		// A visitor over SSH has no stored player, and so no standing.
		if err := countRound(tx, s.player, s.playedRound); err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	return nil
}
