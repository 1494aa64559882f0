package rules

import "slices"

const usualKillFood = 2

// kill ends an attack that nothing stopped.
func (s *State) kill(h hunt) {
	attacker, prey := h.attacker, h.prey
	regenerates := inAttack.regenerates.appliesTo(prey)
	s.emit(Event{Kind: EventKilled, Piece: prey, Other: attacker, Amount: oneIf(regenerates)})
	for kind := range inAttack.onKilled.on(prey) {
		if !h.ignores(Trait{Kind: kind}) {
			inAttack.onKilled.of[kind](s, attacker, prey)
		}
	}
	killFood := s.killFood(attacker, prey)

	prey.Marks &^= willBeWary
	if regenerates {
		s.beginRegenerating(prey)
	} else {
		hungry := s.hungryAround(prey)
		s.discardAnimal(prey)
		s.noticeFed(hungry...)
	}

	scavengersFrom := attacker.Owner
	if attacker.ID.IsPlant() {
		scavengersFrom = s.Turn.Seat
	}
	s.pushHuntOver(h)
	s.push(Frame{Step: stepScavenge, Seat: int8(scavengersFrom), Territory: prey.Territory})
	s.pushNumbing(h)
	s.feedAttacker(h, killFood, Carnivorous)
}

func (s *State) killFood(attacker, prey *Piece) int {
	tokens := usualKillFood
	if attacker.ID.IsPlant() {
		return tokens
	}
	for kind := range inAttack.foodAsAttacker.on(attacker) {
		tokens += inAttack.foodAsAttacker.of[kind](attacker, prey)
	}
	for kind := range inAttack.foodAsPrey.on(prey) {
		tokens += inAttack.foodAsPrey.of[kind]
	}
	return tokens
}

// die is any death other than by an attack.
func (s *State) die(animal *Piece, cause Cause) {
	s.emit(Event{Kind: EventDied, Piece: animal, Cause: cause})
	s.discardAnimal(animal)
}

func (s *State) discardAnimal(animal *Piece) {
	seat := &s.Seats[animal.Owner]
	// A regenerating animal's own card has been eaten already. In the Ocean, swimming is a card that is not in the list.
	seat.Discard += oneIf(!animal.Is(Regenerating)) + oneIf(animal.Territory == Ocean)
	for _, t := range animal.Traits {
		switch instead := atRoundEnd.insteadOfDiscard.of[t.Kind]; {
		case instead != nil:
			instead(s, animal)
		case t.IsHidden(): // the animal's own card
		case t.Kind == Intellect && s.hasJustSprung(animal): // lent for one attack
		default:
			seat.Discard++
		}
	}
	seat.Row = s.takeOffTable(seat.Row, animal)
	s.feedFungi(animal.Territory)
}

// takeOffTable removes a piece from its list, with the far ends of its pairs.
func (s *State) takeOffTable(list []*Piece, p *Piece) []*Piece {
	for _, t := range p.Traits {
		if t.Partner != 0 {
			s.remove(s.farEnd(p, t))
		}
	}
	s.setIndex(p.ID, nil)
	place := slices.Index(list, p)
	return slices.Delete(list, place, place+1)
}
