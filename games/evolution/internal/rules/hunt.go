package rules

import "slices"

// hunt is an attack under way. On the stack it is a stepHunt frame.
type hunt struct {
	attacker, prey *Piece
	notes          note
}

func (s *State) huntOf(f Frame) hunt { return hunt{s.Piece(f.A), s.Piece(f.B), f.Notes} }

func (h hunt) frame() Frame {
	return Frame{Step: stepHunt, A: h.attacker.ID, B: h.prey.ID, Notes: h.notes}
}

// CanAttack reports whether nothing about the prey stops this attacker.
func (s *State) CanAttack(attacker, prey *Piece) bool {
	return s.whyNotPrey(hunt{attacker: attacker, prey: prey}) == ok
}

// CanHunt reports whether a piece still has an attack that it could make this round.
func (s *State) CanHunt(attacker *Piece) bool { return s.whyNotHunt(attacker) == ok }

func (s *State) whyNotAttack(attacker, prey *Piece) refusal {
	if r := s.whyNotHunt(attacker); r != ok {
		return r
	}
	return s.whyNotPrey(hunt{attacker: attacker, prey: prey})
}

func (p *Piece) isHunter() bool { return p.Has(Carnivorous) || p.Plant == CarnivorousPlant }

func (s *State) whyNotHunt(attacker *Piece) refusal {
	switch {
	case !attacker.isHunter():
		return refuseFor(notCarnivore, attacker)
	case attacker.ID.IsPlant():
		return unless(!attacker.Is(AttackSpent), refuseFor(attackUsed, attacker))
	case attacker.paralysed:
		return refuseFor(isParalysed, attacker)
	case !attacker.ready(Carnivorous):
		return refuseFor(attackUsed, attacker)
	}
	return s.whyNotEat(attacker)
}

// isUnprotectedPrey is a short cut: where it holds, whyNotPrey has nothing to object to.
func (s *State) isUnprotectedPrey(attacker, prey *Piece) bool {
	return !inAttack.protects.appliesTo(prey) && !inAttack.reaches.appliesTo(attacker) &&
		prey.Marks == 0 && prey != attacker && prey.Territory == attacker.Territory
}

func (s *State) whyNotPrey(h hunt) refusal {
	if r := s.whyNotTarget(h); r != ok {
		return r
	}
	protections := s.protections(h)
	if protections.count == 0 || protections.count == 1 && s.canPassProtection(h, protections) {
		return ok
	}
	return refuseTrait(isProtected, h.prey, h.prey.Traits[protections.first].Kind)
}

// whyNotTarget gives what rules an animal out whatever the attacker ignores.
func (s *State) whyNotTarget(h hunt) refusal {
	switch {
	case h.prey.ID.IsPlant():
		return refuse(needsAnimal)
	case h.prey == h.attacker:
		return refuseFor(ownSelf, h.prey)
	case h.prey.Territory != h.attacker.Territory:
		return refuseFor(otherTerritory, h.prey)
	case h.prey.Is(Regenerating):
		return refuseFor(isRegenerating, h.prey)
	case h.prey.Is(InCover):
		return refuseFor(isInCover, h.prey)
	}
	for kind := range inAttack.reaches.on(h.attacker) {
		if !inAttack.reaches.of[kind](h.prey) {
			return refuseTrait(outOfReach, h.prey, kind)
		}
	}
	return ok
}

// protectionCount is the traits of a target that stop an attacker.
type protectionCount struct {
	// standing leaves out the one that the attacker ignores.
	count, standing int
	// first indexes the first that stands, or else the ignored one.
	first int
}

func (s *State) protections(h hunt) (protections protectionCount) {
	if !inAttack.protects.appliesTo(h.prey) {
		return protections
	}
	for i, t := range slices.Backward(h.prey.Traits) {
		protects := inAttack.protects.of[t.Kind]
		if protects == nil || t.Is(Off) || !protects(s, h.attacker, h.prey, t) {
			continue
		}
		protections.count++
		if !h.ignores(t) {
			protections.standing++
			protections.first = i
		} else if protections.standing == 0 {
			protections.first = i
		}
	}
	return protections
}

func (s *State) attack(attacker, prey *Piece) {
	s.emit(Event{Kind: EventAttack, Piece: attacker, Other: prey})
	s.beginHunt(hunt{attacker: attacker, prey: prey})
}

func (s *State) beginHunt(h hunt) {
	// Even an attack that nothing answers shows that no anglerfish was there.
	s.Revealed = true
	s.resumeHunt(h)
}

// resumeHunt has resolveHunt start over, after any frames that are pushed later.
func (s *State) resumeHunt(h hunt) { s.push(h.frame()) }

// resolveHunt takes an attack through its order: anglerfish, protections, intellect, defences, the kill.
func (s *State) resolveHunt(h hunt) {
	if s.springAnglerfish(h) {
		return
	}
	s.runHook(&inAttack.onTargeted, h.prey)
	if protections := s.protections(h); protections.standing > 0 {
		if protections.standing > 1 || !s.intellectAtHand(h) {
			s.emit(Event{Kind: EventBlocked, Piece: h.attacker, Other: h.prey, Trait: h.prey.Traits[protections.first].Kind})
			s.endHunt(h)
			return
		}
		s.ignore(h, h.prey.Ref(protections.first))
	}
	if s.offerIntellect(h) {
		return
	}
	switch count, matters := s.countDefences(h); {
	case count == 0:
		s.kill(h)
	case matters:
		s.ask(AskDefence, h.frame())
	default:
		s.defend(h, s.defaultDefence(h))
	}
}

// endHunt ends an attack in which the attacker gets nothing.
func (s *State) endHunt(h hunt) {
	s.pushHuntOver(h)
	s.pushNumbing(h)
}

func (s *State) pushHuntOver(h hunt) {
	s.push(Frame{Step: stepHuntOver, A: h.attacker.ID, Seat: int8(h.prey.Owner), Notes: h.notes})
}

func (s *State) pushNumbing(h hunt) {
	if h.notes&numbsAttacker != 0 {
		s.push(Frame{Step: stepNumbAttacker, A: h.attacker.ID})
	}
}

// feedAttacker gives an attacker, animal or plant, what it has won.
func (s *State) feedAttacker(h hunt, tokens int, by TraitKind) {
	if h.attacker.ID.IsPlant() {
		s.emit(Event{Kind: EventReceive, Piece: h.attacker, Amount: tokens, Trait: by, Other: h.prey})
		h.attacker.addFood(tokens)
	} else {
		s.receive(h.attacker, meal{tokens: tokens, by: by, from: h.prey})
	}
}

// closeHunt clears what lasts for one attack. Only the prey's row has any, as mimicry stays within a row.
func (s *State) closeHunt(f Frame) {
	for _, animal := range s.Seats[f.Seat].Row {
		for i := range animal.Traits {
			animal.Traits[i].Flags &^= spentThisAttack
		}
		if animal.Is(willBeWary) {
			animal.Marks &^= willBeWary
			s.mark(animal, Wary)
		}
	}
	if attacker := s.Piece(f.A); attacker != nil && f.Notes&uncounted == 0 {
		s.countAttack(attacker)
	}
}

func (s *State) countAttack(attacker *Piece) {
	if attacker.ID.IsPlant() {
		attacker.Marks |= AttackSpent
		return
	}
	spent := Carnivorous
	for kind := range inAttack.freeAttack.on(attacker) {
		if attacker.ready(kind) {
			spent = kind
		}
	}
	if t := attacker.trait(spent); t != nil {
		t.Flags |= SpentThisRound
	}
}
