package bot

import (
	"context"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// novice stands in for someone who has just learned the rules, to measure easy
// against. It has a few rules of thumb and no model, and otherwise picks at random.
type novice struct {
	rng   *rand.Rand
	world rules.State
}

func newNovice(seed game.Seed) Player { return &novice{rng: rand.New(rand.NewChaCha8(seed))} }

func (n *novice) Choose(_ context.Context, seen *Observation) rules.Move {
	seen.Sample(&n.world, game.Seed{})
	moves := eval.AppendChoices(nil, &n.world, seen.Seat)
	appeal := make([]float32, len(moves))
	for i, m := range moves {
		appeal[i] = float32(n.ruleOfThumb(seen.Seat, m)) + n.rng.Float32()
	}
	return moves[eval.Best(appeal)]
}

func (n *novice) ruleOfThumb(seat int, m rules.Move) int {
	const (
		never = iota
		lastResort
		fine
		good
		first
	)
	const enoughAnimals, bigAppetite = 3, 2
	actor, target := n.world.Piece(m.A), n.world.Piece(m.B)
	eats := m.Verb == rules.Feed || m.Verb == rules.Scavenge
	switch {
	case m.Verb == rules.Pass:
		return lastResort
	case m.Verb == rules.PlayAnimal && len(n.world.Seats[seat].Row) < enoughAnimals:
		return first
	case m.Verb == rules.PlayTrait && actor.Owner == seat && m.Trait.Kind.Definition().Need > 0 && actor.Need() >= bigAppetite:
		return never
	case m.Verb == rules.PlayTrait:
		return good
	case m.Verb == rules.Attack && (target.Owner == seat || target.Has(rules.Poisonous)):
		return never
	case m.Verb == rules.Attack, eats && actor.Need()-actor.Food == 1:
		return first
	case eats && !actor.Fed(), m.Verb == rules.DecideAmbush && m.Yes:
		return good
	case m.Verb == rules.Migrate:
		return never
	}
	return fine
}
