package rules

import (
	"math/bits"

	"github.com/playhall/playhall/game"
)

// Chance is a kind of random event. Its values are the keys of a scenario's "chance".
type Chance string

// The kinds of chance, with what their numbers mean.
const (
	ChanceDice      Chance = "dice"       // 1 to 6
	ChanceRunning   Chance = "running"    // 1 escapes, 0 does not
	ChanceMutation  Chance = "mutation"   // a TraitKind
	ChanceMammal    Chance = "mammal"     // an animal's ID
	ChancePest      Chance = "pest"       // a plant's ID
	ChanceHoneySeat Chance = "honey-seat" // a seat
	ChanceHoneyCard Chance = "honey-card" // an index in a hand
	ChanceTie       Chance = "tie"        // a seat
)

// ChanceOverride is told of a random draw among the candidates, and returns the one that
// is to count. Scenarios use it both to fix chance and to record it.
type ChanceOverride func(kind Chance, candidates []int, drawn int) int

// Reseed replaces all future chance.
func (s *State) Reseed(seed game.Seed) {
	s.random.Seed(seed)
	s.Duplicate = Duplicate{}
}

// choose picks evenly among candidates, of which there is at least one.
func (s *State) choose(kind Chance, candidates []int) int {
	s.Revealed = true
	s.scratch.numbers = candidates
	drawn := candidates[below(s.randomBits(kind), len(candidates))]
	if s.OverrideChance != nil {
		return s.OverrideChance(kind, candidates, drawn)
	}
	return drawn
}

// candidates gives an empty list to gather the arguments of choose in.
func (s *State) candidates() []int { return s.scratch.numbers[:0] }

// roll picks evenly from least to most.
func (s *State) roll(kind Chance, least, most int) int {
	candidates := s.candidates()
	for n := least; n <= most; n++ {
		candidates = append(candidates, n)
	}
	return s.choose(kind, candidates)
}

// below scales a 64-bit draw, whose bias at these sizes is under 2⁻⁵⁰. Going
// through rand.Rand would allocate, and would tie saved seeds to its algorithms.
func below(draw uint64, n int) int {
	scaled, _ := bits.Mul64(draw, uint64(n))
	return int(scaled)
}

func shuffle[T any](s *State, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := below(s.random.Uint64(), i+1)
		items[i], items[j] = items[j], items[i]
	}
}
