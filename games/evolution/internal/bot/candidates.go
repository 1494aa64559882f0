package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// The usual errors in estimates of a move's worth.
const (
	// shortlistError is that of the policy with a look one move ahead.
	shortlistError = 1.3
	// playoutBias is the part of the playouts' error that more of them do not remove.
	playoutBias = 0.2
)

// uncertainty is how little is known of the moves before they are played out.
type uncertainty struct {
	// priorError is the usual error of their priors, and spread how far two results may differ in a world.
	priorError, spread float64
}

// candidate is a move that a search is weighing.
type candidate struct {
	move rules.Move
	// prior is its worth before any playing out, and results its worth in each world so far.
	prior   float64
	results []float64
	sum     float64
	// worth blends the two.
	worth float64
}

func (c *candidate) note(result float64) {
	c.results, c.sum = append(c.results, result), c.sum+result
}

// noiseAgainst is the variance that luck leaves in a mean result, beside another's.
// It compares world by world, so the luck that both met cancels out. One world
// more is taken to have differed by spread, as a few may agree by chance.
func (c *candidate) noiseAgainst(other *candidate, spread float64) float64 {
	worlds := float64(len(c.results))
	mean, squares := (c.sum-other.sum)/worlds, spread*spread
	for i, result := range c.results {
		deviation := result - other.results[i] - mean
		squares += deviation * deviation
	}
	return squares / 2 / worlds / worlds
}

// behind estimates how much less the candidate is worth than another, from the worlds in which both were played out.
func (c *candidate) behind(other *candidate, u uncertainty) float64 {
	gap := other.prior - c.prior
	if len(c.results) == 0 {
		return gap
	}
	var shared candidate
	for _, result := range other.results[:len(c.results)] {
		shared.note(result)
	}
	return gap + u.resultWeight(c.noiseAgainst(&shared, u.spread))*((shared.sum-c.sum)/float64(len(c.results))-gap)
}

// resultWeight is the weight that results with this noise deserve, beside a prior.
func (u uncertainty) resultWeight(noise float64) float64 {
	return u.priorError * u.priorError / (u.priorError*u.priorError + playoutBias*playoutBias + noise)
}

// candidates have all been played out in the same worlds. The best is first.
type candidates []candidate

func (all candidates) sort() {
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
}

// rank updates each worth from the results so far, and sorts.
func (all candidates) rank(u uncertainty) {
	var noise float64
	for i := 1; i < len(all); i++ {
		noise += all[i].noiseAgainst(&all[0], u.spread) / float64(len(all)-1)
	}
	weight := u.resultWeight(noise)
	for i := range all {
		c := &all[i]
		c.worth = c.prior + weight*(c.sum/float64(len(c.results))-c.prior)
	}
	all.sort()
}

// contenders keeps the first, and each other that could be expected to gain
// more than price if it were played out for ever. So a move goes both when it is
// clearly worse and when it clearly comes to the same.
func (all candidates) contenders(u uncertainty, price float64) candidates {
	kept := 1
	for i := 1; i < len(all); i++ {
		deviation := u.priorError * math.Sqrt(2*(u.resultWeight(0)-u.resultWeight(all[i].noiseAgainst(&all[0], u.spread))))
		if expectedExcess(all[0].worth-all[i].worth, deviation) > price {
			// Swapped, so that each list of results keeps one owner.
			all[kept], all[i] = all[i], all[kept]
			kept++
		}
	}
	return all[:kept]
}

// expectedExcess is the mean amount by which a normal variable, of mean 0, goes over a bar.
func expectedExcess(bar, deviation float64) float64 {
	z := bar / deviation
	return deviation*math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - bar*math.Erfc(z/math.Sqrt2)/2
}
