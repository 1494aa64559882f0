package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Card is its one or two faces. Cards have no identity beyond that.
type Card [2]TraitKind

// Faces gives the faces that the card has.
func (c *Card) Faces() []TraitKind {
	if c[1] == NoTrait {
		return c[:1]
	}
	return c[:]
}

// String joins the faces with "/".
func (c Card) String() string {
	if c[1] == NoTrait {
		return c[0].String()
	}
	return c[0].String() + "/" + c[1].String()
}

// These cache the names of the decks' cards, as a saved state is mostly such names.
var (
	cardNames   [TraitKinds][TraitKinds][]byte
	cardsByName = map[string]Card{}
)

func (c Card) keepName() {
	cardNames[c[0]][c[1]], cardsByName[c.String()] = slices.Clip([]byte(c.String())), c
}

// MarshalText stores the card by name. The text must not be changed.
func (c Card) MarshalText() ([]byte, error) {
	if name := cardNames[c[0]][c[1]]; name != nil {
		return name, nil
	}
	return []byte(c.String()), nil
}

// UnmarshalText reads a card's name.
func (c *Card) UnmarshalText(name []byte) error {
	if card, kept := cardsByName[string(name)]; kept {
		*c = card
		return nil
	}
	first, second, two := strings.Cut(string(name), "/")
	*c = Card{}
	if err := c[0].UnmarshalText([]byte(first)); err != nil || !two {
		return err
	}
	if first == second {
		return fmt.Errorf("card %q has the same face twice", name)
	}
	return c[1].UnmarshalText([]byte(second))
}

// Deck is a set of cards with the traits that it brings to the game.
type Deck struct {
	ID     DeckSet
	Key    string
	Traits []Definition
	Cards  []Copies
}

// Copies is a card and how many of it a deck has.
type Copies struct {
	Count int  `json:"count"`
	Card  Card `json:"card"`
}

// DeckSet is a choice of decks. The values are stored: they never change.
type DeckSet uint8

// The decks.
const (
	Base DeckSet = 1 << iota
	TimeToFly
	ShortContinents
	Continents
	Bonus
	Plants
	Fan
	LifeCycle

	AllDecks = ^DeckSet(0)
)

// Has reports whether any of the given decks is in the set.
func (d DeckSet) Has(other DeckSet) bool { return d&other != 0 }

// Keys names the decks of the set, base first.
func (d DeckSet) Keys() []string {
	var keys []string
	for _, deck := range decks {
		if d.Has(deck.ID) {
			keys = append(keys, deck.Key)
		}
	}
	return keys
}

// ParseDeck finds a deck by its key.
func ParseDeck(key string) (DeckSet, bool) {
	for _, deck := range decks {
		if deck.Key == key {
			return deck.ID, true
		}
	}
	return 0, false
}
