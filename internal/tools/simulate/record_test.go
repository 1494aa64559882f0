package simulate

import "testing"

func TestIntervalsAreWilsons(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		want        [2]float64
	}{
		{190, 200, [2]float64{0.9104, 0.9726}},
		{200, 200, [2]float64{0.9812, 1}},
		{0, 10, [2]float64{0, 0.2775}},
		{0, 0, [2]float64{0, 1}},
	} {
		if got := newRecord(c.wins, c.games, Effort{}).WinRate95; got != c.want {
			t.Errorf("%d of %d: got %v, want %v", c.wins, c.games, got, c.want)
		}
	}
}
