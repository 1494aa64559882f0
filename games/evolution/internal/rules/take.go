package rules

// Taking a token from the bank or a plant goes through beginTake, where a plant
// may strike back; approach, where rivals may ambush; and take. Throughout, a
// nil plant means the bank.

// HasBank reports whether a territory's food lies in a bank rather than on plants.
func (s *State) HasBank(where Territory) bool { return !s.hasPlants() || where == Ocean }

func (s *State) whyNotFeed(animal, plant *Piece) refusal {
	if r := s.whyNotEat(animal); r != ok {
		return r
	}
	return s.whyNotTakeFrom(animal, plant)
}

func (s *State) whyNotTakeFrom(animal, plant *Piece) refusal {
	switch {
	case plant == nil && s.HasBank(animal.Territory):
		return s.whyNotTakeFromBank(animal)
	case plant == nil || !plant.ID.IsPlant():
		return refuse(needsPlant)
	}
	return s.whyNotEatFrom(animal, plant, animal.ready(Intellect))
}

func (s *State) whyNotTakeFromBank(animal *Piece) refusal {
	return unless(s.Banks[animal.Territory] > 0, refuse(noFood))
}

// beginTake begins a feeding that the animal's owner chose.
func (s *State) beginTake(animal, plant *Piece, by TraitKind) {
	s.pushTake(animal, plant, by, 0)
	if plant != nil {
		s.strikeBack(plant, animal)
	}
}

// pushTake begins a feeding that no plant strikes back at.
func (s *State) pushTake(animal, plant *Piece, by TraitKind, notes note) {
	f := Frame{Step: stepApproach, A: animal.ID, Trait: TraitRef{Kind: by}, Notes: notes}
	if plant != nil {
		f.B = plant.ID
		if count, barrier := barriers(animal, plant); count > 0 && s.ignoreAtPlant(animal, plant, barrier) {
			f.Notes |= pastBarrier
		}
	}
	s.push(f)
}

func (s *State) approach(f Frame) {
	animal, plant := s.Piece(f.A), s.Piece(f.B)
	if animal == nil || s.whyNotEat(animal) != ok {
		return
	}
	// A plant's attack may have cost the animal what let it eat there.
	if plant != nil && s.whyNotEatFrom(animal, plant, f.Notes&pastBarrier != 0) != ok {
		return
	}
	f.Step = stepTake
	s.push(f)
	s.openAmbush(animal)
}

func (s *State) take(f Frame) {
	animal, plant := s.Piece(f.A), s.Piece(f.B)
	if animal == nil || s.whyNotEat(animal) != ok {
		return
	}
	m := meal{tokens: 1, by: f.Trait.Kind, from: plant, notes: f.Notes&immediate | fromSource}
	if plant == nil {
		s.Banks[animal.Territory]--
	} else {
		// An ambush may have cost the animal what let it eat here. It takes its token, but sets off no communication.
		if s.whyNotEatFrom(animal, plant, f.Notes&pastBarrier != 0 || animal.ready(Intellect)) != ok {
			m.notes &^= fromSource
		}
		plant.Food--
		for _, t := range plant.Traits {
			m.tokens += onPlant.extraFood.of[t.Kind]
		}
	}
	s.emit(Event{Kind: EventTake, Piece: animal, Other: plant, Trait: m.by, Amount: m.tokens})
	wasFed := animal.Fed()
	s.fill(animal, m.tokens)
	if plant != nil {
		for kind := range onPlant.onEatenFrom.on(plant) {
			onPlant.onEatenFrom.of[kind](s, plant, animal)
		}
	}
	s.afterMeal(animal, m, wasFed)
}
