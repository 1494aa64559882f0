//go:build unix

package solver

import (
	"fmt"
	"syscall"
	"testing"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

// cpuSeconds is the processor time that work takes, which other programs' load hardly changes.
func cpuSeconds(work func()) float64 {
	read := func() int64 {
		var usage syscall.Rusage
		syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return usage.Utime.Nano() + usage.Stime.Nano()
	}
	before := read()
	work()
	return float64(read()-before) / 1e9
}

// BenchmarkKorf100 runs the solver and the baseline by turns, each on one thread.
func BenchmarkKorf100(b *testing.B) {
	instances := korf100(b)
	s := newSolver(b, pattern.Source{Workers: 1})
	var tables []*pattern.Table
	var peer *baseline
	build := cpuSeconds(func() { tables = s.cache.get(b.Context(), board.Goal(fourByFour)) })
	peerBuild := cpuSeconds(func() { peer = newBaseline() })

	var ours, theirs float64
	nodes := solveAll(b, instances, tables)
	for b.Loop() {
		ours += cpuSeconds(func() {
			for _, each := range instances {
				s.Solve(b.Context(), each.Board)
			}
		})
		theirs += cpuSeconds(func() {
			peer.nodes = 0
			for i, want := range instances {
				if got := peer.length(want.Board); got != want.optimal {
					b.Errorf("the baseline took %d moves on board %d, want %d", got, i+1, want.optimal)
				}
			}
		})
	}
	for unit, value := range map[string]float64{
		"ns/op": 0, "times-faster": theirs / ours, "table-MB": float64(pattern.Bytes(tables)) / 1e6,
		"nodes": float64(nodes), "cpu-s": ours / float64(b.N), "build-cpu-s": build,
		"baseline-nodes": float64(peer.nodes), "baseline-cpu-s": theirs / float64(b.N), "baseline-build-cpu-s": peerBuild,
	} {
		b.ReportMetric(value, unit)
	}
}

// BenchmarkLargeBoards solves the uniform boards of seeds 0, 1, 2 and so on.
func BenchmarkLargeBoards(b *testing.B) {
	for side := 5; side <= 10; side++ {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			s, total, seconds := newSolver(b, pattern.Source{}), 0, 0.0
			for seed := 0; b.Loop(); seed++ {
				dealt := uniform(side, side, seed)
				var got Solution
				seconds += cpuSeconds(func() { got, _ = s.Solve(b.Context(), dealt) })
				mustSolve(b, dealt, got.Moves)
				total += len(got.Moves)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(total)/float64(b.N), "moves")
			b.ReportMetric(float64(meanLimits[side]), "moves-allowed")
			b.ReportMetric(seconds/float64(b.N), "cpu-s")
		})
	}
}

// BenchmarkHint gives the mean and the worst processor time of SolveQuickly on uniform boards, with the tables ready.
func BenchmarkHint(b *testing.B) {
	s := newSolver(b, pattern.Source{})
	for _, size := range [][2]int{{3, 3}, {4, 4}, {5, 5}, {6, 6}, {8, 8}, {10, 10}, {2, 10}, {10, 3}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			if dealt := uniform(size[0], size[1], 0); dealt.Cells() <= pattern.MaxCells {
				s.cache.get(b.Context(), board.Goal(dealt.Size))
			}
			moves, total, worst := 0, 0.0, 0.0
			for seed := 0; b.Loop(); seed++ {
				dealt := uniform(size[0], size[1], seed)
				var got Solution
				seconds := cpuSeconds(func() { got, _ = s.SolveQuickly(b.Context(), dealt) })
				mustSolve(b, dealt, got.Moves)
				moves, total, worst = moves+len(got.Moves), total+seconds, max(worst, seconds)
			}
			b.ReportMetric(float64(moves)/float64(b.N), "moves")
			b.ReportMetric(1000*total/float64(b.N), "cpu-ms")
			b.ReportMetric(1000*worst, "worst-cpu-ms")
		})
	}
}
