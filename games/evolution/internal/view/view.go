package view

import "github.com/playhall/playhall/games/evolution/internal/rules"

// Of shows a table to a seat; to a spectator if the seat is below 0.
func Of(s *rules.State, viewer int, hints bool) View {
	v := View{
		Round: s.Round, Phase: s.Phase.String(), First: s.First, Turn: s.Turn.Seat,
		Deck: len(s.Deck), PlantDeck: len(s.PlantDeck), Hints: hints,
		Seats: make([]Seat, len(s.Seats)), Plants: make([]Plant, len(s.Plants)),
	}
	for _, where := range s.Territories() {
		v.Lands = append(v.Lands, Land{
			Territory: where.String(), HasBank: s.HasBank(where), Bank: s.Banks[where], Shells: s.Shells[where],
		})
	}
	over := s.Phase == rules.Over
	// Other tables may still be playing a duplicate deal, so its end shows no card that was not played.
	showsAll := over && !s.IsDuplicate()
	for seat := range s.Seats {
		v.Seats[seat] = seatOf(s, seat, over || seat == viewer)
		if !showsAll && seat != viewer {
			v.Seats[seat].Hand = nil
		}
	}
	for i, plant := range s.Plants {
		v.Plants[i] = Plant{
			ID: plant.ID.String(), Kind: plant.Plant.String(), Territory: plant.Territory.String(),
			Food: plant.Food, Max: plant.Plant.Species().Max, Covers: plant.Covers,
			Traits: traitsOf(plant, false), Poisoned: plant.Is(rules.Poisoned), Spent: plant.Is(rules.AttackSpent),
		}
	}
	if showsAll {
		v.DeckCards = names(s.Deck)
	}
	if over {
		v.TieBreak = s.TieBreak()
		return v
	}
	v.Asked, v.Prompt = askedOf(s), promptOf(s, viewer, hints)
	return v
}

// OwnOf gives all in which a seat's view differs from a spectator's.
func OwnOf(s *rules.State, seat int, hints bool) (Seat, *Prompt) {
	return seatOf(s, seat, true), promptOf(s, seat, hints)
}

func seatOf(s *rules.State, index int, withSecrets bool) Seat {
	seat := &s.Seats[index]
	shown := Seat{
		HandSize: len(seat.Hand), Animals: make([]Animal, len(seat.Row)),
		Discard: seat.Discard, Score: s.Score(index, withSecrets),
		Out: seat.Out && s.Phase == rules.Development, Resigned: seat.Resigned,
	}
	if withSecrets {
		shown.Hand = names(seat.Hand)
	}
	for i, animal := range seat.Row {
		shown.Animals[i] = Animal{
			ID: animal.ID.String(), Territory: animal.Territory.String(),
			Food: animal.Food, Need: animal.Need(), Fed: animal.Fed(),
			Traits: traitsOf(animal, withSecrets), Marks: animal.Marks.Keys(),
		}
	}
	return shown
}

func traitsOf(p *rules.Piece, withHidden bool) []Trait {
	traits := make([]Trait, 0, len(p.Traits))
	for i, t := range p.Traits {
		hidden := t.IsHidden()
		if hidden && !withHidden {
			continue
		}
		traits = append(traits, Trait{
			Key: t.Kind.String(), Ref: p.Ref(i).String(), Partner: t.Partner.String(), Hidden: hidden,
			Off: t.Is(rules.Off), Full: t.Is(rules.Full), Protected: t.Is(rules.Protected),
			Guard: t.Is(rules.OnGuard), Lifted: t.Is(rules.Lifted), Pending: t.Is(rules.Pending),
			Spent: t.Is(rules.SpentThisRound | rules.SpentThisTurn),
		})
	}
	return traits
}

func names(cards []rules.Card) []string {
	named := make([]string, len(cards))
	for i, card := range cards {
		named[i] = card.String()
	}
	return named
}

func askedOf(s *rules.State) *Asked {
	asked := &Asked{
		Kind: s.Asking().String(), Seats: s.Awaited().Seats(),
		Territory: s.Turn.Territory.String(), MainUsed: s.Turn.MainUsed,
	}
	switch question := s.Question(); s.Asking() {
	case rules.AskDefence, rules.AskIntellect:
		asked.Attacker, asked.Target = question.A.String(), question.B.String()
	case rules.AskAmbush:
		asked.Target = question.A.String()
		for _, a := range s.Ambushers {
			asked.Ambushers = append(asked.Ambushers, Ambusher{ID: a.ID.String(), Answer: answerOf(a)})
		}
	case rules.AskFollow:
		asked.Follower = question.A.String()
	case rules.AskScavenger:
		for _, id := range s.Scavengers() {
			asked.Scavengers = append(asked.Scavengers, id.String())
		}
	default:
	}
	return asked
}

func answerOf(a rules.Ambusher) string {
	switch {
	case !a.Decided:
		return ""
	case a.Yes:
		return "yes"
	}
	return "no"
}
