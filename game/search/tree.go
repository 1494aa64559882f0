package search

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
)

// exploration weighs a move's being little tried against its worth, which is about 0 to 1.
const exploration = 0.5

// node is a move after the moves above it, over all the worlds in which it was legal.
type node struct {
	seat game.Seat
	// available counts the tries in which the move was legal.
	available int
	// tally is of the tries that made it, for the seat.
	tally
	children map[game.Play]*node
}

// pick gives a move that is untried, or else the one with the highest upper confidence bound.
func (n *node) pick(seat game.Seat, legal []game.Move, past history, random *rand.Rand) (move game.Move, picked *node) {
	highest := math.Inf(-1)
	for candidate := range fromRandomStart(legal, random) {
		play := game.Play{Seat: seat, Move: candidate}
		child, known, available := n.children[play], past.prior(play), n.visits+1
		if child != nil {
			child.available++
			known, available = tally{known.visits + child.visits, known.worth + child.worth}, child.available
		}
		upperBound := math.Inf(1)
		if known.visits > 0 {
			upperBound = known.mean() + exploration*math.Sqrt(math.Log(float64(available))/float64(known.visits))
		}
		if upperBound > highest {
			highest, move, picked = upperBound, candidate, child
		}
	}
	if picked == nil {
		if n.children == nil {
			n.children = map[game.Play]*node{}
		}
		picked = &node{seat: seat, available: 1}
		if past != nil {
			picked.available += n.visits // it was passed over so far for its history
		}
		n.children[game.Play{Seat: seat, Move: move}] = picked
	}
	return move, picked
}

// best gives the move that was tried most, and of those the one that did best.
func (n *node) best(seat game.Seat, legal []game.Move, random *rand.Rand) (move game.Move) {
	highest := math.Inf(-1)
	for candidate := range fromRandomStart(legal, random) {
		rank := 0.0
		if child := n.children[game.Play{Seat: seat, Move: candidate}]; child != nil && child.visits > 0 {
			rank = float64(child.visits) + child.mean()
		}
		if rank > highest {
			highest, move = rank, candidate
		}
	}
	return move
}

// fromRandomStart goes once round the moves from a random one, so that ties favour none.
func fromRandomStart(moves []game.Move, random *rand.Rand) iter.Seq[game.Move] {
	first := random.IntN(len(moves))
	return func(yield func(game.Move) bool) {
		for i := range moves {
			if !yield(moves[(first+i)%len(moves)]) {
				return
			}
		}
	}
}
