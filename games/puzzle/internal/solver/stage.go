package solver

import (
	"slices"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// maxCells is the size of the largest board.
const maxCells = board.MaxSide * board.MaxSide

// area is what is left of a board once its first rows and columns are solved.
type area struct {
	size      board.Size
	top, left int
}

func (a area) width() int  { return a.size.Width - a.left }
func (a area) height() int { return a.size.Height - a.top }

func (a area) holds(cell int) bool {
	return cell/a.size.Width >= a.top && cell%a.size.Width >= a.left
}

// tiles lists the tiles whose goal cells are in the area.
func (a area) tiles() (tiles []int) {
	for cell := range a.size.Cells() - 1 {
		if a.holds(cell) {
			tiles = append(tiles, cell+1)
		}
	}
	return tiles
}

// peel splits off the first row or column, whichever is shorter.
func (a area) peel() (line []int, rest area) {
	rest = a
	if a.height() >= a.width() {
		rest.top++
	} else {
		rest.left++
	}
	for _, tile := range a.tiles() {
		if !rest.holds(tile - 1) {
			line = append(line, tile)
		}
	}
	return line, rest
}

// adjacency lists each cell's neighbours inside the area.
func (a area) adjacency() [][]int {
	all := make([][]int, a.size.Cells())
	for cell := range all {
		for _, next := range a.size.Neighbours(cell) {
			if a.holds(next) {
				all[cell] = append(all[cell], next)
			}
		}
	}
	return all
}

func placed(b board.Board, tiles []int) bool {
	return !slices.ContainsFunc(tiles, func(tile int) bool { return b.Tiles[tile-1] != tile })
}
