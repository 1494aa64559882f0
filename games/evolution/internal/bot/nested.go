package bot

import (
	"context"
	"math"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// In a nested playout, the mover chooses each feeding move by playouts of its own. It costs about as
	// much as a few plain ones for each candidate, so a search nests only if it could afford so many worlds of plain ones.
	worldsToNest = 20
	// safeChance is that above which a game is not worth the extra search.
	safeChance = 0.97
)

// canAffordNesting reports whether playouts can also search the seat's later feeding moves.
// That finds meals and attacks that pay only in the right order.
func (s *Search) canAffordNesting(ctx context.Context, seat int, running candidates) bool {
	if s.world.Phase == rules.Development {
		return false
	}
	allowance := s.effort / Effort(worldsToNest*len(running))
	s.spent = 0
	s.try(seat, running[0].move, 0)
	s.playOut(ctx, allowance)
	return s.spent < allowance
}

// presort orders the candidates by two plain worlds, and forgets their results. That
// order stands if a deadline cuts off the first nested worlds, which cost far more.
func (s *Search) presort(ctx context.Context, seen *Observation, running candidates, u uncertainty) {
	if s.playWorld(ctx, seen, running, 0) && s.playWorld(ctx, seen, running, 1) {
		running.rank(u)
	}
	for i := range running {
		running[i].results, running[i].sum = running[i].results[:0], 0
	}
}

// nestedReply plays out each of the mover's replies in the trial, and indexes the best.
func (sim *simulator) nestedReply(ctx context.Context, allowance Effort) (best int) {
	if sim.nested == nil {
		sim.nested = new(simulator)
		sim.nested.begin(sim.model, game.Seed{})
		sim.nested.replyCache = sim.replyCache
	}
	p, top := sim.nested, math.Inf(-1)
	p.world.CopyFrom(&sim.trial)
	p.spent = 0
	for i := 0; i < len(sim.replies) && ctx.Err() == nil; i++ {
		sum, draws := 0.0, 1
		for draw := 0; draw < draws; draw++ {
			p.try(sim.mover, sim.replies[i], draw)
			sum += p.outcome(ctx, allowance-p.spent)
			// Two draws in a row see both results of a roll for running.
			draws = max(draws, min(2, p.dice.drawsNeeded()))
		}
		if mean := sum / float64(draws); mean > top {
			best, top = i, mean
		}
	}
	sim.spent += p.spent
	return best
}
