package bot

import (
	"context"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// earlyShare is the weight of a trial's result as the cards left it, beside that after
// its feeding. The later one knows more, but a single meal can swing it.
const earlyShare = 0.25

// outcome plays the trial out, and gives what it is worth to the mover.
func (im *imagination) outcome(ctx context.Context, allowance Effort) float64 {
	if im.world.Phase != rules.Development {
		im.playOut(ctx, allowance)
		return im.result(im.mover)
	}
	limit := im.spent + allowance
	for im.trial.Phase == rules.Development && im.goesOn(ctx, limit) {
		im.playOneMove(ctx, limit)
	}
	early := im.result(im.mover)
	im.playOut(ctx, limit-im.spent)
	return earlyShare*early + (1-earlyShare)*im.result(im.mover)
}

// playOut plays every seat of the trial until the world's round is over. It stops
// short if ctx ends, or on a table so crowded that the allowance runs out.
func (im *imagination) playOut(ctx context.Context, allowance Effort) {
	for limit := im.spent + allowance; im.goesOn(ctx, limit); {
		im.playOneMove(ctx, limit)
	}
}

func (im *imagination) goesOn(ctx context.Context, limit Effort) bool {
	return im.trial.Round == im.world.Round && im.trial.Phase != rules.Over && im.spent < limit && ctx.Err() == nil
}

func (im *imagination) playOneMove(ctx context.Context, limit Effort) {
	seat := im.trial.Awaited().First()
	im.apply(seat, im.reply(ctx, seat, limit))
}
