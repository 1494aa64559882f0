package bot

import (
	"context"
	"math"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Effort is a budget for thought, counted in the animals and moves that are
// looked at. Unlike time, it gives the same answer on a busy machine.
type Effort int

// A search imagines no more worlds for a move once it has spent so much. Most take far less.
const (
	// QuickEffort makes the moves of a base game for four average about 20 ms of CPU.
	QuickEffort Effort = 600_000
	// LiveEffort is for a game with people, who are kept waiting longer than this anyway.
	LiveEffort = 5 * QuickEffort
)

const (
	shortlistSize = 12
	// stake is the gain that a move would have to promise, to be given the whole effort.
	stake = 0.75
	// Upsets are greatest in an even game. Once it is decided, or the cards are down
	// and the food is known, little is left to chance.
	developmentUpset, feedingUpset, decidedUpset = 2.5, 1.0, 0.4
)

// Search is the hard bot. It plays its most promising moves out in many imagined
// worlds, the same ones for each, for as long as that may change its mind.
type Search struct {
	greedy
	effort Effort
	pool   field
}

// NewSearch makes a search with a budget for each move.
func NewSearch(model *judge.Model, effort Effort, seed game.Seed) *Search {
	s := &Search{effort: effort}
	s.begin(model, seed)
	return s
}

// Choose implements Player.
func (s *Search) Choose(ctx context.Context, sight *Sight) rules.Move {
	s.look(sight)
	s.plans = false
	clear(s.replied)
	if s.moves = withoutTwins(s.moves, &s.world); len(s.moves) == 1 {
		return s.moves[0]
	}
	running, chance := s.shortlist(ctx, sight.Seat), float64(s.chancesAtAGlance()[sight.Seat])
	upset := s.upset(chance)
	plans := chance < safeChance && s.canAffordPlans(ctx, sight.Seat, running)
	if plans {
		s.rehearse(ctx, sight, running, upset)
	}
	s.spent, s.plans = 0, plans
	var spentOnEach float64
	for draw := 0; len(running) > 1 && s.spent < s.effort; draw += 2 {
		before := s.spent
		// Two draws in a row see both ends of a chase.
		if !s.playWorld(ctx, sight, running, draw) || !s.playWorld(ctx, sight, running, draw+1) {
			break
		}
		spentOnEach += float64(s.spent-before) / float64(len(running))
		running.rank(upset)
		running = running.contenders(upset, stake*spentOnEach/float64(s.effort))
	}
	return running[0].move
}

// upset is how far two moves' results may differ in a world.
func (s *Search) upset(chance float64) float64 {
	if s.world.Phase != rules.Development {
		return feedingUpset
	}
	chance = withEdge(chance, len(s.world.Deck))
	return max(developmentUpset*2*math.Sqrt(chance*(1-chance)), decidedUpset)
}

// shortlist ranks the moves by instinct and a look one move ahead, and keeps the best.
func (s *Search) shortlist(ctx context.Context, seat int) field {
	leads := s.weigh(ctx, seat)
	s.pool = slices.Grow(s.pool[:0], len(s.moves))[:len(s.moves)]
	for i, logOdds := range s.instinct(seat) {
		worth := float64(hunch(leads[i], logOdds))
		s.pool[i] = candidate{move: s.moves[i], hunch: worth, worth: worth, results: s.pool[i].results[:0]}
	}
	s.pool.sort()
	return s.pool[:min(len(s.pool), shortlistSize)]
}

// playWorld plays each candidate out in one more world. If ctx ends meanwhile,
// the world counts for none of them.
func (s *Search) playWorld(ctx context.Context, sight *Sight, running field, draw int) (finished bool) {
	s.imagine(sight)
	var results [shortlistSize]float64
	for i := range running {
		s.try(sight.Seat, running[i].move, draw)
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
