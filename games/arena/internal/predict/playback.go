package predict

import "github.com/playhall/playhall/games/arena/internal/sim"

// playback is a world and the events that it has not reached yet.
type playback struct {
	*sim.World
	queue []sim.Event
}

// runTo plays up to a step, and calls before with each event that is about to apply.
func (p *playback) runTo(step int, before func(sim.Event)) {
	for {
		for len(p.queue) > 0 && p.queue[0].Step <= p.Step {
			before(p.queue[0])
			p.Apply(p.queue[0])
			p.queue = p.queue[1:]
		}
		if p.Step >= step {
			return
		}
		p.Advance()
	}
}
