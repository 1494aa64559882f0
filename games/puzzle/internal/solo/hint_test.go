package solo

import (
	"testing"
	"time"
)

func TestJobsThatWaitForTablesHoldUpNeitherAHintNorAnotherOptimum(t *testing.T) {
	ann := newSite(t).join("Ann")
	optima := ann.service.optima
	for range cap(optima.workers) {
		optima.workers <- struct{}{}
	}
	for range jobsPerPlayer {
		optima.enter("Ann")
	}
	a := ann.deal("max")
	hint := ask[Solution](ann, "hint", AttemptArgs{Attempt: a.ID})
	ann.solve(a, time.Minute)
	for _, solution := range []Solution{hint, ask[Solution](ann, "optimum", AttemptArgs{Attempt: a.ID})} {
		b := boardOf(a).Clone()
		for _, tile := range solution.Moves {
			b.Slide(tile)
		}
		if !b.Solved() {
			t.Errorf("%v does not solve the board", solution.Moves)
		}
	}
}

func TestHintsFollowedOneMoveAtATimeSolveTheBoard(t *testing.T) {
	ann := newSite(t).join("Ann")
	for _, size := range []string{"2x9", "5x5"} {
		a := ask[*Attempt](ann, "deal", DealArgs{Size: size, Difficulty: "max"})
		b, args := boardOf(a).Clone(), AttemptArgs{Attempt: a.ID}
		for left := maxMoves; !b.Solved(); {
			hint := ask[Solution](ann, "hint", args)
			if len(hint.Moves) >= left {
				t.Fatalf("%s: after %d moves, a hint of %d follows one of %d", size, len(args.Moves), len(hint.Moves), left)
			}
			tile := hint.Moves[0]
			if left = len(hint.Moves); len(args.Moves) == 10 { // The player strays once.
				others := b.Movable()
				if tile, left = others[0], maxMoves; tile == hint.Moves[0] {
					tile = others[1]
				}
			}
			b.Slide(tile)
			args.Moves = append(args.Moves, tile)
		}
	}
}
