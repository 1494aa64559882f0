package solver

import (
	"slices"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// NextStep solves as a beginner does: it returns the fewest moves that place the
// next tile, or the last two of a line, without disturbing those before. Asking
// again after each move never leads in a circle. A solved board gives no moves.
func NextStep(b board.Board) []int {
	a := area{size: b.Size}
	for ; a.width() > 2 || a.height() > 2; _, a = a.peel() {
		line, _ := a.peel()
		if placed(b, line) {
			continue
		}
		done := 0
		for done < len(line)-2 && placed(b, line[done:done+1]) {
			done++
		}
		if done < len(line)-2 {
			return place(b, a, line[:done], line[done:done+1])
		}
		return place(b, a, line[:done], line[done:])
	}
	return place(b, a, nil, a.tiles())
}

// place searches breadth first over where the blank and up to three tiles are.
func place(b board.Board, a area, fixed, tiles []int) []int {
	// spots are the cells of the blank and of the tiles.
	type spots [4]uint8
	type visit struct {
		spots
		parent int32
	}
	// Numbering only the open cells keeps the table of visits small.
	var number [maxCells]int
	open := 0
	for cell := range b.Cells() {
		number[cell] = -1
		if a.holds(cell) && !slices.Contains(fixed, cell+1) {
			number[cell] = open
			open++
		}
	}
	index := func(s spots) (i int) {
		for _, cell := range s[:len(tiles)+1] {
			i = i*open + number[cell]
		}
		return i
	}

	start, goal, states := spots{uint8(b.Find(board.Blank))}, spots{}, open
	for i, tile := range tiles {
		start[i+1], goal[i+1] = uint8(b.Find(tile)), uint8(tile-1)
		states *= open
	}
	adjacency, seen, queue := b.Adjacency(), make([]bool, states), []visit{{start, -1}}
	at := 0
	for ; !slices.Equal(queue[at].spots[1:], goal[1:]); at++ {
		here := queue[at].spots
		for _, cell := range adjacency[here[0]] {
			if number[cell] < 0 {
				continue
			}
			next := here
			if i := slices.Index(here[:len(tiles)+1], uint8(cell)); i > 0 {
				next[i] = here[0]
			}
			next[0] = uint8(cell)
			if i := index(next); !seen[i] {
				seen[i] = true
				queue = append(queue, visit{next, int32(at)})
			}
		}
	}

	var path []uint8
	for ; at > 0; at = int(queue[at].parent) {
		path = append(path, queue[at].spots[0])
	}
	slices.Reverse(path)
	return tilesAlong(b, path)
}
