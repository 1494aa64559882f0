package bot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// carelessness is about how many points easy is out by when it weighs a card.
	carelessness = 2
	// It keeps between so many animals, and within that fewer than its largest rival.
	leastAnimals, mostAnimals = 2, 3
)

// easy plays as a gentle beginner does. It looks after its own animals for this
// round, with no thought for later rounds or for spoiling a rival's, and it is not
// choosy about its cards. So its moves have a purpose, but seldom the best one.
type easy struct {
	greedy
	dice *rand.Rand
}

func newEasy(model *judge.Model, seed game.Seed) Player {
	e := new(easy)
	e.begin(model, seed)
	e.aim, e.dice = (*judge.Reading).Keeps, rand.New(&e.seeds)
	return e
}

func (e *easy) Choose(ctx context.Context, sight *Sight) rules.Move {
	e.look(sight)
	if e.world.Asking() != rules.AskTurn {
		return e.best(ctx, sight.Seat)
	}
	// A pass or a meal is always left.
	e.moves = slices.DeleteFunc(e.moves, func(m rules.Move) bool { return isPushy(&e.world, sight.Seat, m) })
	if e.world.Phase == rules.Feeding {
		return e.best(ctx, sight.Seat)
	}
	worths := e.weigh(ctx, sight.Seat)
	for i, m := range e.moves {
		if m.Verb != rules.Pass {
			worths[i] += carelessness * float32(e.dice.NormFloat64())
		}
	}
	return e.moves[judge.Best(worths)]
}

// isPushy picks out what turns a small lead into a rout: more animals draw more
// cards, a pack of carnivores eats each new rival as it is played, a parasite
// undoes a beginner's one good animal, and a plant's traits shut a rival out of its food.
func isPushy(s *rules.State, seat int, m rules.Move) bool {
	row := s.Seats[seat].Row
	switch {
	case m.Verb == rules.PlayAnimal:
		return len(row) >= min(max(largestRival(s, seat)-1, leastAnimals), mostAnimals)
	case m.A.IsPlant() && (m.Verb == rules.PlayTrait || m.Verb == rules.Attack):
		return true
	case m.Verb == rules.PlayTrait && m.Trait.Kind == rules.Carnivorous:
		return slices.ContainsFunc(row, func(animal *rules.Piece) bool { return animal.Carries(rules.Carnivorous) })
	case m.Verb == rules.PlayTrait:
		return m.Trait.Kind.Definition().Place == rules.RivalAnimal || m.Trait.Kind.Definition().Place == rules.RivalPair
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
