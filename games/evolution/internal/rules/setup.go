package rules

import "github.com/playhall/playhall/game"

// Reset begins a new game in the state's memory: it shuffles and deals. The
// options must have passed Check. A zero State is ready for it.
func (s *State) Reset(options Options, seed game.Seed) {
	s.clear(options)
	s.random.Seed(seed)
	s.Deck = appendCards(s.Deck, options)
	shuffle(s, s.Deck)
	if options.CardCap > 0 {
		s.Deck = s.Deck[:min(options.CardCap, len(s.Deck))]
	}
	if s.hasPlants() {
		s.PlantDeck = appendPlantDeck(s.PlantDeck)
		shuffle(s, s.PlantDeck)
	}
	s.beginGame()
}

func (s *State) beginGame() {
	s.Round = 1
	s.deal()
	if s.hasPlants() {
		s.layOutPlants(s.Options.Players + 1)
	}
	s.beginDevelopment()
	s.nextDevelopmentTurn(s.First)
}

// Position is a table to start from, as a scenario gives it. Nothing is spent in it.
type Position struct {
	Options Options
	// Undealt means that only the decks count, and the game is to be set up from them.
	Undealt bool
	// Phase is Development or Feeding.
	Phase              Phase
	Round, First, Turn int
	Banks, Shells      [territories]int
	Seats              []Seat
	Plants             []*Piece
	Deck               []Card
	PlantDeck          []PlantKind
}

// Load makes the state a copy of a position. A position that the rules could
// not hold gives a *Flaw.
func (s *State) Load(p Position, seed game.Seed) error {
	if err := p.Options.Check(); err != nil {
		return err
	}
	model := State{Options: p.Options, Seats: p.Seats, Plants: p.Plants, Deck: p.Deck, PlantDeck: p.PlantDeck}
	model.random.Seed(seed)
	if p.Undealt {
		model.Seats, model.Plants = make([]Seat, p.Options.Players), nil
	} else {
		model.Progress = Progress{Round: p.Round, Phase: p.Phase, First: p.First, Banks: p.Banks, Shells: p.Shells}
		model.Turn.Seat = p.Turn
	}
	if err := s.adopt(&model); err != nil {
		return err
	}
	if err := s.Check(); err != nil {
		return err
	}
	if p.Undealt {
		s.beginGame()
		return nil
	}
	s.scratch.steps = maxSteps
	return s.advance()
}

// adopt makes s a working copy of a state that came from outside.
func (s *State) adopt(model *State) error {
	if err := model.checkOutline(); err != nil {
		return err
	}
	s.reserveFor(model)
	s.CopyFrom(model)
	for _, p := range s.Pieces() {
		// Keep the food as given, so that Check can object to too much.
		food := p.Food
		s.recompute(p)
		p.Food = food
		s.LastAnimal, s.LastPlant = max(s.LastAnimal, p.ID), min(s.LastPlant, p.ID)
	}
	return nil
}
