package solver

import (
	"context"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

const (
	// endingSide is the size of area from which a beam places all the tiles at once.
	endingSide = 4
	// maxStage is several times the moves that a line needs; a beam that gets there is lost.
	maxStage = 1500
	// maxWhole is the length of solution above which a beam over all the tiles finds nothing.
	maxWhole = 400
)

// searchBeams solves by lines. That spoils what is nearly in order elsewhere, so
// on a small or lightly scrambled board it tries to do better with all tiles at once.
func searchBeams(ctx context.Context, b board.Board, width int) []int {
	moves := ByLines(ctx, b, width)
	if len(moves) > maxWhole || ctx.Err() != nil {
		return moves
	}
	whole, search := area{size: b.Size}, newBeam(width)
	search.aim(whole, whole.tiles(), wholeCosts)
	if shorter := search.search(ctx, b, width, len(moves)-1); shorter != nil {
		return shorter
	}
	return moves
}

// ByLines solves a solvable board one row or column at a time, each by a beam
// search. A wider beam takes longer and finds fewer moves. Once ctx ends it
// narrows the beam and finishes at once.
func ByLines(ctx context.Context, b board.Board, width int) []int {
	b, search := b.Clone(), newBeam(width)
	moves := []int{}
	for a := (area{size: b.Size}); !b.Solved(); {
		tiles, rest := a.peel()
		costs := lineCosts
		if max(a.width(), a.height()) <= endingSide {
			tiles, costs = a.tiles(), wholeCosts
		}
		search.aim(a, tiles, costs)
		moves = slideAll(b, moves, search.search(ctx, b, width, maxStage))
		// A beam may die out; a stepwise search cannot.
		for !placed(b, tiles) {
			moves = slideAll(b, moves, NextStep(b))
		}
		a = rest
	}
	return moves
}

// slideAll makes more moves on b and adds them to the list, less any pair that cancels out.
func slideAll(b board.Board, moves, more []int) []int {
	for _, tile := range more {
		b.Slide(tile)
		if last := len(moves) - 1; last >= 0 && moves[last] == tile {
			moves = moves[:last]
		} else {
			moves = append(moves, tile)
		}
	}
	return moves
}
