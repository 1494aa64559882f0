package rules

// whyNotPlace judges a card's only target, or the first of its two.
func (s *State) whyNotPlace(seat int, def *Definition, p *Piece) refusal {
	if r := whyNotHost(seat, def, p); r != ok {
		return r
	}
	return whyNotFit(def, p)
}

// whyNotHost judges whose the piece is, so its answer holds for the whole row.
func whyNotHost(seat int, def *Definition, p *Piece) refusal {
	isPlant := p.ID.IsPlant()
	switch def.Place {
	case OwnAnimal, OwnPair, AnimalAndPlant:
		if isPlant || p.Owner != seat {
			return refuse(needsOwnAnimal).about(def.Kind)
		}
	case RivalAnimal, RivalPair:
		if isPlant || p.Owner == seat {
			return refuse(needsRivalAnimal).about(def.Kind)
		}
	case AnyAnimal:
		if isPlant {
			return refuse(needsAnimal)
		}
	case OnePlant, TwoPlants:
		if !isPlant {
			return refuse(needsPlant)
		}
	case Unplayable:
		return refuse(unplayableFace).about(def.Kind)
	}
	return ok
}

// whyNotJoin judges the second target of a pair trait.
func (s *State) whyNotJoin(seat int, def *Definition, first, second *Piece) refusal {
	if second == nil || second == first {
		return refuse(needsTwo).about(def.Kind)
	}
	if def.Place == AnimalAndPlant {
		if !second.ID.IsPlant() {
			return refuse(needsPlant)
		}
	} else if r := s.whyNotPlace(seat, def, second); r != ok {
		return r
	}
	if def.Place == RivalPair && first.Owner != second.Owner {
		return refuse(needsOneOwner).about(def.Kind)
	}
	return whyNotLink(def, first, second)
}

func whyNotLink(def *Definition, first, second *Piece) refusal {
	switch {
	case first.Territory != second.Territory:
		return refuseFor(otherTerritory, second)
	case first.Carries(def.Kind) && first.Index(TraitRef{Kind: def.Kind, Partner: second.ID}) >= 0:
		return refuseTrait(alreadyHas, second, def.Kind)
	}
	return ok
}

// surelyFits is a short cut: where it holds, whyNotFit has nothing to object to.
func (d *Definition) surelyFits(p *Piece) bool {
	return !p.all.meets(d.mayConflict) && inDevelopment.fits.of[d.Kind] == nil
}

// whyNotFit judges a trait against those that a piece has. Twins and clashes count even off.
func whyNotFit(def *Definition, p *Piece) refusal {
	switch {
	case p.Carries(def.Kind) && !def.Repeats && !def.IsPair():
		return refuseTrait(alreadyHas, p, def.Kind)
	case p.Carries(def.Clashes):
		return refuseTrait(clashes, p, def.Clashes)
	case inDevelopment.fits.of[def.Kind] != nil && !inDevelopment.fits.of[def.Kind](p):
		return refuseTrait(doesNotFit, p, def.Kind)
	}
	for kind := range inDevelopment.admits.on(p) {
		if !inDevelopment.admits.of[kind](p, def) {
			return refuseTrait(notAdmitted, p, kind)
		}
	}
	return ok
}
