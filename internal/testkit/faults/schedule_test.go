//go:build linux

package faults

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

// plan is all that a run is made from. The seed fixes the faults; the hall deals the cards.
type plan struct {
	program, disk string
	seed          uint64
	nodes, faults int
	kinds         []kind
	// A fault lasts for up to one of lengths, which is drawn at random.
	lengths []time.Duration
	// thinkTime is the mean time that a player takes over a move.
	thinkTime time.Duration
	// timeout is how long a player waits for an answer before trying the next node.
	timeout time.Duration
	// raceSteps, if set, is how long a race is.
	raceSteps int
	// shortClocks gives games short clocks and stand-ins, so that time charged for a fault costs a turn.
	shortClocks bool
	// tournaments are played beside the tables.
	tournaments bool
}

type fault struct {
	kind
	node   *node
	length time.Duration
	// cut and lag are for the faults of links.
	cut toxic
	lag time.Duration
}

func (f fault) String() string {
	return fmt.Sprintf("%s (%s, %v)", f.name, f.node.name, f.length.Round(time.Millisecond))
}

// round is the faults that are injected together, after a pause.
type round struct {
	pause  time.Duration
	faults []fault
}

// schedule shuffles the kinds, so that each comes once before any comes
// again. On many nodes, most rounds have two faults.
func (p plan) schedule(nodes []*node) (rounds []round) {
	random := rand.New(rand.NewPCG(p.seed, 0))
	between := func(least, most time.Duration) time.Duration {
		return least + time.Duration(random.Int64N(int64(most-least)+1))
	}
	var queue []kind
	for range p.faults {
		if len(queue) == 0 {
			queue = slices.Clone(p.kinds)
			random.Shuffle(len(queue), func(i, j int) { queue[i], queue[j] = queue[j], queue[i] })
		}
		longest := p.lengths[random.IntN(len(p.lengths))]
		f := fault{
			kind: queue[0], node: nodes[random.IntN(len(nodes))], length: between(longest*3/4, longest),
			cut: []toxic{reset, blackhole, lostReplies}[random.IntN(3)], lag: between(20*time.Millisecond, 200*time.Millisecond),
		}
		queue = queue[1:]
		if last := len(rounds) - 1; last >= 0 && rounds[last].admits(f) {
			rounds[last].faults = append(rounds[last].faults, f)
		} else {
			rounds = append(rounds, round{between(0, 5*p.thinkTime), []fault{f}})
		}
	}
	return rounds
}

func (r round) admits(f fault) bool {
	first := r.faults[0]
	return len(r.faults) == 1 && first.node != f.node && (f.shared == "" || f.shared != first.shared)
}
