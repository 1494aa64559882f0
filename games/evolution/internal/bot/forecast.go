package bot

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Forecaster estimates chances to win. Only Compare may be asked about a game that still has secrets.
type Forecaster struct {
	simulator
	effort     Effort
	seed       game.Seed
	leastDraws int
}

// NewForecaster makes one that spends about this effort on each question.
func NewForecaster(model *eval.Model, effort Effort) *Forecaster {
	f := &Forecaster{effort: effort, leastDraws: 2}
	f.begin(model, f.seed)
	return f
}

// NewIndependentForecaster makes a forecaster that samples other worlds than NewForecaster's,
// and enough of them to see every face of a die, even where that takes more effort.
func NewIndependentForecaster(model *eval.Model, effort Effort) *Forecaster {
	f := NewForecaster(model, effort)
	f.seed, f.leastDraws = game.Seed{2}, faces
	return f
}

// maxDraws is enough worlds to settle a chance to about a hundredth.
const maxDraws = 100 * faces

// restart makes every question meet the same luck, so that answers differ only as positions do.
func (f *Forecaster) restart() {
	f.seeds.Seed(f.seed)
	f.spent = 0
	clear(f.replyCache)
}

func (f *Forecaster) wantsMore(ctx context.Context, draws int) bool {
	return draws == 0 || ctx.Err() == nil && (draws < f.leastDraws || draws%2 != 0 || draws < maxDraws && f.spent < f.effort)
}

// RoughChances judges a table as it stands, with nothing played out.
func (f *Forecaster) RoughChances(table *rules.State) eval.BySeat {
	f.world.CopyFrom(table)
	return f.staticChances()
}

// Chances gives each seat's chance to win, knowing every hand but not the cards, plants and dice to come.
func (f *Forecaster) Chances(ctx context.Context, table *rules.State) (chances eval.BySeat) {
	f.restart()
	static := f.RoughChances(table)
	shuffler, draws := rand.New(&f.seeds), 0
	for ; f.wantsMore(ctx, draws); draws++ {
		f.world.CopyFrom(table)
		f.world.Reseed(f.nextSeed())
		shuffle(shuffler, f.world.Deck, func(a, b rules.Card) int { return slices.Compare(a[:], b[:]) })
		shuffle(shuffler, f.world.PlantDeck, cmp.Compare)
		f.branch(draws)
		f.playOut(ctx, f.effort/2)
		_, playedOut := f.evaluate()
		for seat, chance := range playedOut {
			chances[seat] += chance
		}
	}
	// Playouts are overconfident, as they know just how everybody will move.
	for seat, sum := range chances {
		chances[seat] = (sum/float32(draws) + static[seat]) / 2
	}
	return chances
}

// shuffle sorts first, so that nothing is left of the true order.
func shuffle[T any](shuffler *rand.Rand, deck []T, compare func(a, b T) int) {
	slices.SortFunc(deck, compare)
	shuffler.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
}
