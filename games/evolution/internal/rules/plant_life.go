package rules

import "slices"

func (s *State) addPlant(kind PlantKind, where Territory) *Piece {
	s.LastPlant--
	card := kind.Species()
	plant := s.enter(&Piece{ID: s.LastPlant, Plant: kind, Territory: where, Food: card.Start, Covers: card.Covers})
	s.recompute(plant)
	s.Plants = append(s.Plants, plant)
	s.emit(Event{Kind: EventSprouted, Piece: plant, Territory: where})
	return plant
}

// countPlants counts the plants of a territory that are not of the given kind.
func (s *State) countPlants(where Territory, except PlantKind) (count int) {
	for _, plant := range s.Plants {
		count += oneIf(plant.Plant != except && (where == Everywhere || plant.Territory == where))
	}
	return count
}

// layOutPlants lays out new plants, as far as the plant deck and the table's limit allow.
func (s *State) layOutPlants(count int) {
	room := 2*s.Players() + 2 - s.countPlants(Everywhere, ParasitePlant)
	count = max(min(count, room, len(s.PlantDeck)), 0)
	for _, kind := range s.PlantDeck[:count] {
		where := Everywhere
		if s.hasContinents() {
			where = Gondwana
			if s.countPlants(Laurasia, ParasitePlant) < s.countPlants(Gondwana, ParasitePlant) {
				where = Laurasia
			}
		}
		s.addPlant(kind, where)
	}
	s.PlantDeck = slices.Delete(s.PlantDeck, 0, count)
}

// removeDeadPlants removes the plants that die at the end of a round.
func (s *State) removeDeadPlants() {
	s.markStarvingPlants()
	for i := 0; i < len(s.Plants); {
		switch plant := s.Plants[i]; {
		case plant.Is(Poisoned):
			s.removePlant(plant, CausePoisoned)
		case plant.Is(starving) && !plant.Plant.Species().SurvivesEmpty:
			s.removePlant(plant, CauseWithered)
		default:
			i++
		}
	}
}

// markStarvingPlants marks the empty plants that no chain of mycorrhiza joins to food.
func (s *State) markStarvingPlants() {
	for _, plant := range s.Plants {
		if plant.Food == 0 {
			plant.Marks |= starving
		}
	}
	for spreading := true; spreading; {
		spreading = false
		for _, plant := range s.Plants {
			if plant.Is(starving) && !plant.Is(Poisoned) && slices.ContainsFunc(plant.Traits, s.leadsToFood) {
				plant.Marks &^= starving
				spreading = true
			}
		}
	}
}

func (s *State) leadsToFood(t Trait) bool {
	return t.Kind == Mycorrhiza && !s.Piece(t.Partner).Is(starving|Poisoned)
}

// removePlant takes a plant out of the game with its parasites, which are always younger than it.
func (s *State) removePlant(plant *Piece, cause Cause) {
	s.emit(Event{Kind: EventDied, Piece: plant, Cause: cause})
	for plant.Carries(ParasiticPlant) {
		link := slices.IndexFunc(plant.Traits, func(t Trait) bool { return t.Kind == ParasiticPlant })
		s.removePlant(s.Piece(plant.Traits[link].Partner), CauseHost)
	}
	for _, t := range plant.Traits {
		if t.Kind == Specialization {
			s.Seats[s.Piece(t.Partner).Owner].Discard++
		}
	}
	s.Plants = s.takeOffTable(s.Plants, plant)
}

func (s *State) growPlants() {
	for _, plant := range s.Plants {
		switch table := plant.Plant.Species().Growth; {
		case plant.Food == 0:
			plant.Food = 1
		case plant.Plant == Liana:
			plant.Food += s.countPlants(plant.Territory, Liana)
		case table[0] != 0:
			plant.Food = table[min(plant.Food, len(table))-1]
		}
		plant.addFood(s.sumIn(plant.Territory, &atRoundEnd.growth))
	}
	s.refillCovers()
}
