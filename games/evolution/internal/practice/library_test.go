package practice

import (
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/exercise"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/internal/store/storetest"
)

func TestEveryShippedExerciseIsProvedAndNoneIsTrivialOrAlike(t *testing.T) {
	counts, owners := map[string]int{}, map[string]string{}
	for _, e := range shipped() {
		line := lineOf(t, e)
		if line.IsTrivial() || line.Theme() != e.Theme || line.Rating() != e.Rating {
			t.Errorf("%s: trivial %v, theme %s, rating %d", e.Name, line.IsTrivial(), line.Theme(), line.Rating())
		}
		for _, key := range []string{e.Name, line.Signature()} {
			if other, taken := owners[key]; taken {
				t.Errorf("%s is like %s", e.Name, other)
			}
			owners[key] = e.Name
		}
		for _, key := range []string{deckOf(e), e.Theme, e.Level(), e.Goal.Kind} {
			counts[key]++
		}
	}
	decks := slices.DeleteFunc(rules.AllDecks.Keys(), func(key string) bool { return key == "continents-short" })
	for _, key := range slices.Concat(decks, exercise.Themes(), exercise.Levels, scenario.GoalKinds) {
		if counts[key] < 10 {
			t.Errorf("%s has %d exercises", key, counts[key])
		}
	}
	if len(shipped()) < 300 {
		t.Errorf("there are %d exercises", len(shipped()))
	}
}

func isReached(e *exercise.Exercise, lead, lost int) bool {
	switch e.Goal.Kind {
	case scenario.GoalFeed:
		return lost == 0
	case scenario.GoalWin:
		return lead > 0
	}
	return lead >= *e.Goal.Lead
}

// canReach shares nothing with the proof: it remembers no position, and leaves out no legal move.
func canReach(e *exercise.Exercise, s *rules.State) bool {
	if s.Phase == rules.Over {
		return isReached(e, e.Lead(s), e.Lost(s)) || e.Goal.Kind == scenario.GoalWin && s.Winner == e.Seat
	}
	seat := s.Awaited().First()
	for _, m := range s.AppendLegal(nil, seat) {
		next := s.Clone()
		next.StopsAfterRound = true
		if next.Apply(seat, m) == nil && canReach(e, next) == (seat == e.Seat) {
			return seat == e.Seat
		}
	}
	return seat != e.Seat
}

func TestAMoveFailsExactlyWhenTheGoalIsLostAndItsRefutationShowsIt(t *testing.T) {
	for i := 0; i < len(shipped()); i += 50 {
		e := shipped()[i]
		right := rightMoves(lineOf(t, e))
		for made := range right {
			before, err := replay(t.Context(), e, right[:made])
			storetest.Must(t, err)
			for _, move := range before.report(true).Legal {
				table := before.match
				table.Table = table.Table.Clone()
				table.Table.StopsAfterRound = true
				_, err := table.Apply(game.Play{Seat: game.Seat(e.Seat), Move: game.Move(move)})
				storetest.Must(t, err)
				after, err := replay(t.Context(), e, append(right[:made:made], move))
				storetest.Must(t, err)
				played := after.report(true)
				if reachable := canReach(e, table.Table); reachable != (played.Status != failed) {
					t.Errorf("%s: after %v, %q is %s; the goal can be reached: %v", e.Name, right[:made], move, played.Status, reachable)
				}
				if played.Status != open && isReached(e, played.Lead, played.Lost) != (played.Status == solved) {
					t.Errorf("%s: %q is %s, but ends with lead %d and %d lost", e.Name, move, played.Status, played.Lead, played.Lost)
				}
			}
		}
	}
}
