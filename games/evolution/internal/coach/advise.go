package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// UsualEffort is about a sixth of a second of CPU.
const UsualEffort bot.Effort = 800_000

const (
	maxSuggestions = 3
	// searchTrust is the chance by which another move must look better, to go ahead of the search's own.
	searchTrust = 0.04
)

// Advise gives the best few moves of a seat. Half of the effort goes to finding them, and half to their chances.
func Advise(ctx context.Context, table *rules.State, seat int, effort bot.Effort) []game.Suggestion {
	var seen bot.Observation
	if seen.Observe(table, seat); len(seen.Legal) == 0 {
		return nil
	}
	moves := distinct(bot.NewSearch(eval.Tuned(), effort/2, game.Seed{1}).Rank(ctx, &seen))
	prospects := bot.NewIndependentForecaster(eval.Tuned(), effort/2).Compare(ctx, &seen, moves...)

	order, worths := make([]int, len(moves)), make([]float64, len(moves))
	for i, p := range prospects {
		order[i], worths[i] = i, p.Worth()
	}
	worths[0] += searchTrust
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(worths[b], worths[a]) })

	suggestions, best := make([]game.Suggestion, len(moves)), prospects[order[0]]
	for place, i := range order {
		suggestions[place] = game.Suggestion{
			Move: game.Move(moves[i].String()), Chance: prospects[i].Chance.Mean,
			ScoreLoss: math.Round(max(0, best.Lead.Mean-prospects[i].Lead.Mean)),
		}
	}
	evenOutChances(suggestions)
	return suggestions
}

// distinct keeps the first few moves that differ in more than the card that they spend.
func distinct(ranked []rules.Move) (kept []rules.Move) {
	for _, m := range ranked {
		if len(kept) < maxSuggestions && !slices.ContainsFunc(kept, func(other rules.Move) bool { return alike(m, other) }) {
			kept = append(kept, m)
		}
	}
	return kept
}

// evenOutChances gives moves whose chances run against their order the mean of those chances: the two estimates
// disagree only where the moves are too close to tell apart.
func evenOutChances(suggestions []game.Suggestion) {
	for end := 1; end < len(suggestions); end++ {
		sum := suggestions[end].Chance
		for start := end - 1; start >= 0 && suggestions[start].Chance < suggestions[end].Chance; start-- {
			sum += suggestions[start].Chance
			for i := start; i <= end; i++ {
				suggestions[i].Chance = sum / float64(end-start+1)
			}
		}
	}
}
