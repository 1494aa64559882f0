package bot

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Styles lists rivals with fixed ways, to test the levels against. The search does
// not expect them. No level was tuned against them, but for easy against novice.
func Styles() []Kind {
	return []Kind{
		styled("carnivore", plays(rules.Carnivorous), either(isAnimal, plays(
			rules.SharpVision, rules.HighBodyWeight, rules.Intellect, rules.Ambush, rules.Aggression))),
		styled("defender", either(isAnimal, isProtection)),
		styled("breeder", plays(rules.RStrategy, rules.Viviparous), isAnimal),
		{Name: "novice", New: newNovice},
	}
}

// habit picks out moves that a style likes.
type habit func(rules.Move) bool

func isAnimal(m rules.Move) bool { return m.Verb == rules.PlayAnimal }

var isProtection = plays(
	rules.Burrowing, rules.Camouflage, rules.HighBodyWeight, rules.Mimicry, rules.Poisonous, rules.Running,
	rules.Swimming, rules.Symbiosis, rules.TailLoss, rules.Flight, rules.InkCloud, rules.Shell, rules.Cnidocytes,
	rules.Herding, rules.Shy, rules.Spitting, rules.Transparent,
)

func plays(kinds ...rules.TraitKind) habit {
	return func(m rules.Move) bool { return m.Verb == rules.PlayTrait && slices.Contains(kinds, m.Trait.Kind) }
}

func either(a, b habit) habit { return func(m rules.Move) bool { return a(m) || b(m) } }

// stylist is greedy, confined to the first of its habits that it can follow.
type stylist struct {
	*greedy
	habits []habit
}

func styled(name string, habits ...habit) Kind {
	return Kind{Name: name, New: func(seed game.Seed) Player { return stylist{newGreedy(judge.Tuned(), seed), habits} }}
}

func (s stylist) Choose(ctx context.Context, sight *Sight) rules.Move {
	s.look(sight)
	for _, likes := range s.habits {
		if slices.ContainsFunc(s.moves, likes) {
			s.moves = slices.DeleteFunc(s.moves, func(m rules.Move) bool { return !likes(m) })
			break
		}
	}
	return s.best(ctx, sight.Seat)
}
