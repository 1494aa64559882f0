package rules

import "slices"

func (s *State) newRound() {
	s.Round++
	for animal := range s.Animals() {
		s.refreshForRound(animal)
	}
	for _, plant := range s.Plants {
		s.refreshForRound(plant)
	}
	s.growPlants()

	var restarting SeatSet
	for seat := range s.Seats {
		if s.hasContinents() && s.isWipedOut(seat) {
			restarting |= s.only(seat)
		}
	}
	s.deal()
	s.drawForTraits()

	s.First = s.after(s.First, 1)
	for s.Seats[s.First].Resigned {
		s.First = s.after(s.First, 1)
	}
	for animal := range s.Animals() {
		animal.Marks = 0
	}
	if s.hasPlants() {
		s.renewPlants()
	}
	s.beginDevelopment()
	s.push(Frame{Step: stepOpenDevelopment})
	s.pushRestarts(restarting)
}

// refreshForRound clears a piece's round: an animal's food goes, and traits come on again.
func (s *State) refreshForRound(p *Piece) {
	if !p.ID.IsPlant() {
		p.Food = 0
	}
	p.Ignores = Ignored{}
	for i, t := range p.Traits {
		flags := t.Flags & (Full | Protected | OnGuard)
		if t.Is(usedThisRound) {
			flags |= UsedLastRound
		}
		p.Traits[i].Flags = flags
	}
	s.recompute(p)
	s.runHook(&atRoundEnd.onRefresh, p)
}

func (s *State) renewPlants() {
	for _, plant := range s.Plants {
		plant.Marks = 0
	}
	s.layOutPlants(NewPlants(s.Players()))
	for animal := range s.Animals() {
		s.runHook(&atRoundEnd.onNewPlants, animal)
	}
}

func (s *State) isWipedOut(seat int) bool {
	return len(s.Seats[seat].Row) == 0 && len(s.Seats[seat].Hand) == 0
}

func (s *State) cardsWanted(seat int) int {
	switch {
	case s.Seats[seat].Resigned:
		return 0
	case s.isWipedOut(seat):
		return s.Options.openingHand()
	}
	wanted := 1
	for _, animal := range s.Seats[seat].Row {
		wanted += oneIf(!animal.Is(restored|fromSpores) && !atRoundEnd.earnsNoCard.appliesTo(animal))
	}
	return wanted
}

// deal counts the cards out one at a time, then hands each seat its number as a block.
func (s *State) deal() {
	var wanted, counted [MaxPlayers]int
	left := 0
	for seat := range s.Seats {
		wanted[seat] = s.cardsWanted(seat)
		left += wanted[seat]
	}
	left = min(left, len(s.Deck))
	for seat := s.First; left > 0; seat = s.after(seat, 1) {
		if counted[seat] < wanted[seat] {
			counted[seat]++
			left--
		}
	}
	dealt := 0
	for seat := range s.Seats {
		if count := counted[seat]; count > 0 {
			s.Seats[seat].Hand = append(s.Seats[seat].Hand, s.Deck[dealt:dealt+count]...)
			dealt += count
			s.emit(Event{Kind: EventDealt, Seat: seat, Amount: count})
		}
	}
	s.Deck = slices.Delete(s.Deck, 0, dealt)
}

// drawEntry is one card that a trait is to take from the deck.
type drawEntry struct {
	animal *Piece
	by     TraitKind
}

// drawForTraits lets the seats take turns at their births and mutations while the deck lasts.
func (s *State) drawForTraits() {
	longest := 0
	for seat := range s.Seats {
		queue := s.scratch.queues[seat][:0]
		for _, animal := range s.Seats[seat].Row {
			for kind := range atRoundEnd.draws.on(animal) {
				for range atRoundEnd.draws.of[kind](animal) {
					queue = append(queue, drawEntry{animal, kind})
				}
			}
		}
		s.scratch.queues[seat], longest = queue, max(longest, len(queue))
	}
	for place := range longest {
		for offset := range s.Seats {
			if queue := s.scratch.queues[s.after(s.First, offset)]; place < len(queue) && len(s.Deck) > 0 {
				atRoundEnd.draw.of[queue[place].by](s, queue[place].animal)
			}
		}
	}
}

// giveBirth makes the deck's top card an animal, directly to the right of its parent.
func (s *State) giveBirth(parent *Piece, by TraitKind) *Piece {
	place := slices.Index(s.Seats[parent.Owner].Row, parent) + 1
	child := s.addAnimalFrom(s.useTopCard(), parent.Owner, place, parent.Territory)
	s.emit(Event{Kind: EventBorn, Piece: child, Other: parent, Trait: by})
	return child
}
