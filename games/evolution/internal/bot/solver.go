package bot

import (
	"context"
	"math"

	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// How many of the policy's top moves a solver tries, in a feeding that is yet to come and in one that is under way.
// Three are far more accurate than a playout, and take under half the time that all moves would.
const futureWidth, presentWidth = 3, 6

// solver searches the ways in which two players' feeding can go, by alpha-beta. Once the
// cards are down, little is hidden, and little but running is left to luck.
type solver struct {
	*simulator
	// limit is the work at which it gives up.
	limit Effort
	// path has the positions that lead to the trial. Their memory is kept for the next search.
	path  []*node
	known map[uint64]bounds
	// balance is the searches that it has finished, less those that it has given up.
	balance int
}

type node struct {
	table rules.State
	seat  int
	moves []rules.Move
}

// bounds is what is known of a position's worth to the mover.
type bounds struct{ low, high float64 }

var unbounded = bounds{math.Inf(-1), math.Inf(1)}

// solve gives what the trial is worth to the mover. If it gives up, it leaves the trial as it was.
func (v *solver) solve(ctx context.Context, allowance Effort) (worth float64, solved bool) {
	clear(v.known)
	v.limit = v.spent + allowance
	if !v.goesOn(ctx, v.limit) {
		return 0, false
	}
	dice := v.dice
	if worth = v.worth(ctx, 0, unbounded); !v.gaveUp() {
		v.balance++
		return worth, true
	}
	v.balance--
	v.trial.CopyFrom(&v.path[0].table)
	v.dice = dice
	return 0, false
}

func (v *solver) gaveUp() bool { return v.spent >= v.limit }

// worth gives what the trial is worth to the mover, if both sides do their best. An
// answer outside the window is only a bound, and one given after giving up means nothing.
func (v *solver) worth(ctx context.Context, depth int, window bounds) float64 {
	if v.trial.Round != v.world.Round || v.trial.Phase == rules.Over {
		return v.result(v.mover)
	}
	key := v.trial.Fingerprint(v.trial.Awaited().First())
	known, met := v.known[key]
	switch {
	case !met:
		known = unbounded
	case known.low >= window.high || known.low == known.high:
		return known.low
	case known.high <= window.low:
		return known.high
	}
	best := v.best(ctx, depth, window)
	if best > window.low {
		known.low = best
	}
	if best < window.high {
		known.high = best
	}
	v.known[key] = known
	return best
}

// best gives the worth to the mover of the best move for the seat that the trial awaits.
func (v *solver) best(ctx context.Context, depth int, window bounds) float64 {
	n := v.enter(depth)
	if ctx.Err() != nil {
		v.limit = 0
	}
	most, least := math.Inf(-1), math.Inf(1)
	for i := 0; i < len(n.moves) && window.low < window.high && !v.gaveUp(); i++ {
		result := v.after(ctx, depth, n.moves[i], window)
		most, least = max(most, result), min(least, result)
		if n.seat == v.mover {
			window.low = max(window.low, result)
		} else {
			window.high = min(window.high, result)
		}
	}
	if n.seat == v.mover {
		return most
	}
	return least
}

// enter keeps the trial on the path, with its top moves in the policy's order, which cuts off the most.
func (v *solver) enter(depth int) *node {
	if depth == len(v.path) {
		v.path = append(v.path, new(node))
	}
	n := v.path[depth]
	n.table.CopyFrom(&v.trial)
	n.seat = v.trial.Awaited().First()
	v.replies = withoutEquivalents(eval.AppendChoices(v.replies[:0], &v.trial, n.seat), &v.trial)
	v.spent += Effort(1 + len(v.replies))
	switch {
	case len(v.replies) == 1:
	case v.world.Phase == rules.Development:
		v.keepTop(n.seat, futureWidth)
	default:
		v.keepTop(n.seat, presentWidth)
	}
	n.moves = append(n.moves[:0], v.replies...)
	return n
}

// after gives a move's worth, which after a roll for running is the mean of both results.
func (v *solver) after(ctx context.Context, depth int, m rules.Move, window bounds) float64 {
	play := func(draw int) {
		v.trial.CopyFrom(&v.path[depth].table)
		v.dice = stratifiedDice{draw: draw}
		v.apply(v.path[depth].seat, m)
	}
	if play(0); v.dice.drawsNeeded() == 1 {
		return v.worth(ctx, depth+1, window)
	}
	first := v.worth(ctx, depth+1, unbounded)
	play(1)
	return (first + v.worth(ctx, depth+1, unbounded)) / 2
}
