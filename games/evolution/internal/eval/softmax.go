package eval

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Softmax turns log odds into probabilities, in place.
func Softmax(values []float32) {
	top, sum := slices.Max(values), float32(0)
	for i, value := range values {
		values[i] = exp(value - top)
		sum += values[i]
	}
	for i := range values {
		values[i] /= sum
	}
}

func logistic(x float32) float32 { return 1 / (1 + exp(-x)) }

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Draw picks an index by its probability.
func Draw(probabilities []float32, rng *rand.Rand) int {
	left := rng.Float32()
	for i, p := range probabilities {
		if left -= p; left < 0 {
			return i
		}
	}
	return Best(probabilities) // rounding left a sliver over
}

// Best indexes the first of the highest scores.
func Best(scores []float32) (best int) {
	for i, score := range scores {
		if score > scores[best] {
			best = i
		}
	}
	return best
}
