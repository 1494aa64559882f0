package rules_test

import (
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

func TestNoWorldHoldsMoreOfACardThanTheTableHasLeft(t *testing.T) {
	options := rules.Options{Players: 2, Decks: rules.Base | rules.Plants}
	var dealt rules.State
	dealt.Reset(options, game.Seed{})
	table := rules.Position{Options: options, Round: 2, Seats: make([]rules.Seat, 2), Deck: dealt.Deck[:40]}
	// Each of these cards has four copies.
	for i := range rules.ID(4) {
		host, parasite := -1-i, -5-i
		table.Seats[0].Row = append(table.Seats[0].Row, &rules.Piece{ID: 1 + i, Traits: []rules.Trait{{Kind: rules.Running}}})
		table.Plants = append(table.Plants,
			&rules.Piece{ID: host, Plant: rules.Grass, Traits: []rules.Trait{{Kind: rules.Honey}, {Kind: rules.ParasiticPlant, Partner: parasite}}},
			&rules.Piece{ID: parasite, Plant: rules.ParasitePlant, Traits: []rules.Trait{{Kind: rules.HostPlant, Partner: host}}})
	}
	var world rules.State
	if err := world.Load(table, game.Seed{}); err != nil {
		t.Fatal(err)
	}

	for seed := range byte(20) {
		world.Redeal(0, game.Seed{seed})
		for _, card := range world.Deck {
			if slices.Contains([]rules.TraitKind{rules.Running, rules.Honey, rules.ParasiticPlant}, card[0]) {
				t.Fatalf("seed %d dealt a fifth %v", seed, card)
			}
		}
	}
}
