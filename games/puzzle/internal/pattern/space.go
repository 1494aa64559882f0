// Package pattern builds and caches additive pattern databases for boards of up
// to 16 cells.
//
// A table follows one group of tiles and holds, for each way to place them, how
// many moves of those tiles the goal needs. The tables of disjoint groups add up
// to a lower bound. Two ideas from Clausecker and Reinefeld's zero-aware pattern
// databases make the bound tight and the tables small:
//
//   - A position includes the region of free cells that the blank is shut in.
//   - A move then changes the distance by exactly one, so a search that knows the
//     last distance needs only one bit of the next: the bit of value 2.
package pattern

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

const (
	// MaxCells is how many cells fit a Position's mask.
	MaxCells = 16
	// MaxGroup keeps a table under 20 MB; one more tile would take ten times that.
	MaxGroup = 7

	regionBits = 3
	regionMask = 1<<regionBits - 1
	rowShift   = regionBits * MaxCells
)

// Position is where a group's tiles are.
type Position struct {
	// cells has a bit for each cell that holds one of the tiles.
	cells uint16
	// order ranks the permutation in which the tiles fill those cells.
	order uint16
}

// space numbers the positions of any group of one size. A table has a row for
// each set of cells and region of the blank, and in it a bit for each order.
type space struct {
	size      board.Size
	adjacency [][]int
	// layouts is indexed by Position.cells. An entry holds each free cell's
	// region, and above those the number of the set's first row.
	layouts *[1 << MaxCells]uint64
	rows    []row
	// reorder[i*8+j][order] is the order after the ith tile becomes the jth.
	reorder  [64][]uint16
	rowWords int
}

// row is a set of cells with one region of the cells that it leaves free.
type row struct{ cells, region uint16 }

func newSpace(size board.Size, tiles int) *space {
	s := &space{size: size, adjacency: size.Adjacency(), layouts: new([1 << MaxCells]uint64)}
	for cells := range 1 << size.Cells() {
		if bits.OnesCount(uint(cells)) == tiles {
			s.addRows(uint16(cells))
		}
	}
	orders := permutations(tiles)
	s.rowWords = (len(orders) + 63) / 64
	moved := make([]int, 0, tiles)
	for i := range tiles {
		// A move passes fewer tiles than a row of the board holds.
		for j := max(0, i-size.Width+1); j < min(tiles, i+size.Width); j++ {
			ranks := make([]uint16, len(orders))
			for before, order := range orders {
				moved = slices.Delete(append(moved[:0], order...), i, i+1)
				ranks[before] = rank(slices.Insert(moved, j, order[i]))
			}
			s.reorder[i*8+j] = ranks
		}
	}
	return s
}

func (s *space) addRows(cells uint16) {
	first := len(s.rows)
	layout := uint64(first) << rowShift
	for seen := cells; bits.TrailingZeros16(^seen) < s.size.Cells(); {
		region := s.flood(bits.TrailingZeros16(^seen), cells) &^ cells
		for rest := region; rest != 0; rest &= rest - 1 {
			layout |= uint64(len(s.rows)-first) << (regionBits * bits.TrailingZeros16(rest))
		}
		s.rows = append(s.rows, row{cells, region})
		seen |= region
	}
	s.layouts[cells] = layout
}

// flood adds to filled all the cells that the blank can reach from cell.
func (s *space) flood(cell int, filled uint16) uint16 {
	filled |= 1 << cell
	for _, next := range s.adjacency[cell] {
		if filled>>next&1 == 0 {
			filled = s.flood(next, filled)
		}
	}
	return filled
}

func (s *space) rowOf(cells uint16, blank int) int {
	layout := s.layouts[cells]
	return int(layout>>rowShift + layout>>(regionBits*uint(blank&15))&regionMask)
}

// step returns the cells after a tile slides, and how that changes the order.
func (s *space) step(cells uint16, from, to int) (after uint16, reorder []uint16) {
	fromBit, toBit := uint16(1)<<(from&15), uint16(1)<<(to&15)
	after = cells ^ fromBit ^ toBit
	return after, s.reorder[(bits.OnesCount16(cells&(fromBit-1))*8+bits.OnesCount16(after&(toBit-1)))&63]
}

// exits yields each slide that the blank's region allows, as the cells from and to.
func (s *space) exits(r row) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for rest := r.region; rest != 0; rest &= rest - 1 {
			to := bits.TrailingZeros16(rest)
			for _, from := range s.adjacency[to] {
				if r.cells>>from&1 == 1 && !yield(from, to) {
					return
				}
			}
		}
	}
}

func (s *space) words() int { return len(s.rows) * s.rowWords }

// permutations lists the orders of n things, by rank.
func permutations(n int) [][]int {
	if n == 0 {
		return [][]int{{}}
	}
	var all [][]int
	tails := permutations(n - 1)
	for head := range n {
		for _, tail := range tails {
			order := append(make([]int, 0, n), head)
			for _, item := range tail {
				if item >= head {
					item++
				}
				order = append(order, item)
			}
			all = append(all, order)
		}
	}
	return all
}

// rank numbers an order of distinct items lexicographically.
func rank(order []int) (number uint16) {
	for i, item := range order {
		number *= uint16(len(order) - i)
		for _, later := range order[i+1:] {
			if later < item {
				number++
			}
		}
	}
	return number
}
