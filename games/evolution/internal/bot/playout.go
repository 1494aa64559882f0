package bot

import (
	"context"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// How many of instinct's favourite card plays a playout looks at. Fewer would buy more
// worlds, but foreseeing the rivals' best replies is worth more than those.
const moverFavourites, rivalFavourites = 5, 7

// instinctCost is about how many looks ahead it costs to ask instinct for its favourites.
const instinctCost = 2

// playOut plays every seat of the trial until the world's round is over. It stops
// short if ctx ends, or on a table so crowded that the allowance runs out.
func (im *imagination) playOut(ctx context.Context, allowance Effort) {
	s, limit := &im.trial, im.spent+allowance
	// What a card is worth hangs on how well the feeding is played. Two ways of
	// playing it are mixed, so that no plan rests on the blind spots of one.
	looksAhead := im.luck.draw%faces < 4
	for s.Round == im.world.Round && s.Phase != rules.Over && im.spent < limit && ctx.Err() == nil {
		seat, best := s.Awaited().First(), 0
		im.replies = judge.AppendChoices(im.replies[:0], s, seat)
		im.spent++
		switch {
		case len(im.replies) == 1:
		case s.Phase == rules.Development:
			best = im.replyWithACard(ctx, seat)
		case looksAhead && im.plans && seat == im.mover:
			best = im.plannedReply(ctx, limit-im.spent)
		case looksAhead:
			best = judge.Best(im.lookAhead(ctx, seat, im.replies))
		default:
			best = judge.Best(im.instinctOfReplies(seat))
		}
		im.apply(seat, im.replies[best])
	}
}

// replyWithACard looks ahead from a few replies only, as a hand has too many to try them all.
func (im *imagination) replyWithACard(ctx context.Context, seat int) int {
	count, instinctCounts := rivalFavourites, float32(0)
	if seat == im.mover {
		count, instinctCounts = moverFavourites, instinctWorth
	} else if len(im.replies) <= count+instinctCost {
		return judge.Best(im.lookAhead(ctx, seat, im.replies))
	}
	odds := im.instinctOfReplies(seat)
	count = min(count, len(odds))
	for i := range count {
		next := i + judge.Best(odds[i:])
		odds[i], odds[next] = odds[next], odds[i]
		im.replies[i], im.replies[next] = im.replies[next], im.replies[i]
	}
	hunches := im.lookAhead(ctx, seat, im.replies[:count])
	for i, lead := range hunches {
		hunches[i] = lookWorth*lead + instinctCounts*odds[i]
	}
	return judge.Best(hunches)
}

func (im *imagination) instinctOfReplies(seat int) []float32 {
	im.read()
	im.spent += Effort(len(im.replies))
	return im.reading.Instinct(seat, im.replies)
}

// lookAhead gives the seat's lead after each of some moves in the trial.
func (im *imagination) lookAhead(ctx context.Context, seat int, moves []rules.Move) []float32 {
	if im.scout == nil {
		im.scout = newGreedy(im.model, game.Seed{})
	}
	g := im.scout
	g.world.CopyFrom(&im.trial)
	g.moves, g.spent = moves, 0
	leads := g.weigh(ctx, seat)
	im.spent += g.spent
	return leads
}
