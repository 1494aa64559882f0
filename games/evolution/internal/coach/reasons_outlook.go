package coach

import (
	"context"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// A round is played out so many times. Fewer than a die has faces would say little.
	mostWorlds, leastWorlds = 3 * dieFaces, dieFaces
	// significantShare is the share of worlds by which an animal's deaths must differ between two moves.
	significantShare = 0.4
)

// noteOutlook finds the animals whose survival in this round depends on the choice. It explains
// moves that leave the table looking alike, and differ only in what they allow later.
func noteOutlook(ctx context.Context, trials []*trial, effort bot.Effort) {
	if len(trials) < 2 || effort == 0 {
		return
	}
	var seen bot.Observation
	seen.Observe(trials[0].before, trials[0].seat)
	moves := make([]rules.Move, len(trials))
	for i, t := range trials {
		if moves[i] = t.move; !slices.Contains(seen.Legal, t.move) {
			return
		}
	}
	ends, worlds := bot.NewIndependentForecaster(eval.Tuned(), effort).PlayRoundOut(ctx, &seen, moves, mostWorlds)
	if worlds < leastWorlds {
		return
	}
	noteDeathCounts(trials, ends, worlds)
	fewest := slices.MinFunc(ends, func(a, b bot.RoundEnds) int { return a.NewHands - b.NewHands }).NewHands
	for i, t := range trials {
		if times := ends[i].NewHands; isSignificant(times-fewest, worlds) {
			t.addFor(Reason{Kind: "newHand", Times: times, Trials: worlds})
		}
	}
}

func isSignificant(gap, worlds int) bool { return float64(gap) >= significantShare*float64(worlds) }

func noteDeathCounts(trials []*trial, ends []bot.RoundEnds, worlds int) {
	table := trials[0].before
	// rivalLosses are the points that the rivals lost after each move, over all the worlds.
	rivalLosses := make([]int, len(trials))
	for _, animal := range except(animals(table), table.Seats[trials[0].seat].Row) {
		for i := range trials {
			rivalLosses[i] += ends[i].Deaths[animal.ID].Times * pointsAtStake(table, animal)
		}
	}
	for _, animal := range mostPointsFirst(table, animals(table)) {
		counts := make([]int, len(trials))
		for i := range trials {
			counts[i] = ends[i].Deaths[animal.ID].Times
		}
		for i, t := range trials {
			// One rival's animal that dies in place of another is no gain.
			if t.owns(animal) || rivalLosses[i] >= slices.Min(rivalLosses)+worlds {
				t.noteDeathRate(animal, ends[i].Deaths[animal.ID], counts, worlds)
			}
		}
	}
}

// noteDeathRate sets how often an animal died after this move against how often it did after each.
func (t *trial) noteDeathRate(animal *rules.Piece, deaths bot.Deaths, counts []int, worlds int) {
	died := deaths.Times
	r := Reason{Piece: animal.ID.String(), Amount: pointsAtStake(t.before, animal), Times: died, Trials: worlds}
	if now := t.after.Piece(animal.ID); now != nil && t.before.Phase == rules.Development {
		r.Amount = pointsAtStake(t.after, now)
	}
	switch own, oftener := t.owns(animal), isSignificant(died-slices.Min(counts), worlds); {
	case t.isOutcomeTold(animal):
	case own && oftener:
		r.Kind, r.Cause = "oftenLost", deaths.Cause
		t.addAgainst(r)
	case own && isSignificant(slices.Max(counts)-died, worlds) && !t.says("fed", animal):
		r.Kind, r.Times = "oftenKept", worlds-died
		t.addFor(r)
	case !own && oftener:
		r.Kind, r.Cause = "oftenKilled", deaths.Cause
		t.addFor(r)
	}
}

// isOutcomeTold reports whether a reason already says what becomes of an animal.
func (t *trial) isOutcomeTold(animal *rules.Piece) bool {
	return t.certain && (t.endsFeeding() || !t.lives(animal) || t.after.Piece(animal.ID).Is(rules.Poisoned))
}
