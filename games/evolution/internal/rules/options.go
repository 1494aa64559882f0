package rules

import (
	"strconv"
	"strings"

	"github.com/playhall/playhall/game"
)

// The limits of a table.
const (
	MinPlayers = 2
	MaxPlayers = 8
	// MinCardsPerSeat is the floor of a card cap: one opening hand each.
	MinCardsPerSeat = 6
)

// Options are the choices that shape a game's rules and its deck.
type Options struct {
	Players    int     `json:"players"`
	Decks      DeckSet `json:"decks"`
	DoubleBase bool    `json:"doubleBase,omitempty"`
	Halved     bool    `json:"halved,omitempty"`
	// CardCap cuts the shuffled deck; 0 leaves it whole.
	CardCap int `json:"cardCap,omitempty"`
	// House is nil in an ordinary game.
	House *HouseRules `json:"house,omitempty"`
}

// ParseDecks reads a list of deck keys. The base deck is always in the result.
func ParseDecks(keys []string) (DeckSet, error) {
	set := Base
	for _, key := range keys {
		deck, ok := ParseDeck(key)
		if !ok {
			return 0, game.Refuse(UnknownDeck, "deck", key, "known", strings.Join(AllDecks.Keys(), ", "))
		}
		set |= deck
	}
	return set, nil
}

// Check refuses options that no game can be played with.
func (o Options) Check() error {
	if o.Players < MinPlayers || o.Players > MaxPlayers {
		return OutOfRange(BadPlayers, MinPlayers, MaxPlayers)
	}
	if o.Decks.Has(Continents) && o.Decks.Has(ShortContinents) {
		return game.Refuse(TwoContinents)
	}
	if err := o.CheckHouseDeck(1); err != nil {
		return err
	}
	least, most := MinCardsPerSeat*o.Players, len(appendCards(nil, o))
	if o.CardCap != 0 && (o.CardCap < least || o.CardCap > most) {
		return OutOfRange(BadCardCap, min(least, most), most)
	}
	return nil
}

// OutOfRange refuses an option and says what it may be.
func OutOfRange(code string, least, most int) error {
	return game.Refuse(code, "min", strconv.Itoa(least), "max", strconv.Itoa(most))
}

// appendCards gathers the game's cards in an empty list, before shuffling and the cap.
func appendCards(cards []Card, o Options) []Card {
	for _, deck := range decks {
		if !o.Decks.Has(deck.ID) {
			continue
		}
		for _, copies := range deck.Cards {
			count, card := copies.Count, copies.Card
			if deck.ID == Base && o.DoubleBase {
				count *= 2
			}
			if o.Halved {
				count = (count + 1) / 2
			}
			if o.Decks.Has(Plants) {
				card = withPlantSpecialization(card)
			}
			for range count {
				cards = append(cards, card)
			}
		}
	}
	if o.House != nil {
		return o.House.apply(cards)
	}
	return cards
}

func (o Options) openingHand() int {
	switch {
	case o.Decks.Has(Continents):
		return 10
	case o.Decks.Has(Plants):
		return 8
	}
	return 6
}
