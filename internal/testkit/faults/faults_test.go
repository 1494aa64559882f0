//go:build linux

package faults

import (
	"flag"
	"slices"
	"testing"
	"time"

	_ "github.com/playhall/playhall/hall" // the tests build it, so a change to it must void their cached results
)

var (
	faults = flag.Int("faults", 0, "how many faults each long run has; 0 skips those runs")
	seed   = flag.Uint64("seed", 1, "the seed of the schedule")
	disk   = flag.String("disk", "", "a small file system, such as a tmpfs, for a long run to keep its store on and to fill")
)

// short is for every test run. Nothing in it depends on how fast the machine is.
func short(program string, nodes int, kinds []kind) plan {
	return plan{
		program: program, seed: *seed, nodes: nodes, faults: len(kinds), kinds: kinds,
		lengths: []time.Duration{500 * time.Millisecond}, thinkTime: 100 * time.Millisecond, timeout: 15 * time.Second,
	}
}

func TestEachFaultOnce(t *testing.T) {
	t.Parallel()
	program := buildHall(t)
	for name, nodes := range map[string]int{"one node": 1, "three nodes": 3} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := short(program, nodes, everyKind(nodes, ""))
			p.tournaments = true
			execute(t, p).wantNothingFound(t)
		})
	}
}

// lasting outlasts a turn, and the time that is given back after a fault.
const lasting = 50 * time.Second

// long has a page's timeout, and now and then a lasting fault.
func long(t *testing.T, nodes int) plan {
	if *faults == 0 {
		t.Skip("a long run needs -faults, such as -faults 200")
	}
	return plan{
		program: buildHall(t), disk: *disk, seed: *seed, nodes: nodes, faults: *faults, kinds: everyKind(nodes, *disk),
		lengths:   append(slices.Repeat([]time.Duration{time.Second / 2, 2 * time.Second, 4 * time.Second, 9 * time.Second}, 5), lasting),
		thinkTime: 300 * time.Millisecond, timeout: 15 * time.Second, shortClocks: true, tournaments: true,
	}
}

func TestKillsOnOneNode(t *testing.T) {
	p := long(t, 1)
	// Quick players have moves in flight at most kills.
	p.kinds, p.lengths, p.thinkTime = []kind{kill}, []time.Duration{0}, 20*time.Millisecond
	execute(t, p).wantNothingFound(t)
}

func TestARollingUpgradeOfThreeNodes(t *testing.T) {
	p := long(t, 3)
	p.kinds, p.lengths = []kind{upgrade}, []time.Duration{0}
	result := execute(t, p)
	if result.wantNothingFound(t); result.warnings > 0 {
		t.Errorf("players were told %d times that their game waits", result.warnings)
	}
}

func TestLastingFaultsOnThreeNodes(t *testing.T) {
	p := long(t, 3)
	p.lengths = []time.Duration{lasting}
	execute(t, p).wantNothingFound(t)
}

func TestMixedFaultsOnOneNode(t *testing.T) { execute(t, long(t, 1)).wantNothingFound(t) }

func TestMixedFaultsOnThreeNodes(t *testing.T) { execute(t, long(t, 3)).wantNothingFound(t) }
