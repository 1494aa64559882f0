package rules

import "slices"

func (s *State) hasPlants() bool { return s.Options.Decks.Has(Plants) }

// addFood puts tokens on a plant, up to its maximum.
func (p *Piece) addFood(tokens int) { p.Food = min(p.Food+tokens, p.Plant.Species().Max) }

// CanEatFrom reports whether a plant has food that an animal could reach, hunger aside.
func (s *State) CanEatFrom(animal, plant *Piece) bool { return s.whyNotTakeFrom(animal, plant) == ok }

// whyNotEatFrom judges taking from a plant. With intellect, an animal passes one barrier.
func (s *State) whyNotEatFrom(animal, plant *Piece, withIntellect bool) refusal {
	switch {
	case plant.Territory != animal.Territory:
		return refuseFor(otherTerritory, plant)
	case plant.Food == 0:
		return refuseFor(noFood, plant)
	case animal.Has(Carnivorous) && !plant.Plant.Species().Fruit && !onPlant.feedsCarnivores.appliesTo(plant):
		return refuseFor(isCarnivore, plant)
	case animal.Has(Specialization):
		return unless(eatsOnly(animal, plant), refuseFor(specialized, animal))
	}
	count, barrier := barriers(animal, plant)
	return unless(count <= oneIf(withIntellect), refuseTrait(barred, plant, barrier))
}

// barriers counts the plant's traits that keep an animal off, and names one.
func barriers(animal, plant *Piece) (count int, one TraitKind) {
	if animal.Has(Specialization) {
		return 0, NoTrait
	}
	for kind := range onPlant.barrier.on(plant) {
		if onPlant.barrier.of[kind](animal) {
			count, one = count+1, kind
		}
	}
	return count, one
}

// eatsOnly reports whether all of an animal's specializations name this plant.
func eatsOnly(animal, plant *Piece) bool {
	return !slices.ContainsFunc(animal.Traits, func(t Trait) bool { return t.Kind == Specialization && !t.Is(Off) && t.Partner != plant.ID })
}

func isSpecializedOn(animal, plant *Piece) bool {
	t := animal.find(TraitRef{Kind: Specialization, Partner: plant.ID})
	return t != nil && !t.Is(Off)
}

// strikeBack lets a carnivorous plant attack an animal that comes to feed on it.
func (s *State) strikeBack(plant, animal *Piece) {
	h := hunt{attacker: plant, prey: animal, notes: strikingBack}
	if s.whyNotHunt(plant) != ok || s.whyNotTarget(h) != ok || s.protections(h).count > 1 ||
		isSpecializedOn(animal, plant) || s.ignoreAtPlant(animal, plant, Carnivorous) {
		return
	}
	s.emit(Event{Kind: EventStrike, Piece: plant, Other: animal})
	s.beginHunt(h)
}

func whyNotCover(animal, plant *Piece) refusal {
	switch {
	case !plant.ID.IsPlant():
		return refuse(needsPlant)
	case plant.Covers == 0:
		return refuseFor(noCover, plant)
	case plant.Territory != animal.Territory:
		return refuseFor(otherTerritory, plant)
	case animal.Is(InCover):
		return refuseFor(isInCover, animal)
	}
	return unless(!animal.Is(Regenerating), refuseFor(isRegenerating, animal))
}

func (s *State) takeCover(animal, plant *Piece) {
	plant.Covers--
	animal.Marks |= InCover
	s.emit(Event{Kind: EventCover, Piece: animal, Other: plant})
}

func (s *State) refillCovers() {
	for _, plant := range s.Plants {
		plant.Covers = plant.FullCovers()
	}
}

// FullCovers is how many covers a plant has when they have been refilled.
func (p *Piece) FullCovers() int {
	covers := p.Plant.Species().Covers
	for _, t := range p.Traits {
		covers += onPlant.covers.of[t.Kind]
	}
	return covers
}

func (s *State) feedFungi(where Territory) {
	for _, plant := range s.Plants {
		if plant.Plant == Fungus && plant.Territory == where {
			plant.addFood(1)
		}
	}
}
