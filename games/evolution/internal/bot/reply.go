package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// How many of instinct's favourites a reply looks ahead from. Fewer would buy more
// worlds, but foreseeing the best replies is worth more than those, in feeding above all.
const moverFavourites, rivalFavourites, feedingFavourites = 4, 5, 8

const (
	// instinctCost is about how many looks ahead it costs to ask instinct for its favourites.
	instinctCost = 2
	// scoutDraws is enough dice to rank replies by: 99 times in 100, six rank the same one first.
	scoutDraws = 2
)

// manner is how a seat of a trial chooses its move.
type manner uint8

const (
	byInstinct manner = iota
	byLook
	// byHunch adds instinct to the look, as a search's shortlist does.
	byHunch
	byPlan
)

// occasion is a position that is met in some manner. Playouts come to the same ones again
// and again, by other orders of the same moves and in worlds that differ only in the cards.
type occasion struct {
	position uint64
	manner   manner
}

// reply is the move of the seat that the trial awaits.
func (im *imagination) reply(ctx context.Context, seat int, limit Effort) rules.Move {
	im.replies = judge.AppendChoices(im.replies[:0], &im.trial, seat)
	im.spent += Effort(1 + len(im.replies))
	if len(im.replies) == 1 {
		return im.replies[0]
	}
	now := occasion{im.trial.Fingerprint(seat), im.mannerOf(seat)}
	if m, met := im.replied[now]; met && slices.Contains(im.replies, m) {
		return m
	}
	m := im.newReply(ctx, seat, now.manner, limit)
	// A plan that ran out of allowance is not worth keeping.
	if im.spent < limit {
		im.replied[now] = m
	}
	return m
}

func (im *imagination) mannerOf(seat int) manner {
	switch isMover := seat == im.mover; {
	case isMover && im.trial.Phase == rules.Development:
		return byHunch
	case isMover && im.plans:
		return byPlan
	case !isMover && im.trial.Phase != rules.Development && im.luck.rivalsStray():
		return byInstinct
	}
	return byLook
}

func (im *imagination) newReply(ctx context.Context, seat int, how manner, limit Effort) rules.Move {
	var best int
	switch im.replies = withoutTwins(im.replies, &im.trial); {
	case len(im.replies) == 1:
	case how == byInstinct:
		best = judge.Best(im.instinctOfReplies(seat))
	case how == byPlan:
		best = im.plannedReply(ctx, limit-im.spent)
	case how == byHunch:
		odds := im.keepFavourites(seat, moverFavourites)
		hunches := im.lookAhead(ctx, seat)
		for i, lead := range hunches {
			hunches[i] = hunch(lead, odds[i])
		}
		best = judge.Best(hunches)
	default:
		count := feedingFavourites
		if im.trial.Phase == rules.Development {
			count = rivalFavourites
		}
		if len(im.replies) > count+instinctCost {
			im.keepFavourites(seat, count)
		}
		best = judge.Best(im.lookAhead(ctx, seat))
	}
	return im.replies[best]
}

// keepFavourites cuts the replies down to those that instinct likes best, and gives their log odds.
func (im *imagination) keepFavourites(seat, count int) []float32 {
	odds := im.instinctOfReplies(seat)
	count = min(count, len(odds))
	for i := range count {
		next := i + judge.Best(odds[i:])
		odds[i], odds[next] = odds[next], odds[i]
		im.replies[i], im.replies[next] = im.replies[next], im.replies[i]
	}
	im.replies = im.replies[:count]
	return odds[:count]
}

func (im *imagination) instinctOfReplies(seat int) []float32 {
	im.read()
	im.spent += Effort(len(im.replies))
	return im.reading.Instinct(seat, im.replies)
}

// lookAhead gives the seat's lead after each of the replies.
func (im *imagination) lookAhead(ctx context.Context, seat int) []float32 {
	if im.scout == nil {
		im.scout = newGreedy(im.model, game.Seed{})
		im.scout.mostDraws = scoutDraws
	}
	g := im.scout
	g.world.CopyFrom(&im.trial)
	g.moves, g.spent = im.replies, 0
	leads := g.weigh(ctx, seat)
	im.spent += g.spent
	return leads
}
