package rules

import (
	"iter"
	"math/bits"
)

// TraitKind identifies a trait. Only its key is ever stored, so the numbers may
// change. Where several traits of one piece hook the same moment, they run in
// this order.
type TraitKind uint8

// The traits, by deck.
const (
	NoTrait TraitKind = iota

	Burrowing
	Camouflage
	Carnivorous
	Communication
	Cooperation
	FatTissue
	Grazing
	Hibernation
	HighBodyWeight
	Mimicry
	Parasite
	Piracy
	Poisonous
	Running
	Scavenger
	SharpVision
	Swimming
	Symbiosis
	TailLoss

	Ambush
	Anglerfish
	Flight
	InkCloud
	Intellect
	Metamorphosis
	Shell
	SpecializationA
	SpecializationB
	Trematode
	Viviparous

	Cnidocytes
	Edificator
	Neoplasm
	Recombination
	Regeneration

	Herding
	Migration
	Remora

	Homeothermy
	RStrategy
	Shy

	Aquatic
	Honey
	HostPlant
	Medicinal
	Mycorrhiza
	ParasiticPlant
	ProteinRich
	RootVegetable
	Specialization
	Spiky
	Tree

	Adaptation
	Aggression
	Amphibious
	Cannibalism
	Infected
	Flea
	Mutation
	Oviparous
	Paralysis
	Pest
	Skinny
	Spitting
	Terrestrial
	Transparent
	Voracious

	Cyst
	DormantCyst
	Mammal
	Spores
	Stressful

	// TraitKinds is one more than the highest kind, for tables indexed by kind.
	TraitKinds
)

// String gives the trait's key, or "" for NoTrait.
func (k TraitKind) String() string { return standard.traits[k].Key }

// Definition gives the trait's card. It must not be changed.
func (k TraitKind) Definition() *Definition { return &standard.traits[k] }

// ParseTrait finds a trait by its key.
func ParseTrait(key string) (TraitKind, bool) {
	kind, ok := standard.byKey[key]
	return kind, ok
}

// MarshalText stores the key.
func (k TraitKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a key.
func (k *TraitKind) UnmarshalText(key []byte) error {
	kind, ok := ParseTrait(string(key))
	if !ok {
		return &UnknownWord{What: "trait", Word: string(key)}
	}
	*k = kind
	return nil
}

// traitSet is a set of kinds. It lets the flow skip, in one step, a piece that
// has no trait with the hook in question.
type traitSet struct{ low, high uint64 }

func (s traitSet) has(k TraitKind) bool {
	if k < 64 {
		return s.low&(1<<k) != 0
	}
	return s.high&(1<<(k&63)) != 0
}

func (s *traitSet) add(k TraitKind) {
	if k < 64 {
		s.low |= 1 << k
	} else {
		s.high |= 1 << (k & 63)
	}
}

func (s traitSet) meets(other traitSet) bool {
	return s.low&other.low|s.high&other.high != 0
}

func (s traitSet) without(other traitSet) traitSet {
	return traitSet{s.low &^ other.low, s.high &^ other.high}
}

// among yields the kinds that are in both sets, in order.
func (s traitSet) among(other traitSet) iter.Seq[TraitKind] {
	return func(yield func(TraitKind) bool) {
		low, high := s.low&other.low, s.high&other.high
		for low|high != 0 {
			kind := bits.TrailingZeros64(low)
			if low != 0 {
				low &= low - 1
			} else {
				kind += bits.TrailingZeros64(high)
				high &= high - 1
			}
			if !yield(TraitKind(kind)) {
				return
			}
		}
	}
}
