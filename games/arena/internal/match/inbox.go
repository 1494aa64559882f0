package match

import (
	"math"

	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/wire"
)

const (
	// inboxSize is more keys than anyone presses during the longest wait. An input
	// that finds the inbox full is dropped.
	inboxSize = 16
	// maxWait is the longest that an input is held for the step it names.
	maxWait = sim.StepsPerSecond
)

// inbox holds a player's inputs until the steps they name. A client runs a
// little ahead of the server, so its inputs happen exactly when it predicted,
// however unevenly they arrive.
type inbox struct {
	waiting [inboxSize]timedInput
	first   int
	count   int
	done    timedInput
}

type timedInput struct {
	wire.Input
	slack int8
}

// put takes an input that came after the step now had been run.
func (in *inbox) put(input wire.Input, now int) {
	if in.count == inboxSize {
		return
	}
	slack := min(max(input.Step-(now+1), math.MinInt8), math.MaxInt8)
	input.Step = min(input.Step, now+maxWait)
	in.waiting[(in.first+in.count)%inboxSize] = timedInput{Input: input, slack: int8(slack)}
	in.count++
}

// take gives the oldest action that is due: one a step, however many were sent.
func (in *inbox) take(step int) sim.Action {
	for in.count > 0 && in.waiting[in.first].Step <= step {
		in.done = in.waiting[in.first]
		in.first, in.count = (in.first+1)%inboxSize, in.count-1
		if in.done.Action != sim.Idle {
			return in.done.Action
		}
	}
	return sim.Idle
}
