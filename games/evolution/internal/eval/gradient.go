package eval

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Example is what a game went on to show about one of its positions.
type Example struct {
	// Leads and Chances are what the evaluation gave, and Outcome what the leads should have been.
	Leads, Chances, Outcome BySeat
	Seats, Winner           int
	// Survived reports whether an animal saw the position's round out.
	Survived func(rules.ID) bool
	// PolicyErrors is the loss's gradient for each of the policy's scores. It is empty if the policy was not asked.
	PolicyErrors []float32
}

// How much each kind of error counts, beside the policy's, in the features that all heads share.
const (
	leadWeight     = 0.1
	survivalWeight = 0.2
)

// Gradient gathers how a model should change. One goroutine uses it at a time.
type Gradient struct {
	// layers has the loss's gradient for each of the model's weights.
	layers []layer
	// These are the gradients for the vectors of the evaluation in hand.
	unitGradients, poolGradients []vector
}

// NewGradient makes an empty gradient for a model.
func NewGradient(model *Model) *Gradient {
	return &Gradient{layers: emptyModel(len(model.layers)).layers}
}

// Backpropagate notes how the model should change, given an evaluation that has been asked
// for Leads, Chances and Policy. Its position may have moved on.
func (g *Gradient) Backpropagate(e *Evaluation, example *Example) {
	g.unitGradients = cleared(g.unitGradients, len(e.vectors))
	g.backLeads(e, example)
	g.backChances(e, example)
	if len(example.PolicyErrors) > 0 {
		g.backPolicy(e, example.PolicyErrors)
	}
	for depth := range slices.Backward(g.layers) {
		// A situation comes before the units that begin with it.
		for id := unitID(len(e.units) - 1); id > none; id-- {
			g.backUnit(e, id, depth)
		}
		if depth > 0 {
			g.backPools(e, example.Seats, depth)
		}
	}
}

// backUnit is the reverse of Evaluation.compute.
func (g *Gradient) backUnit(e *Evaluation, id unitID, depth int) {
	u, gradient := &e.units[id], &g.unitGradients[e.at(id, depth)]
	if u.situation != none {
		gradient.keepWhere(&e.vectors[e.at(id, depth)])
		g.unitGradients[e.at(u.situation, depth)].addScaled(gradient, 1)
		if below := e.at(id, depth-1); depth > 0 {
			gradient.backProduct(&e.vectors[below], e.model.layers[depth].matrix(u.below), &g.unitGradients[below], g.layers[depth].matrix(u.below))
		}
	}
	gradient.addToRows(g.layers[depth], e.features[u.from:u.to])
}

// backPools passes the gradients of a layer's situations down to the animals that they took in.
func (g *Gradient) backPools(e *Evaluation, seats, depth int) {
	pools := e.pools[seats*(depth-1):][:seats]
	g.poolGradients = cleared(g.poolGradients, seats)
	for seat, id := range e.situations[:seats] {
		for owner := range pools {
			by := poolLink(seat, owner)
			g.unitGradients[e.at(id, depth)].backProduct(&pools[owner], e.model.layers[depth].matrix(by), &g.poolGradients[owner], g.layers[depth].matrix(by))
		}
	}
	for _, w := range e.worths {
		g.unitGradients[e.at(w.unit, depth-1)].addScaled(&g.poolGradients[w.seat], poolScale)
	}
}

// backOutput is the reverse of Evaluation.output, for an output that was too high by excess.
func (g *Gradient) backOutput(e *Evaluation, head row, of unitID, excess float32) {
	g.backHead(e, head, of, excess)
	for depth, rows := range e.model.layers {
		g.unitGradients[e.at(of, depth)].addScaled(&rows[head], excess)
	}
}

// backHead changes the head's gradient alone, and not the unit's.
func (g *Gradient) backHead(e *Evaluation, head row, of unitID, excess float32) {
	for depth, rows := range g.layers {
		rows[head].addScaled(&e.vectors[e.at(of, depth)], excess)
	}
}

func (g *Gradient) backLeads(e *Evaluation, example *Example) {
	var excess BySeat
	for seat := range example.Seats {
		excess[seat] = leadWeight * Capped(example.Leads[seat]-example.Outcome[seat])
		g.backOutput(e, handFuture, e.hands[seat], futureScale*excess[seat])
	}
	for _, w := range e.worths {
		g.backOutput(e, animalFuture, w.unit, futureScale*w.survival*excess[w.seat])
		throughLead := excess[w.seat] * w.points * w.survival * (1 - w.survival)
		g.backOutput(e, survives, w.unit, throughLead+survivalWeight*(w.survival-float32(oneIf(example.Survived(w.id)))))
	}
}

// backChances fits pointWeight alone: who wins is too noisy a guide for the features.
func (g *Gradient) backChances(e *Evaluation, example *Example) {
	excess := -example.Leads[example.Winner]
	for seat := range example.Seats {
		excess += example.Chances[seat] * example.Leads[seat]
	}
	excess *= e.weightOfAPoint(example.Seats) / float32(example.Seats)
	for _, hand := range e.hands[:example.Seats] {
		g.backHead(e, pointWeight, hand, excess)
	}
}

func (g *Gradient) backPolicy(e *Evaluation, moveErrors []float32) {
	const negligible = 1e-4
	for _, t := range e.terms {
		var excess float32
		for _, gradient := range moveErrors[t.first : t.last+1] {
			excess += gradient
		}
		if excess > negligible || excess < -negligible {
			g.backOutput(e, t.head, t.unit, excess)
		}
	}
}

// Capped cuts an error in points down, so that one upset does not undo many games.
func Capped(points float32) float32 {
	const most = 8
	return min(max(points, -most), most)
}
