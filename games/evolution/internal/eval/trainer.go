package eval

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Trainer improves a model by gradient descent, with Adam.
type Trainer struct {
	Model *Model
	// moments is by layer and row.
	moments [][]moments
}

type moments struct {
	mean, square vector
	steps        float64
}

// linkRate slows the learning of a link, whose rows all act at once.
const linkRate = 0.1

// NewTrainer starts from a copy of a model, if there is one, and adds random layers until it has so many.
func NewTrainer(start *Model, layers int, rng *rand.Rand) *Trainer {
	tr := &Trainer{Model: new(Model)}
	for depth := range layers {
		if start != nil && depth < len(start.layers) {
			tr.Model.layers = append(tr.Model.layers, slices.Clone(start.layers[depth]))
		} else {
			tr.Model.layers = append(tr.Model.layers, randomLayer(depth, rng))
		}
		tr.moments = append(tr.moments, make([]moments, len(rowNames)))
	}
	return tr
}

// randomLayer leaves most rows at zero, so one that no game needs is never stored.
// With no heads yet, it changes no output.
func randomLayer(depth int, rng *rand.Rand) layer {
	rows := make(layer, len(rowNames))
	fill := func(vectors []vector, mean, deviation float64) {
		for i := range vectors {
			for lane := range width {
				vectors[i][lane] = float32(mean + deviation*rng.NormFloat64())
			}
		}
	}
	for _, features := range []scale{seatCount, ownAnimals, pointsWorth, hungerLeft, plantFood, deckDepth} {
		fill(rows[features.at(features.least):features.at(features.most)+1], 0.05, 0.15)
	}
	if depth > 0 {
		for _, by := range links {
			fill(rows.matrix(by)[:], 0, 0.05)
		}
	}
	return rows
}

// Step changes the model by the sum of the gradients, and empties them.
func (tr *Trainer) Step(rate float64, gradients ...*Gradient) {
	for depth, rows := range tr.Model.layers {
		for r := range rows {
			var sum vector
			for _, g := range gradients {
				sum.addScaled(&g.layers[depth][r], 1)
			}
			if sum != (vector{}) {
				tr.moments[depth][r].step(&rows[r], &sum, rate*rateOf(row(r)))
			}
		}
		for _, g := range gradients {
			clear(g.layers[depth])
		}
	}
}

func rateOf(r row) float64 {
	if slices.ContainsFunc(links, func(first link) bool { return r >= row(first) && r < row(first)+width }) {
		return linkRate
	}
	return 1
}

func (m *moments) step(weights, gradients *vector, rate float64) {
	const beta1, beta2, epsilon = 0.9, 0.998, 1e-3
	m.steps++
	size := float32(rate * math.Sqrt(1-math.Pow(beta2, m.steps)) / (1 - math.Pow(beta1, m.steps)))
	for lane, gradient := range gradients {
		// This keeps an unused lane's moments from becoming denormal, which is slow.
		gradient += 1e-12
		m.mean[lane] += (1 - beta1) * (gradient - m.mean[lane])
		m.square[lane] += (1 - beta2) * (gradient*gradient - m.square[lane])
		weights[lane] -= size * m.mean[lane] / (float32(math.Sqrt(float64(m.square[lane]))) + epsilon)
	}
}
