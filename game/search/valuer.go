package search

import (
	"cmp"
	"math"

	"github.com/playhall/playhall/game"
)

// even is the worth of a draw.
const even = 0.5

// valuer says what results are worth. It learns the scale of a game's scores as it goes.
type valuer struct {
	gaps  float64
	count int
}

// worth is from 0 to 1: the mean over the seat's rivals, of half for being ahead
// and half for the margin. Margins keep a bot playing sensibly once the winner is sure.
func (v *valuer) worth(standings []game.Standing, seat game.Seat) float64 {
	own := standings[seat]
	if len(standings) == 1 {
		return even + v.squash(float64(own.Score))/2
	}
	sum := 0.0
	for _, rival := range standings {
		// Only ranks say whether a high score or a low one is good.
		if ahead := float64(cmp.Compare(rival.Rank, own.Rank)); ahead != 0 {
			sum += ahead * (1 + v.squash(math.Abs(float64(own.Score-rival.Score)))) / 2
		}
	}
	return even + sum/float64(len(standings)-1)/2
}

// gain is for how the seat's lead over its average rival has grown between two running scores.
// A usual gain is worth 1, as a win is, and a usual loss 0.
func (v *valuer) gain(before, after []int, seat game.Seat) float64 {
	lead := float64(after[seat] - before[seat])
	for rival := range game.Seat(len(after)) {
		if rival != seat {
			lead -= float64(after[rival]-before[rival]) / float64(len(after)-1)
		}
	}
	return even + v.squash(lead)
}

// squash maps a gap between scores to between -1 and 1, where a usual one gives a half.
func (v *valuer) squash(gap float64) float64 {
	if gap == 0 {
		return 0
	}
	v.gaps, v.count = v.gaps+math.Abs(gap), v.count+1
	return gap / (math.Abs(gap) + v.gaps/float64(v.count))
}
