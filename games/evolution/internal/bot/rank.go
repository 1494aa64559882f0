package bot

import (
	"cmp"
	"context"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Rank gives the move that Choose picks, and after it the others that it weighed, the better first.
func (s *Search) Rank(ctx context.Context, seen *Observation) []rules.Move {
	ranked := []rules.Move{s.Choose(ctx, seen)}
	if len(s.moves) == 1 {
		return ranked
	}
	weighed := s.shortlisted()
	// Worths compare only among moves that were played out in the same worlds.
	slices.SortStableFunc(weighed, func(a, b candidate) int {
		return cmp.Or(len(b.results)-len(a.results), cmp.Compare(b.worth, a.worth))
	})
	for _, c := range weighed {
		if c.move != ranked[0] {
			ranked = append(ranked, c.move)
		}
	}
	return ranked
}
