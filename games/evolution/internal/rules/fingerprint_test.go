package rules_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// A bot repeats the reply that it found for a fingerprint, so each must stand for one choice.
func TestPositionsWithOneFingerprintOfferTheSameMoves(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, decks := range mixes {
		p, metAgain := newRandomPlay(rules.Options{Players: 2, Decks: decks}), 0
		for range 300 {
			p.move(t)
			offered := map[uint64]map[rules.Move]bool{}
			for range 12 {
				s := p.state.Clone()
				for step := 0; step < 5 && s.Round == p.state.Round && s.Phase != rules.Over; step++ {
					seat := s.Awaited().First()
					moves, set := s.AppendLegal(nil, seat), map[rules.Move]bool{}
					for _, m := range moves {
						set[m] = true
					}
					if before, met := offered[s.Fingerprint(seat)]; met && !maps.Equal(before, set) {
						t.Fatalf("decks %v: one fingerprint offers both\n%v\n%v", decks.Keys(), before, set)
					} else if met && step > 1 {
						metAgain++
					}
					offered[s.Fingerprint(seat)] = set
					if err := s.Apply(seat, moves[dice.IntN(len(moves))]); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
		if metAgain == 0 {
			t.Errorf("decks %v: no position was met twice", decks.Keys())
		}
	}
}

func TestAFingerprintTellsWhatANeoplasmTakesNext(t *testing.T) {
	fingerprint := func(traits string) uint64 {
		s, _, err := scenario.Open([]byte(`{phase: development, players: [{laurasia: $A ` + traits + `, hand: 1}, {}]}`))
		if err != nil {
			t.Fatal(err)
		}
		return s.Fingerprint(0)
	}
	if fingerprint("neoplasm running camouflage") == fingerprint("neoplasm camouflage running") {
		t.Error("the order of the traits ahead of a neoplasm made no difference")
	}
	if fingerprint("running camouflage") != fingerprint("camouflage running") {
		t.Error("the order of traits made a difference, with no neoplasm")
	}
}
