package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// searchError is the usual error of a search's estimates, as its playouts feed greedily.
	searchError = 0.5
	// So many of a search's moves are looked at again, if they are no further than this behind its choice.
	finalistCount, finalistGap = 4, 4 * searchError
)

// master plays a game of two. It has a second look at the best moves of a Search, with each feeding
// solved in place of played out. More playouts would only repeat their mistakes.
type master struct {
	first, second *Search
	effort        Effort
}

func newMaster(model *eval.Model, effort Effort, seed game.Seed) Player {
	m := &master{first: NewSearch(model, effort, seed), effort: effort}
	m.second = NewSearch(model, effort*2/3, m.first.nextSeed())
	m.second.solver = &solver{simulator: &m.second.simulator, known: map[uint64]bounds{}}
	return m
}

func (m *master) Choose(ctx context.Context, seen *Observation) rules.Move {
	m.first.sample(seen)
	// With Continents, the solver tries too few of the moves to be trusted.
	if m.first.world.Options.Decks.Has(rules.Continents) {
		m.first.effort = m.effort
		return m.first.Choose(ctx, seen)
	}
	m.first.effort = min(m.effort, QuickEffort)
	choice := m.first.Choose(ctx, seen)
	if len(m.first.moves) == 1 || ctx.Err() != nil {
		return choice
	}
	if chance := m.first.staticChances()[seen.Seat]; chance > safeChance || chance < 1-safeChance {
		return choice
	}
	clear(m.second.replyCache)
	m.second.uncertainty, m.second.solver.balance = uncertainty{searchError, m.first.uncertainty.spread}, 0
	return m.second.race(ctx, seen, m.finalists(choice))
}

// finalists gives the first search's choice and its closest rivals, with what it made of them as their priors.
func (m *master) finalists(choice rules.Move) candidates {
	weighed := m.first.shortlisted()
	chosen := &weighed[slices.IndexFunc(weighed, func(c candidate) bool { return c.move == choice })]
	finalists := candidates{{move: choice}}
	for i := range weighed {
		if gap := max(0, weighed[i].behind(chosen, m.first.uncertainty)); gap < finalistGap && weighed[i].move != choice {
			finalists = append(finalists, candidate{move: weighed[i].move, prior: -gap, worth: -gap})
		}
	}
	finalists.sort()
	return finalists[:min(len(finalists), finalistCount)]
}
