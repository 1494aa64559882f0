package history

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// reviewWithin ends a review that would hold the queue up for good.
const reviewWithin = 5 * time.Minute

// postReview gives a finished game's review, or queues it and answers Pending.
func (h *History) postReview(call *router.Call, roster turn.Roster) (any, error) {
	ctx, id := call.Context(), roster.ID
	r, err := h.finished(ctx, id)
	if err != nil {
		return nil, err
	}
	if _, ok := r.rules.(game.Reviewer); !ok {
		return nil, protocol.CodeNotFound.Refuse()
	}
	if sofar, err := h.reviews.look(id); err != nil || sofar.Pending {
		return sofar, err
	}
	review, r, err := h.cachedReview(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case review != nil:
		return h.withViews(ctx, r, *review)
	}
	first := protocol.GameReview{Pending: true}
	err = h.reviews.add(id, call.Player.ID, func() (_ [][]float64, err error) {
		if err = call.Allow(limit.Reviews); err == nil {
			first.Chances, err = h.roughChances(ctx, id)
		}
		return first.Chances, err
	})
	return first, err
}

// roughChances are made at once, so that a chart does not wait for other games' reviews. A game need have none.
func (h *History) roughChances(ctx context.Context, id string) (chances [][]float64, _ error) {
	r, err := h.open(ctx, id)
	reviewer, gradual := r.rules.(game.GradualReviewer)
	if err != nil || !gradual {
		return nil, err
	}
	start, steps, err := gamelog.ReadGame(ctx, h.store, id, r.played)
	if err != nil {
		return nil, err
	}
	err = runGameCode(h.log, id, func() (err error) {
		chances, err = reviewer.RoughChances(ctx, start, steps)
		return err
	})
	return chances, err
}

// cachedReview gives a stored review with its game, or nil if one has to be made.
func (h *History) cachedReview(ctx context.Context, id string) (review *storedReview, r replay, err error) {
	if review, err = readCache[storedReview](ctx, h.store, id, cacheReview); review == nil {
		return nil, r, err
	}
	if r, err = h.open(ctx, id); err != nil || r.checkReview(review.Review) != nil {
		return nil, r, err
	}
	return review, r, nil
}

func (r replay) checkReview(review game.Review) error {
	for _, point := range review.TurningPoints {
		if point.Step < 0 || point.Step >= r.steps() || point.Seat < game.Spectator || int(point.Seat) >= len(r.Seats) {
			return fmt.Errorf("a turning point of seat %d at step %d of %d", point.Seat, point.Step, r.steps())
		}
	}
	return nil
}

// withViews adds the views that a client needs to put moves into words. They are
// not stored with the review, as their format may change.
func (h *History) withViews(ctx context.Context, r replay, review storedReview) (protocol.GameReview, error) {
	shown := protocol.GameReview{Chances: review.Chances}
	for i, point := range review.TurningPoints {
		if err := h.visit(ctx, r, point.Step, point.Step, func(_ int, state game.State) error {
			view, err := json.Marshal(state.View(point.Seat))
			shown.TurningPoints = append(shown.TurningPoints, protocol.TurningPoint{
				Step: point.Step, Seat: int(point.Seat), View: view, Played: string(point.Played), Better: string(point.Better),
				PlayedChance: point.PlayedChance, BetterChance: point.BetterChance, ScoreLoss: point.ScoreLoss,
				PlayedReasons: review.Reasons[i].Played, BetterReasons: review.Reasons[i].Better,
			})
			return err
		}); err != nil {
			return shown, err
		}
	}
	return shown, nil
}

// makeReviews rests as long as it has worked, so reviews get half of one core at most.
func (h *History) makeReviews(ctx context.Context) {
	for {
		var began time.Time
		select {
		case <-ctx.Done():
			return
		case id := <-h.reviews.waiting:
			began = time.Now()
			h.reviews.done(id, h.makeReview(ctx, id))
		}
		if !wait.For(ctx, time.Since(began)) {
			return
		}
	}
}

func (h *History) makeReview(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(ctx, reviewWithin)
	defer cancel()
	if cached, _, err := h.cachedReview(ctx, id); cached != nil || err != nil {
		return err
	}
	r, err := h.open(ctx, id)
	if err != nil {
		return err
	}
	start, steps, err := gamelog.ReadGame(ctx, h.store, id, r.played)
	if err != nil {
		return err
	}
	var review game.Review
	if err := runGameCode(h.log, id, func() (err error) {
		if gradual, ok := r.rules.(game.GradualReviewer); ok {
			review, err = gradual.ReviewGradually(ctx, start, steps, func(p game.ReviewProgress) { h.reviews.report(id, p) })
		} else {
			review, err = r.rules.(game.Reviewer).Review(ctx, start, steps)
		}
		return cmp.Or(err, r.checkReview(review))
	}); err != nil {
		return err
	}
	review.Chances = rounded(review.Chances)
	reasons, err := h.askCoach(ctx, r, review.TurningPoints)
	if err != nil {
		return err
	}
	return writeCache(ctx, h.store, id, cacheReview, storedReview{review, reasons})
}

// rounded makes a copy, as the chances that a game has reported may be on their way to a client.
func rounded(exact [][]float64) [][]float64 {
	all := make([][]float64, len(exact))
	for i, chances := range exact {
		for _, chance := range chances {
			all[i] = append(all[i], math.Round(chance*1000)/1000)
		}
	}
	return all
}
