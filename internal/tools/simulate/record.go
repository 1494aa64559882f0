package simulate

import (
	"math"
	"runtime"
	"time"
)

// Record is how one bot did. If it filled several seats, a win by any of them counts, and so does a shared one.
type Record struct {
	WinRate float64 `json:"win_rate"`
	// WinRate95 is the Wilson score interval at 95% confidence.
	WinRate95 [2]float64 `json:"win_rate_95"`
	Moves     int        `json:"moves"`
	// CPUPerMove is in milliseconds. It is left out for a bot that does not think,
	// and on systems that do not time threads. It alone differs from run to run.
	CPUPerMove float64 `json:"cpu_ms_per_move,omitempty"`
}

// Effort is what a bot's moves have cost.
type Effort struct {
	Moves int
	CPU   time.Duration
}

// Count runs choose, and adds its move and its time. A bot that does not think is not worth timing.
func (e *Effort) Count(timed bool, choose func()) {
	e.Moves++
	if !timed {
		choose()
		return
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	before := threadCPU()
	choose()
	e.CPU += threadCPU() - before
}

func newRecord(wins, games int, spent Effort) Record {
	low, high := wilson(wins, games)
	return Record{
		WinRate:    rounded(float64(wins) / float64(max(games, 1))),
		WinRate95:  [2]float64{rounded(low), rounded(high)},
		Moves:      spent.Moves,
		CPUPerMove: rounded(spent.CPU.Seconds() * 1000 / float64(max(spent.Moves, 1))),
	}
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// wilson stays valid near 0 and 1, where the usual interval shrinks to nothing.
func wilson(wins, games int) (low, high float64) {
	if games == 0 {
		return 0, 1
	}
	const z = 1.959964
	w, n := float64(wins), float64(games)
	centre, margin := (w+z*z/2)/(n+z*z), z*math.Sqrt(w*(n-w)/n+z*z/4)/(n+z*z)
	return max(centre-margin, 0), min(centre+margin, 1)
}
