package coach

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// noteCard says what a move in development does with the hand.
func (t *trial) noteCard() {
	points, cards := t.after.Score(t.seat, true)-t.before.Score(t.seat, true), len(t.before.Seats[t.seat].Hand)
	switch {
	case t.move.Verb == rules.PlayAnimal:
		t.addFor(Reason{Kind: "newAnimal", Amount: points})
	case t.move.Verb == rules.PlayTrait:
		t.noteTrait(points)
	case len(t.before.Deck) > 0:
		t.addFor(Reason{Kind: "keepsCards", Amount: cards})
	default:
		t.addAgainst(Reason{Kind: "wastesCards", Amount: cards})
	}
	if t.move.Verb == rules.Pass && len(t.own()) == 0 {
		t.addAgainst(Reason{Kind: "noAnimals"})
	}
}

// noteTrait says what a trait that changes nothing at once could do on this table.
// Where that is nothing in its favour, it falls back on the card's own words.
func (t *trial) noteTrait(points int) {
	if t.has("safe", "reaches", "burdens", "bars", "opens") {
		return
	}
	host, kind := t.after.Piece(t.move.A), t.move.Trait.Kind
	use := t.useOf(host, kind)
	if use.Kind != "" {
		use.Piece, use.Trait = host.ID.String(), kind.String()
		t.reasons = append(t.reasons, use)
	}
	switch {
	case use.Kind == "" || use.Against:
		t.addFor(Reason{Kind: "gains", Piece: host.ID.String(), Trait: kind.String(), Amount: points})
	case points > 0:
		t.addFor(Reason{Kind: "scores", Amount: points})
	}
}

// noteRisk speaks against a card on an animal that can be eaten, unless that has been said.
func (t *trial) noteRisk() {
	host := t.after.Piece(t.move.A)
	told := func(kind string) bool { return t.says(kind, host) }
	if t.move.Verb != rules.PlayTrait || !t.owns(host) || t.after.HasDefence(host) ||
		slices.ContainsFunc([]string{"exposed", "onlyPrey", "stillHunted", "oftenKept", "burrows", "regrows"}, told) {
		return
	}
	if hunters := huntersOf(t.after, host); len(hunters) > 0 {
		t.addAgainst(Reason{Kind: "risked", Piece: host.ID.String(), Pieces: names(hunters)})
	}
}

// noteCardKept tells a move from one that does the same with another card.
func (t *trial) noteCardKept(trials []*trial) {
	hand := t.before.Seats[t.seat].Hand
	for _, other := range trials {
		if other.move.Card != t.move.Card && alike(t.move, other.move) && hand[other.move.Card] != hand[t.move.Card] {
			t.addFor(Reason{Kind: "keepsCard", Amount: int(other.move.Card)})
		}
	}
}

// alike reports whether two moves differ in no more than the card that they spend.
func alike(a, b rules.Move) bool {
	a.Card = b.Card
	return a == b
}
