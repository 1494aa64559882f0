package bot

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// withoutTwins drops each move that is an earlier one over again, but for
// animals that nothing tells apart. They would crowd other ideas off a shortlist.
func withoutTwins(moves []rules.Move, s *rules.State) []rules.Move {
	kept := moves[:0]
	for _, m := range moves {
		like := m
		like.A = firstTwin(s, m.A, m.B)
		like.B = firstTwin(s, m.B, like.A)
		if like == m || !slices.Contains(kept, like) {
			kept = append(kept, m)
		}
	}
	return kept
}

// firstTwin leaves out the move's other piece, which cannot be both.
func firstTwin(s *rules.State, id, other rules.ID) rules.ID {
	if id == 0 || id.IsPlant() {
		return id
	}
	animal := s.Piece(id)
	row := s.Seats[animal.Owner].Row
	return row[slices.IndexFunc(row, func(twin *rules.Piece) bool {
		return twin == animal || twin.ID != other && twin.Territory == animal.Territory && twin.Food == animal.Food &&
			twin.Marks == animal.Marks && slices.Equal(twin.Traits, animal.Traits)
	})].ID
}
