package bot

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Forecaster estimates chances in a game that is over, and so has no secrets left.
type Forecaster struct {
	imagination
	effort Effort
}

// NewForecaster makes one that spends about this effort on each question.
func NewForecaster(model *judge.Model, effort Effort) *Forecaster {
	f := &Forecaster{effort: effort}
	f.begin(model, game.Seed{})
	return f
}

// maxDraws is enough worlds to settle a chance to about a hundredth.
const maxDraws = 100 * faces

// restart makes every question meet the same luck, so that answers differ only as positions do.
func (f *Forecaster) restart() {
	f.seeds.Seed(game.Seed{})
	f.spent = 0
	clear(f.replied)
}

func (f *Forecaster) wantsMore(ctx context.Context, draws int) bool {
	return draws == 0 || ctx.Err() == nil && (draws%2 != 0 || draws < maxDraws && f.spent < f.effort)
}

// Chances gives each seat's chance to win, knowing every hand but not the cards and dice to come.
func (f *Forecaster) Chances(ctx context.Context, table *rules.State) (chances judge.BySeat) {
	f.restart()
	f.world.CopyFrom(table)
	atAGlance := f.chancesAtAGlance()
	shuffler, draws := rand.New(&f.seeds), 0
	for ; f.wantsMore(ctx, draws); draws++ {
		f.world.CopyFrom(table)
		f.world.Reseed(f.nextSeed())
		deck := f.world.Deck
		shuffler.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		f.branch(draws)
		f.playOut(ctx, f.effort/2)
		_, playedOut := f.verdict()
		for seat, chance := range playedOut {
			chances[seat] += chance
		}
	}
	// Playing out is too sure of itself, as it knows just how everybody will move.
	for seat, sum := range chances {
		chances[seat] = (sum/float32(draws) + atAGlance[seat]) / 2
	}
	return chances
}

// Comparison is a seat's chance to win after each of two moves.
type Comparison struct {
	First, Second float64
	// Error is the standard error of their difference.
	Error float64
}

// Compare judges two moves by what the seat could see when it chose.
func (f *Forecaster) Compare(ctx context.Context, sight *Sight, first, second rules.Move) Comparison {
	f.restart()
	var sums [2]float64
	squares, draws := 0.0, 0
	for ; f.wantsMore(ctx, draws); draws++ {
		f.imagine(sight)
		var results [2]float64
		for i, m := range [...]rules.Move{first, second} {
			f.try(sight.Seat, m, draws)
			f.playOut(ctx, f.effort/4)
			_, chances := f.verdict()
			results[i] = float64(chances[sight.Seat])
			sums[i] += results[i]
		}
		squares += (results[0] - results[1]) * (results[0] - results[1])
	}
	n := float64(draws)
	gap := (sums[0] - sums[1]) / n
	return Comparison{sums[0] / n, sums[1] / n, math.Sqrt(max(squares/n-gap*gap, 0) / max(n-1, 1))}
}
