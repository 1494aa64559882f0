package coach

import (
	"cmp"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// filter lists the pieces that a condition holds for.
func filter(pieces []*rules.Piece, holds func(*rules.Piece) bool) []*rules.Piece {
	return slices.DeleteFunc(slices.Clone(pieces), func(p *rules.Piece) bool { return !holds(p) })
}

// except lists the pieces that are not among those of another position.
func except(pieces, others []*rules.Piece) []*rules.Piece {
	return filter(pieces, func(p *rules.Piece) bool {
		return !slices.ContainsFunc(others, func(other *rules.Piece) bool { return other.ID == p.ID })
	})
}

func animals(s *rules.State) []*rules.Piece { return slices.Collect(s.Animals()) }

// mostPointsFirst sorts animals by their points.
func mostPointsFirst(s *rules.State, animals []*rules.Piece) []*rules.Piece {
	return slices.SortedStableFunc(slices.Values(animals), func(a, b *rules.Piece) int { return cmp.Compare(pointsAtStake(s, b), pointsAtStake(s, a)) })
}

// pointsAtStake is the points that would go with an animal, whichever end of a pair it is.
func pointsAtStake(s *rules.State, animal *rules.Piece) int {
	points := s.Points(animal, true)
	for _, t := range animal.Traits {
		if t.Partner > animal.ID {
			points += t.Kind.Definition().Points()
		}
	}
	return points
}

// canHunt ignores, in development, a hungry partner in a symbiosis, as that will have eaten in time.
func canHunt(s *rules.State, p *rules.Piece) bool {
	return p != nil && (s.CanHunt(p) || s.Phase == rules.Development && p.Has(rules.Carnivorous))
}

func hunters(s *rules.State) []*rules.Piece {
	return filter(append(animals(s), s.Plants...), func(p *rules.Piece) bool { return canHunt(s, p) })
}

// threatens leaves out an owner's own animals. Any seat may set a plant on any animal.
func threatens(s *rules.State, hunter, prey *rules.Piece) bool {
	return (hunter.ID.IsPlant() || hunter.Owner != prey.Owner) && canHunt(s, hunter) && s.CanAttack(hunter, prey)
}

func preyOf(s *rules.State, hunter *rules.Piece) []*rules.Piece {
	if hunter == nil {
		return nil
	}
	return mostPointsFirst(s, filter(animals(s), func(prey *rules.Piece) bool { return threatens(s, hunter, prey) }))
}

func huntersOf(s *rules.State, prey *rules.Piece) []*rules.Piece {
	if prey == nil {
		return nil
	}
	return filter(hunters(s), func(hunter *rules.Piece) bool { return threatens(s, hunter, prey) })
}

// stopsPlainCarnivore reports whether a carnivore would need some other trait to attack an animal.
func stopsPlainCarnivore(s *rules.State, prey *rules.Piece) bool {
	return !s.CanAttack(&rules.Piece{Territory: prey.Territory}, prey)
}
