package bot

import (
	"context"
	"math"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Effort is a budget of work, counted in the animals and moves that are
// looked at. Unlike time, it gives the same answer on a busy machine.
type Effort int

// A search samples no more worlds for a move once it has spent so much. Most take far less.
const (
	// QuickEffort makes the moves of a base game for four average about 20 ms of CPU.
	QuickEffort Effort = 600_000
	// LiveEffort is for a game with people, who are kept waiting longer than this anyway.
	LiveEffort = 5 * QuickEffort
)

const (
	shortlistSize = 12
	// gainForFullEffort is the gain that a move would have to promise, to be given the whole effort.
	gainForFullEffort = 0.75
	// Results spread most in an even game. Once it is decided, or the cards are down
	// and the food is known, little is left to chance.
	developmentSpread, feedingSpread, decidedSpread = 2.5, 1.0, 0.4
)

// Search is the hard bot. It plays its most promising moves out in many sampled
// worlds, the same ones for each, for as long as that may change its mind.
type Search struct {
	greedy
	effort      Effort
	pool        candidates
	uncertainty uncertainty
}

// NewSearch makes a search with a budget for each move.
func NewSearch(model *eval.Model, effort Effort, seed game.Seed) *Search {
	s := &Search{effort: effort}
	s.begin(model, seed)
	return s
}

// Choose implements Player.
func (s *Search) Choose(ctx context.Context, seen *Observation) rules.Move {
	s.listChoices(seen)
	s.nests = false
	clear(s.replyCache)
	if s.moves = withoutEquivalents(s.moves, &s.world); len(s.moves) == 1 {
		return s.moves[0]
	}
	running, chance := s.shortlist(ctx, seen.Seat), float64(s.staticChances()[seen.Seat])
	s.uncertainty = uncertainty{shortlistError, s.spread(chance)}
	nests := chance < safeChance && s.canAffordNesting(ctx, seen.Seat, running)
	if nests {
		s.presort(ctx, seen, running, s.uncertainty)
	}
	s.nests = nests
	return s.race(ctx, seen, running)
}

// race plays the candidates out in world after world, until one is left or the effort is spent.
func (s *Search) race(ctx context.Context, seen *Observation, running candidates) rules.Move {
	s.spent = 0
	var spentOnEach float64
	for draw := 0; len(running) > 1 && s.spent < s.effort; draw += 2 {
		before := s.spent
		// Two draws in a row see both results of a roll for running.
		if !s.playWorld(ctx, seen, running, draw) || !s.playWorld(ctx, seen, running, draw+1) {
			break
		}
		spentOnEach += float64(s.spent-before) / float64(len(running))
		running.rank(s.uncertainty)
		running = running.contenders(s.uncertainty, gainForFullEffort*spentOnEach/float64(s.effort))
		if s.solver != nil && s.solver.balance < 0 {
			break // the table is too crowded for the solver
		}
	}
	return running[0].move
}

// spread is how far two moves' results may differ in a world.
func (s *Search) spread(chance float64) float64 {
	if s.world.Phase != rules.Development {
		return feedingSpread
	}
	chance = withSkillAdvantage(chance, len(s.world.Deck))
	return max(developmentSpread*2*math.Sqrt(chance*(1-chance)), decidedSpread)
}

// shortlist ranks the moves by the policy and a look one move ahead, and keeps the best.
func (s *Search) shortlist(ctx context.Context, seat int) candidates {
	leads := s.weigh(ctx, seat)
	s.pool = slices.Grow(s.pool[:0], len(s.moves))[:len(s.moves)]
	for i, logOdds := range s.policy(seat) {
		worth := float64(prior(leads[i], logOdds))
		s.pool[i] = candidate{move: s.moves[i], prior: worth, worth: worth, results: s.pool[i].results[:0]}
	}
	s.pool.sort()
	return s.shortlisted()
}

func (s *Search) shortlisted() candidates { return s.pool[:min(len(s.pool), shortlistSize)] }

// playWorld plays each candidate out in one more world. If ctx ends meanwhile,
// the world counts for none of them.
func (s *Search) playWorld(ctx context.Context, seen *Observation, running candidates, draw int) (finished bool) {
	s.sample(seen)
	var results [shortlistSize]float64
	for i := range running {
		s.try(seen.Seat, running[i].move, draw)
		results[i] = s.outcome(ctx, s.effort/Effort(2*len(running)))
		if ctx.Err() != nil {
			return false
		}
	}
	for i := range running {
		running[i].note(results[i])
	}
	return true
}
