package rules

import "slices"

// recompute works out what follows from a piece's traits. Whatever changes the
// list, or switches a trait, calls it.
func (s *State) recompute(p *Piece) {
	d := derived{need: 1}
	for _, t := range p.Traits {
		def := t.Kind.Definition()
		d.all.add(t.Kind)
		if !def.Hidden {
			d.visible++
		}
		if !t.Is(Off) {
			d.on.add(t.Kind)
			d.need += def.Need
			if paralyses := inFeeding.paralyses.of[t.Kind]; paralyses != nil && paralyses(t) {
				d.paralysed = true
			}
		}
	}
	if p.Territory == Ocean {
		d.on.add(Swimming)
		d.all.add(Swimming)
	}
	d.need = max(d.need, 1)
	p.derived = d
	s.seen = s.seen.with(d.all)
	if !p.ID.IsPlant() {
		p.Food = min(p.Food, d.need)
	}
}

// attach adds a trait with no further effect.
func (s *State) attach(p *Piece, t Trait) {
	if inDevelopment.goesFirst.of[t.Kind] {
		p.Traits = slices.Insert(p.Traits, 0, t)
	} else {
		p.Traits = append(p.Traits, t)
	}
	s.recompute(p)
}

// gain gives an animal a trait that no player chose, whether or not it fits.
func (s *State) gain(p *Piece, kind TraitKind) {
	s.attach(p, Trait{Kind: kind})
	s.emit(Event{Kind: EventGain, Piece: p, Trait: kind})
	s.afterGain(p, kind)
}

// afterGain follows a trait's arrival, which may take the animal away from its partners.
func (s *State) afterGain(p *Piece, kind TraitKind) {
	if s.runFor(&inDevelopment.onGained, kind, p) {
		s.dropSplitPairs(p)
	}
}

// link joins two pieces by a pair trait.
func (s *State) link(first, second *Piece, kind TraitKind, firstFlags Flag) {
	s.attach(first, Trait{Kind: kind, Partner: second.ID, Flags: firstFlags})
	s.attach(second, Trait{Kind: kind.Definition().FarKind(), Partner: first.ID})
}

// farEnd finds the other end of a pair.
func (s *State) farEnd(p *Piece, t Trait) (partner *Piece, index int) {
	partner = s.Piece(t.Partner)
	return partner, partner.Index(TraitRef{Kind: t.Kind.Definition().FarKind(), Partner: p.ID})
}

// detach removes a trait, and the far end of a pair, with no further effect.
func (s *State) detach(p *Piece, index int) Trait {
	t := p.Traits[index]
	if t.Partner != 0 {
		s.remove(s.farEnd(p, t))
	}
	s.remove(p, index)
	return t
}

func (s *State) remove(p *Piece, index int) {
	p.Marks &^= p.Traits[index].Kind.Definition().Mark
	p.Traits = slices.Delete(p.Traits, index, index+1)
	s.recompute(p)
}

// drop takes a trait from an animal, which may die of it.
func (s *State) drop(p *Piece, ref TraitRef) {
	hungry := s.hungryAround(p)
	s.discard(p, p.Index(ref))
	s.runFor(&inDevelopment.onLost, ref.Kind, p)
	s.runHook(&inDevelopment.onOtherLost, p)
	s.noticeFed(hungry...)
}

// discard moves a trait, or a whole pair, to the discard of its animal's owner.
func (s *State) discard(animal *Piece, index int) {
	s.emit(Event{Kind: EventLose, Piece: animal, Trait: s.detach(animal, index).Kind})
	s.Seats[animal.Owner].Discard++
}

// attachHidden gives an animal the hidden trait of the card that it is made of, if that has one.
func (s *State) attachHidden(animal *Piece, card Card) {
	if card[0].Definition().Hidden {
		s.attach(animal, Trait{Kind: card[0]})
	}
}

func (s *State) removeHidden(animal *Piece) {
	if animal.visible < len(animal.Traits) {
		animal.Traits = slices.DeleteFunc(animal.Traits, Trait.IsHidden)
		s.recompute(animal)
	}
}

// numb switches off every trait of an animal, and the far end of each pair.
func (s *State) numb(p *Piece, cause TraitKind) {
	s.emit(Event{Kind: EventNumbed, Piece: p, Trait: cause})
	hungry := s.hungryAround(p)
	for i, t := range p.Traits {
		if inFeeding.neverNumbed.of[t.Kind] {
			continue
		}
		p.Traits[i].Flags |= Off
		if t.Partner != 0 {
			partner, far := s.farEnd(p, t)
			partner.Traits[far].Flags |= Off
			s.recompute(partner)
		}
	}
	s.recompute(p)
	s.noticeFed(hungry...)
}

func (s *State) mark(p *Piece, mark Mark) {
	if !p.Is(mark) {
		p.Marks |= mark
		s.emit(Event{Kind: EventMark, Piece: p, Mark: mark})
	}
}

// isPlain reports whether a trait is visible and unpaired.
func isPlain(t Trait) bool { return t.Partner == 0 && !t.IsHidden() }
