package rules

import "cmp"

// Placement says what a trait may be played on.
type Placement uint8

// The placements.
const (
	OwnAnimal Placement = iota
	RivalAnimal
	AnyAnimal
	OnePlant
	OwnPair
	RivalPair
	AnimalAndPlant
	TwoPlants
	// Unplayable traits are hidden, or come only from another trait.
	Unplayable
)

// OnRival reports whether a card with this placement goes only on another seat's animals.
func (p Placement) OnRival() bool { return p == RivalAnimal || p == RivalPair }

// TakesTwo reports whether a card with this placement names two pieces.
func (p Placement) TakesTwo() bool { return p >= OwnPair && p <= TwoPlants }

// Definition is all that the rules know of a trait.
type Definition struct {
	Kind TraitKind
	// Key is stored in saved games and sent to clients: it is never renamed.
	Key   string
	Place Placement
	// Deck is the one that brings the trait. It is filled in by init.
	Deck DeckSet
	// Need is added to the animal's need, and to the trait's score.
	Need int
	// Worthless traits score nothing.
	Worthless bool
	// Hidden traits come with the card that becomes an animal, face down.
	Hidden bool
	// Repeats allows several on one piece.
	Repeats bool
	// Clashes is a trait that cannot be on the same animal, even off.
	Clashes TraitKind
	// FarEnd is the kind at the other end of a pair, where that differs.
	FarEnd TraitKind
	// Mark is removed from the animal when the trait leaves it.
	Mark Mark
	// effects are what the trait does, each at one of the hooks in hooks.go.
	effects []effect

	// mayConflict is filled in by init: the traits that could keep this one off a piece that has them.
	mayConflict traitSet
}

// Points is what the trait scores; for a pair, what both ends score together.
func (d *Definition) Points() int {
	switch {
	case d.Worthless:
		return 0
	case d.Place.TakesTwo():
		return 1 + 2*d.Need
	}
	return 1 + d.Need
}

// IsPair reports whether the trait joins two pieces.
func (d *Definition) IsPair() bool { return d.Place.TakesTwo() || d.FarEnd != NoTrait }

// OnPlants reports whether a plant can have the trait.
func (d *Definition) OnPlants() bool {
	return d.Place == OnePlant || d.Place == TwoPlants || d.Place == AnimalAndPlant || d.FarEnd != NoTrait
}

// OnAnimals reports whether an animal can have the trait.
func (d *Definition) OnAnimals() bool { return !d.OnPlants() || d.Place == AnimalAndPlant }

// Usable reports whether a "use" move can name the trait.
func (d *Definition) Usable() bool { return inFeeding.ability.kinds.has(d.Kind) }

// Defends reports whether the trait is played against an attack.
func (d *Definition) Defends() bool { return inAttack.defence.kinds.has(d.Kind) }

// Protects reports whether the trait stops some attackers outright.
func (d *Definition) Protects() bool { return inAttack.protects.kinds.has(d.Kind) }

// BarsEaters reports whether the trait keeps some animals from eating from its plant.
func (d *Definition) BarsEaters() bool { return onPlant.barrier.kinds.has(d.Kind) }

// FarKind is the kind that a pair has at its other end.
func (d *Definition) FarKind() TraitKind { return cmp.Or(d.FarEnd, d.Kind) }
