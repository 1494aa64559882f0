package bot

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// withoutTwins drops each move that is an earlier one over again, but for
// animals that nothing tells apart. They would crowd other ideas off a shortlist.
func withoutTwins(moves []rules.Move, s *rules.State) []rules.Move {
	ideas := make([]rules.Move, 0, 32)
	return slices.DeleteFunc(moves, func(m rules.Move) bool {
		idea := m
		idea.A, idea.B = firstTwin(s, m.A), firstTwin(s, m.B)
		if judge.IsMirrored(idea) {
			idea.A, idea.B = idea.B, idea.A
		}
		if idea != m && wasMet(ideas, idea) {
			return true
		}
		ideas = append(ideas, idea)
		return false
	})
}

// wasMet searches from the end, as the moves of one card or animal are listed together.
func wasMet(ideas []rules.Move, idea rules.Move) bool {
	for _, other := range slices.Backward(ideas) {
		if other == idea {
			return true
		}
	}
	return false
}

func firstTwin(s *rules.State, id rules.ID) rules.ID {
	if id == 0 || id.IsPlant() {
		return id
	}
	animal := s.Piece(id)
	row := s.Seats[animal.Owner].Row
	return row[slices.IndexFunc(row, func(other *rules.Piece) bool {
		return other == animal || other.Territory == animal.Territory && other.Food == animal.Food &&
			other.Marks == animal.Marks && slices.Equal(other.Traits, animal.Traits)
	})].ID
}
