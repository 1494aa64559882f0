package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// How many of the policy's top moves a reply looks ahead from. Fewer would buy more
// worlds, but foreseeing the best replies is worth more than those, in feeding above all.
const moverTop, rivalTop, feedingTop = 4, 5, 8

const (
	// policyCost is about how many looks ahead it costs to ask the policy for its top moves.
	policyCost = 2
	// lookAheadDraws is enough dice to rank replies by: 99 times in 100, six rank the same one first.
	lookAheadDraws = 2
)

// strategy is how a seat of a trial chooses its move.
type strategy uint8

const (
	byPolicy strategy = iota
	byLookAhead
	// byPrior adds the policy to the look ahead, as a search's shortlist does.
	byPrior
	byPlayout
)

// replyKey is a position that is met with some strategy. Playouts come to the same ones again
// and again, by other orders of the same moves and in worlds that differ only in the cards.
type replyKey struct {
	position uint64
	strategy strategy
}

// reply is the move of the seat that the trial awaits.
func (sim *simulator) reply(ctx context.Context, seat int, limit Effort) rules.Move {
	sim.replies = eval.AppendChoices(sim.replies[:0], &sim.trial, seat)
	sim.spent += Effort(1 + len(sim.replies))
	if len(sim.replies) == 1 {
		return sim.replies[0]
	}
	now := replyKey{sim.trial.Fingerprint(seat), sim.strategyOf(seat)}
	if m, met := sim.replyCache[now]; met && slices.Contains(sim.replies, m) {
		return m
	}
	m := sim.newReply(ctx, seat, now.strategy, limit)
	// A reply that was cut short is not worth keeping.
	if sim.spent < limit {
		sim.replyCache[now] = m
	}
	return m
}

func (sim *simulator) strategyOf(seat int) strategy {
	switch isMover := seat == sim.mover; {
	case isMover && sim.trial.Phase == rules.Development:
		return byPrior
	case isMover && sim.nests:
		return byPlayout
	case !isMover && sim.trial.Phase != rules.Development && sim.dice.rivalsUsePolicy():
		return byPolicy
	}
	return byLookAhead
}

func (sim *simulator) newReply(ctx context.Context, seat int, how strategy, limit Effort) rules.Move {
	var best int
	switch sim.replies = withoutEquivalents(sim.replies, &sim.trial); {
	case len(sim.replies) == 1:
	case how == byPolicy:
		best = eval.Best(sim.policyOfReplies(seat))
	case how == byPlayout:
		best = sim.nestedReply(ctx, limit-sim.spent)
	case how == byPrior:
		logOdds := sim.keepTop(seat, moverTop)
		priors := sim.lookAhead(ctx, seat)
		for i, lead := range priors {
			priors[i] = prior(lead, logOdds[i])
		}
		best = eval.Best(priors)
	default:
		count := feedingTop
		if sim.trial.Phase == rules.Development {
			count = rivalTop
		}
		if len(sim.replies) > count+policyCost {
			sim.keepTop(seat, count)
		}
		best = eval.Best(sim.lookAhead(ctx, seat))
	}
	return sim.replies[best]
}

// keepTop cuts the replies down to those that the policy ranks highest, and gives their log odds.
func (sim *simulator) keepTop(seat, count int) []float32 {
	logOdds := sim.policyOfReplies(seat)
	count = min(count, len(logOdds))
	for i := range count {
		next := i + eval.Best(logOdds[i:])
		logOdds[i], logOdds[next] = logOdds[next], logOdds[i]
		sim.replies[i], sim.replies[next] = sim.replies[next], sim.replies[i]
	}
	sim.replies = sim.replies[:count]
	return logOdds[:count]
}

func (sim *simulator) policyOfReplies(seat int) []float32 {
	sim.prepareEvaluation()
	sim.spent += Effort(len(sim.replies))
	return sim.evaluation.Policy(seat, sim.replies)
}

// lookAhead gives the seat's lead after each of the replies.
func (sim *simulator) lookAhead(ctx context.Context, seat int) []float32 {
	if sim.lookAheadBot == nil {
		sim.lookAheadBot = newGreedy(sim.model, game.Seed{})
		sim.lookAheadBot.mostDraws = lookAheadDraws
	}
	g := sim.lookAheadBot
	g.world.CopyFrom(&sim.trial)
	g.moves, g.spent = sim.replies, 0
	leads := g.weigh(ctx, seat)
	sim.spent += g.spent
	return leads
}
