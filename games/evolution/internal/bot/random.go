package bot

import (
	"context"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// random picks evenly among the legal moves.
type random struct{ rng *rand.Rand }

func newRandom(seed game.Seed) Player { return random{rand.New(rand.NewChaCha8(seed))} }

func (r random) Choose(_ context.Context, seen *Observation) rules.Move {
	return seen.Legal[r.rng.IntN(len(seen.Legal))]
}
