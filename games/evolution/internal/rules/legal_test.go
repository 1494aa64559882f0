package rules_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

var mixes = []rules.DeckSet{
	rules.Base,
	rules.Base | rules.TimeToFly | rules.ShortContinents | rules.Bonus | rules.Fan | rules.LifeCycle,
	rules.Base | rules.Plants | rules.Bonus,
	^rules.ShortContinents,
}

// conceivableMoves gives every move of a turn that names only cards, pieces and traits that are there.
func conceivableMoves(s *rules.State, seat int) (moves []rules.Move) {
	pieces := append(slices.Collect(s.Animals()), s.Plants...)
	seconds := []rules.ID{0}
	for _, p := range pieces {
		seconds = append(seconds, p.ID)
	}
	for _, a := range pieces {
		for _, to := range s.Territories() {
			moves = append(moves, rules.Move{Verb: rules.Migrate, A: a.ID, To: to})
		}
		moves = append(moves, rules.Move{Verb: rules.TakeShell, A: a.ID})
		for _, b := range seconds {
			moves = append(moves, rules.Move{Verb: rules.Feed, A: a.ID, B: b})
			if b != 0 {
				moves = append(moves, rules.Move{Verb: rules.Attack, A: a.ID, B: b}, rules.Move{Verb: rules.TakeCover, A: a.ID, B: b})
			}
			if s.Phase == rules.Feeding {
				for i := range a.Traits {
					moves = append(moves, rules.Move{Verb: rules.Use, A: a.ID, B: b, Trait: a.Ref(i)})
				}
				continue
			}
			for i, card := range s.Seats[seat].Hand {
				for _, face := range card.Faces() {
					moves = append(moves, rules.Move{Verb: rules.PlayTrait, Card: int16(i), Trait: rules.TraitRef{Kind: face}, A: a.ID, B: b})
				}
			}
		}
	}
	return moves
}

// Listing takes short cuts past the conditions that judge a move.
func TestAMoveIsListedExactlyWhenItIsAllowed(t *testing.T) {
	for _, decks := range mixes {
		p := newRandomPlay(rules.Options{Players: 3, Decks: decks})
		for step := range 250 {
			p.move(t)
			if step%5 != 0 || p.state.Asking() != rules.AskTurn {
				continue
			}
			seat := p.state.Turn.Seat
			listed := map[rules.Move]bool{}
			for _, m := range p.state.AppendLegal(nil, seat) {
				listed[m] = true
			}
			for _, m := range conceivableMoves(&p.state, seat) {
				if err := p.state.Judge(seat, m); listed[m] != (err == nil) {
					t.Fatalf("decks %v: %+v is listed: %v, and judged: %v", decks.Keys(), m, listed[m], err)
				}
			}
		}
	}
}

// A state remembers what it need not do again, and a copy does not.
func TestAGameCopiedAtEveryMoveGoesTheSameWay(t *testing.T) {
	for _, decks := range mixes {
		options := rules.Options{Players: 4, Decks: decks}
		kept, copied := newRandomPlay(options), newRandomPlay(options)
		for step := range 800 {
			kept.move(t)
			copied.state.CopyFrom(copied.state.Clone())
			copied.move(t)
			if kept.state.Phase != rules.Feeding {
				continue
			}
			want, _ := json.Marshal(kept.state.Seats)
			got, _ := json.Marshal(copied.state.Seats)
			if !bytes.Equal(got, want) {
				t.Fatalf("decks %v, move %d:\ncopied %s\n  kept %s", decks.Keys(), step, got, want)
			}
		}
	}
}
