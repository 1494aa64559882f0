package exercise

import (
	"math"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// worth is how well a round has ended for the exercise's seat. More is better.
type worth int32

// primaryUnit is one unit of what a goal counts first. What it counts second is less than half of it.
const primaryUnit = 10_000

// Lead is the seat's points less those of its best rival.
func (e *Exercise) Lead(s *rules.State) int {
	return e.leadBy(s, func(seat int) int { return s.Score(seat, true) })
}

func (e *Exercise) leadBy(s *rules.State, count func(seat int) int) int {
	best := math.MinInt
	for seat := range s.Seats {
		if seat != e.Seat && !s.Seats[seat].Resigned {
			best = max(best, count(seat))
		}
	}
	return count(e.Seat) - best
}

// Lost counts the animals that the seat began with and has no more.
func (e *Exercise) Lost(s *rules.State) (lost int) {
	for _, first := range e.Table.Seats[e.Seat].Row {
		if animal := s.Piece(first.ID); animal == nil || animal.Is(rules.Regenerating) {
			lost++
		}
	}
	return lost
}

// worthOf judges the end of the round.
func (e *Exercise) worthOf(s *rules.State) worth {
	switch e.Goal.Kind {
	case scenario.GoalWin:
		// A tie that chance would decide is worth 0, which is no sure win.
		return worth(e.leadBy(s, func(seat int) int { return primaryUnit*s.Score(seat, true) + s.Seats[seat].Discard }))
	case scenario.GoalFeed:
		// Points come second, so that both sides play sensibly once the goal is decided.
		return worth(e.Lead(s) - primaryUnit*e.Lost(s))
	}
	return worth(e.Lead(s))
}

// least is the lowest worth that reaches a goal.
func least(goal scenario.Goal) worth {
	switch goal.Kind {
	case scenario.GoalWin:
		return 1
	case scenario.GoalFeed:
		return -primaryUnit / 2
	}
	return worth(*goal.Lead)
}
