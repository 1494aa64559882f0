package solver

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/games/puzzle/internal/board"
)

const (
	// finishingWidth lets the largest board finish within some 20 ms of its deadline.
	finishingWidth = 48
	// home stands for the cell of a placed tile, to which the blank is never drawn.
	home = 127
)

// costModel says what a beam prefers. Its costs are functions of a distance in cells.
type costModel struct {
	followed, other func(distance float64) float64
	// blank is the cost of each step from the blank to the nearest unplaced followed tile.
	blank int
}

var (
	// Costs that outgrow the distance bring the farthest tiles in first, and tiles that
	// travel together need fewer moves each. The weights were tuned on 8x8 boards.
	lineCosts = costModel{
		followed: func(d float64) float64 { return 16 * d * math.Sqrt(math.Sqrt(d)) },
		other:    func(d float64) float64 { return 3 * d * math.Sqrt(d) },
		blank:    12,
	}
	wholeCosts = costModel{followed: func(d float64) float64 { return d }}
)

// state is a position in the beam.
type state struct {
	// key tells states apart by the followed tiles and the blank alone.
	key             uint64
	cost            int32
	blank, previous uint8
	unplaced        uint8
	// targets are the cells of the followed tiles, if the blank is drawn to them.
	targets [board.MaxSide]uint8
	tiles   [maxCells]uint8
}

// candidate is a move that may enter the next layer.
type candidate struct {
	parent int32
	score  int16
	from   uint8
}

// link is how a state was reached: its parent's place in the layer before, and the tile slid.
type link uint32

// beam is a search that keeps only the best few positions at each depth. Its
// buffers serve one stage after another. Arrays of 128, indexed with &127, spare
// the inner loops their bounds checks.
type beam struct {
	adjacency [][]int
	cost      [maxCells][128]int16  // by tile and cell
	pull      [maxCells][128]uint8  // by the blank's cell and a followed tile's
	keys      [maxCells][128]uint64 // by slot, 0 being the blank, and cell
	// slot is a tile's place among the followed tiles, counted from 1, or 0.
	slot    [128]uint8
	targets uint8

	layer, next        []state
	candidates, sorted []candidate
	links              []link
	layerStarts        []int
	seen               []uint32
}

func newBeam(width int) *beam {
	// Room for some 250 layers; older entries are overwritten, which does no harm.
	return &beam{seen: make([]uint32, 1<<min(20, bits.Len(uint(width))+8))}
}

// aim sets the next search to place the given tiles without leaving the area.
func (s *beam) aim(a area, tiles []int, costs costModel) {
	s.adjacency, s.targets = a.adjacency(), 0
	if costs.blank > 0 {
		s.targets = uint8(len(tiles))
	}
	clear(s.slot[:])
	for i, tile := range tiles {
		s.slot[tile] = uint8(i + 1)
	}
	for _, tile := range a.tiles() {
		cost := costs.other
		if s.slot[tile] != 0 {
			cost = costs.followed
		}
		for cell := range a.size.Cells() {
			s.cost[tile][cell] = int16(cost(float64(a.size.Distance(cell, tile-1))))
		}
	}
	for blank := range a.size.Cells() {
		for cell := range a.size.Cells() {
			s.pull[blank][cell] = uint8(costs.blank * a.size.Distance(blank, cell))
		}
		s.pull[blank][home] = math.MaxUint8
	}
	clear(s.seen)
	keys := rand.NewPCG(0, 0)
	for i := range len(tiles) + 1 {
		for cell := range s.keys[i] {
			s.keys[i][cell] = keys.Uint64()
		}
	}
}

func (s *beam) start(b board.Board) {
	root := state{blank: uint8(b.Find(board.Blank)), previous: home}
	root.key = s.keys[0][root.blank]
	for cell, tile := range b.Tiles {
		root.tiles[cell] = uint8(tile)
		if slot := s.slot[tile]; slot != 0 {
			s.track(&root.targets, uint8(tile), uint8(cell))
			if cell != tile-1 {
				root.unplaced++
			}
			root.key ^= s.keys[slot][cell]
		}
	}
	s.layer = append(s.layer[:0], root)
	s.links, s.layerStarts = s.links[:0], s.layerStarts[:0]
}

// search returns moves that place the tiles aimed at, or nil if it finds no way within maxDepth.
func (s *beam) search(ctx context.Context, b board.Board, width, maxDepth int) []int {
	s.start(b)
	if s.layer[0].unplaced == 0 {
		return []int{}
	}
	for range maxDepth {
		if ctx.Err() != nil {
			width = min(width, finishingWidth)
		}
		s.expand()
		if winner := s.admit(width); winner >= 0 {
			return s.trace(winner)
		}
		if len(s.layer) == 0 {
			break
		}
	}
	return nil
}

// expand scores every move from the layer, and sorts them best first.
func (s *beam) expand() {
	s.candidates = s.candidates[:0]
	low, high := int16(math.MaxInt16), int16(math.MinInt16)
	for i := range s.layer {
		parent := &s.layer[i]
		for _, from := range s.adjacency[parent.blank] {
			if from == int(parent.previous) {
				continue
			}
			tile, pull := parent.tiles[from], &s.pull[from]
			targets := parent.targets
			s.track(&targets, tile, parent.blank)
			nearest := uint8(math.MaxUint8)
			for _, cell := range targets[:s.targets] {
				nearest = min(nearest, pull[cell&127])
			}
			if nearest == math.MaxUint8 {
				nearest = 0
			}
			score := int16(parent.cost) + s.cost[tile][parent.blank&127] - s.cost[tile][from&127] + int16(nearest)
			low, high = min(low, score), max(high, score)
			s.candidates = append(s.candidates, candidate{int32(i), score, uint8(from)})
		}
	}
	s.sort(low, high)
}

// sort is a counting sort, as a layer's scores lie close together.
func (s *beam) sort(low, high int16) {
	starts := make([]int32, max(0, int(high)-int(low))+2)
	for _, c := range s.candidates {
		starts[c.score-low+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	s.sorted = append(s.sorted[:0], s.candidates...)
	for _, c := range s.candidates {
		s.sorted[starts[c.score-low]] = c
		starts[c.score-low]++
	}
}

// track notes that a tile is now in a cell.
func (s *beam) track(targets *[board.MaxSide]uint8, tile, cell uint8) {
	if slot := s.slot[tile&127]; slot != 0 && slot <= s.targets {
		if cell == tile-1 {
			cell = home
		}
		targets[slot-1] = cell
	}
}

// admit makes the next layer from the best candidates not met before. It returns
// the place of one that ends the stage, or -1.
func (s *beam) admit(width int) (winner int) {
	s.next = s.next[:0]
	s.layerStarts = append(s.layerStarts, len(s.links))
	for _, c := range s.sorted {
		parent := &s.layer[c.parent]
		tile, to, from := parent.tiles[c.from], parent.blank&127, c.from&127
		slot := s.slot[tile&127]
		key := parent.key ^ s.keys[0][to] ^ s.keys[0][from]
		if slot != 0 {
			key ^= s.keys[slot][to] ^ s.keys[slot][from]
		}
		seen := &s.seen[int(key>>40)&(len(s.seen)-1)]
		if *seen == uint32(key) {
			continue
		}
		*seen = uint32(key)

		s.next = append(s.next, *parent)
		s.links = append(s.links, link(c.parent)<<8|link(tile))
		child := &s.next[len(s.next)-1]
		child.key, child.blank, child.previous = key, from, to
		child.tiles[to] = tile
		child.cost += int32(s.cost[tile][to] - s.cost[tile][from])
		if slot != 0 {
			s.track(&child.targets, tile, to)
			if from == tile-1 {
				child.unplaced++
			} else if to == tile-1 {
				child.unplaced--
			}
			if child.unplaced == 0 {
				return len(s.next) - 1
			}
		}
		if len(s.next) == width {
			break
		}
	}
	s.layer, s.next = s.next, s.layer
	return -1
}

func (s *beam) trace(index int) []int {
	moves := make([]int, len(s.layerStarts))
	for depth, start := range slices.Backward(s.layerStarts) {
		step := s.links[start+index]
		moves[depth], index = int(step&0xff), int(step>>8)
	}
	return moves
}
