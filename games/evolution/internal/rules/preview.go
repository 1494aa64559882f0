package rules

import "github.com/playhall/playhall/game"

// SeenBy returns a copy with only what a seat knows: other seats' hidden traits
// are gone, and every unseen card is a plain one. Unlike Redeal, it guesses nothing.
func (s *State) SeenBy(viewer int) *State {
	seen := s.Clone()
	seen.Reseed(game.Seed{})
	seen.PlantDeck = seen.PlantDeck[:0]
	blank := func(cards []Card) {
		for i := range cards {
			cards[i] = Card{Swimming}
		}
	}
	blank(seen.Deck)
	for seat := range seen.Seats {
		if seat != viewer {
			for _, animal := range seen.Seats[seat].Row {
				seen.removeHidden(animal)
			}
			blank(seen.Seats[seat].Hand)
		}
	}
	return seen
}

// PlayShares plays the turn's pending shares, as a pass or any other move first
// would. It reports false if one of them opened an ambush, which holds that move up.
func (s *State) PlayShares() bool {
	s.beginMove()
	return s.flushShares()
}
