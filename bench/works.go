package main

import (
	"github.com/playhall/playhall/bench/arena"
	"github.com/playhall/playhall/bench/cards"
	"github.com/playhall/playhall/bench/engine"
	"github.com/playhall/playhall/bench/measure"
)

// works lists what can be measured, in the order of the report.
func works() []measure.Work {
	return []measure.Work{
		arena.Peers(),
		arena.Scale(),
		cards.Peers(),
		cards.Scale(),
		engine.Moves(),
		engine.Scale(),
	}
}
