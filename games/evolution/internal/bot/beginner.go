package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// cardNoise is a beginner's usual error, in points, when it weighs a card.
	cardNoise = 2
	// It keeps between so many animals, and within that fewer than its largest rival.
	leastAnimals, mostAnimals = 2, 3
)

// beginner has in mind, for most moves, only its own animals and this round. It overlooks later
// rounds and what would spoil a rival's, and it is not choosy about its cards. So its moves have
// a purpose, but seldom the best one.
type beginner struct {
	greedy
	// attention is the share of moves at which it sees the whole table, as greedy does.
	attention float64
	rng       *rand.Rand
}

func newBeginner(model *eval.Model, attention float64, seed game.Seed) Player {
	b := &beginner{attention: attention}
	b.begin(model, seed)
	b.rng = rand.New(&b.seeds)
	return b
}

func (b *beginner) Choose(ctx context.Context, seen *Observation) rules.Move {
	b.listChoices(seen)
	b.moves = withoutAbsurd(b.moves, &b.world, seen.Seat)
	if b.rng.Float64() < b.attention {
		b.aim = lead
		return b.best(ctx, seen.Seat)
	}
	b.aim = (*eval.Evaluation).ExpectedPoints
	if b.world.Asking() != rules.AskTurn {
		return b.best(ctx, seen.Seat)
	}
	// A pass, a meal, a hungry carnivore's attack or a first animal is always left.
	b.moves = slices.DeleteFunc(b.moves, func(m rules.Move) bool { return isAggressive(&b.world, seen.Seat, m) })
	if b.world.Phase == rules.Feeding {
		return b.best(ctx, seen.Seat)
	}
	worths := b.weigh(ctx, seen.Seat)
	for i, m := range b.moves {
		if m.Verb != rules.Pass {
			worths[i] += cardNoise * float32(b.rng.NormFloat64())
		}
	}
	return b.moves[eval.Best(worths)]
}

// isAggressive picks out what turns a small lead into a rout: more animals draw more
// cards, a pack of carnivores eats each new rival as it is played, a parasite
// undoes a beginner's one good animal, and a plant's traits shut a rival out of its food.
func isAggressive(s *rules.State, seat int, m rules.Move) bool {
	row := s.Seats[seat].Row
	switch {
	case m.Verb == rules.PlayAnimal:
		return len(row) >= min(max(largestRival(s, seat)-1, leastAnimals), mostAnimals)
	case m.A.IsPlant() && (m.Verb == rules.PlayTrait || m.Verb == rules.Attack):
		return true
	case m.Verb == rules.PlayTrait && m.Trait.Kind == rules.Carnivorous:
		return slices.ContainsFunc(row, func(animal *rules.Piece) bool { return animal.Carries(rules.Carnivorous) })
	case m.Verb == rules.PlayTrait:
		return m.Trait.Kind.Definition().Place.OnRival()
	case m.Verb == rules.Attack:
		return s.Piece(m.A).Fed() || s.Piece(m.B).Owner == seat
	}
	return false
}

func largestRival(s *rules.State, seat int) (animals int) {
	for i := range s.Seats {
		if i != seat {
			animals = max(animals, len(s.Seats[i].Row))
		}
	}
	return animals
}
