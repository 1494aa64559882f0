package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

func TestSixDrawsShowEveryFaceOfEveryDie(t *testing.T) {
	for cycle := range 5 {
		var rolled [5][]int
		escapes := 0
		for draw := cycle * faces; draw < (cycle+1)*faces; draw++ {
			l := stratifiedDice{draw: draw}
			for die := range rolled {
				rolled[die] = append(rolled[die], l.decide(rules.ChanceDice, nil, 0))
			}
			escapes += l.decide(rules.ChanceRunning, nil, 0)
		}
		for die, pips := range rolled {
			if pips[0]+pips[1] != 7 || pips[2]+pips[3] != 7 {
				t.Errorf("cycle %d: die %d showed %v, which is unfair after two draws or four", cycle, die, pips)
			}
			if slices.Sort(pips); !slices.Equal(pips, []int{1, 2, 3, 4, 5, 6}) {
				t.Errorf("cycle %d: die %d showed %v", cycle, die, pips)
			}
		}
		if escapes != faces/2 {
			t.Errorf("cycle %d: %d of %d chases were escaped", cycle, escapes, faces)
		}
	}
}

// Dice that rose and fell together would have a bot expect only famines and gluts.
func TestSimulatedBanksVaryAsRealOnesDo(t *testing.T) {
	const varianceOfADie = 35.0 / 12
	for _, c := range []struct {
		draws  int
		within float64
	}{{faces, 0.25}, {100 * faces, 0.1}} {
		for dice := 1; dice <= 4; dice++ {
			var squares float64
			for draw := range c.draws {
				l, fromMean := stratifiedDice{draw: draw}, 0.0
				for range dice {
					fromMean += float64(l.decide(rules.ChanceDice, nil, 0)) - 3.5
				}
				squares += fromMean * fromMean
			}
			if ratio := squares / float64(c.draws*dice) / varianceOfADie; math.Abs(ratio-1) > c.within {
				t.Errorf("in %d draws, the sum of %d dice has %.2f times its true variance", c.draws, dice, ratio)
			}
		}
	}
}
