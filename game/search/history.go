package search

import (
	"math"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
)

const (
	// historyWeight is for how many visits of a node its move's history counts.
	historyWeight = 10
	// candidates is how many moves are drawn beyond the tree, for the one with the best history to be made.
	candidates = 9
)

// tally sums what some tries were worth.
type tally struct {
	visits int
	worth  float64
}

func (t tally) mean() float64 { return t.worth / float64(t.visits) }

func (t tally) plus(worth float64) tally { return tally{t.visits + 1, t.worth + worth} }

// history is how each move has done, wherever in a try it was made. From it a search
// soon learns that most of a long list of moves are foolish, its rivals' too.
//
// It is kept only for short tries. Over a whole game a move's worth depends too much on when it is made.
type history map[game.Play]tally

// pick gives a move for beyond the tree. With no history, any is as likely.
func (h history) pick(seat game.Seat, legal []game.Move, random *rand.Rand) game.Move {
	move := legal[random.IntN(len(legal))]
	if h == nil {
		return move
	}
	highest := h.meanWorth(seat, move)
	for range candidates - 1 {
		other := legal[random.IntN(len(legal))]
		if worth := h.meanWorth(seat, other); worth > highest {
			move, highest = other, worth
		}
	}
	return move
}

// meanWorth is infinite for a move that was never made, so that it is tried.
func (h history) meanWorth(seat game.Seat, move game.Move) float64 {
	if past := h[game.Play{Seat: seat, Move: move}]; past.visits > 0 {
		return past.mean()
	}
	return math.Inf(1)
}

// prior is a move's history, as a few visits that its node is taken to have had.
func (h history) prior(play game.Play) tally {
	past := h[play]
	if past.visits <= historyWeight {
		return past
	}
	return tally{historyWeight, historyWeight * past.mean()}
}
