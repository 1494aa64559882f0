package rules

func (s *State) appendAnimalPlays(moves []Move, seat int) []Move {
	cards, places := len(s.Seats[seat].Hand), len(s.Seats[seat].Row)+1
	var m *Move
	for _, where := range s.LandTerritories() {
		for card := range cards {
			for place := range places {
				moves, m = extend(moves, PlayAnimal)
				m.Card, m.Place, m.To = int16(card), int16(place), where
			}
		}
	}
	return moves
}

func (s *State) appendTraitPlays(moves []Move, seat int) []Move {
	hand, own := s.Seats[seat].Hand, s.Seats[seat].Row
	for card := range hand {
		for _, face := range hand[card].Faces() {
			def := face.Definition()
			switch def.Place {
			case OwnAnimal:
				moves = s.appendPlaysOn(moves, card, def, own)
			case OwnPair, AnimalAndPlant:
				moves = s.appendPairPlaysOn(moves, card, def, own)
			case OnePlant:
				moves = s.appendPlaysOn(moves, card, def, s.Plants)
			case TwoPlants:
				moves = s.appendPairPlaysOn(moves, card, def, s.Plants)
			case RivalAnimal, RivalPair, AnyAnimal:
				moves = s.appendPlaysOnRows(moves, seat, card, def)
			case Unplayable:
			}
		}
	}
	return moves
}

func (s *State) appendPlaysOnRows(moves []Move, seat, card int, def *Definition) []Move {
	for owner := range s.Seats {
		switch row := s.Seats[owner].Row; {
		case len(row) == 0 || whyNotHost(seat, def, row[0]) != ok:
		case def.Place.TakesTwo():
			moves = s.appendPairPlaysOn(moves, card, def, row)
		default:
			moves = s.appendPlaysOn(moves, card, def, row)
		}
	}
	return moves
}

// appendPlaysOn adds the plays of one face on a row of animals, or on the plants, that may host it.
func (s *State) appendPlaysOn(moves []Move, card int, def *Definition, hosts []*Piece) []Move {
	var m *Move
	for _, host := range hosts {
		if def.surelyFits(host) || whyNotFit(def, host) == ok {
			moves, m = extend(moves, PlayTrait)
			m.Card, m.Trait.Kind, m.A = int16(card), def.Kind, host.ID
		}
	}
	return moves
}

func (s *State) appendPairPlaysOn(moves []Move, card int, def *Definition, hosts []*Piece) []Move {
	firsts := s.scratch.hosts[:0]
	for _, host := range hosts {
		if def.surelyFits(host) || whyNotFit(def, host) == ok {
			firsts = append(firsts, host)
		}
	}
	s.scratch.hosts = firsts
	seconds := firsts
	if def.Place == AnimalAndPlant {
		seconds = s.Plants
	}
	var m *Move
	for _, first := range firsts {
		for _, second := range seconds {
			if second != first && whyNotLink(def, first, second) == ok {
				moves, m = extend(moves, PlayTrait)
				m.Card, m.Trait.Kind, m.A, m.B = int16(card), def.Kind, first.ID, second.ID
			}
		}
	}
	return moves
}
