package coach

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// trial is a move, played on what its seat can see, and the reasons that have been found in it.
type trial struct {
	seat          int
	move          rules.Move
	before, after *rules.State
	// certain is set if the move ran its course with no roll, no answer and no hidden trait to change it.
	certain bool
	reasons []Reason
}

func try(seen *rules.State, seat int, m rules.Move) *trial {
	t := &trial{seat: seat, move: m, before: seen, after: seen.Clone(), certain: true}
	if seen.Phase == rules.Development && m.Verb == rules.Pass {
		return t
	}
	if own := &t.after.Seats[seat]; seen.Phase == rules.Development {
		// With a card to spare the seat stays in, so the dice are not rolled yet.
		own.Hand = append(own.Hand, rules.Card{rules.Swimming})
	}
	t.after.CollectsEvents = true
	t.after.OverrideChance = func(kind rules.Chance, candidates []int, drawn int) int {
		if _, over := t.event(rules.EventExtinction); !over && (kind == rules.ChanceRunning || len(candidates) > 1) {
			t.certain = false
		}
		return drawn
	}
	err := t.after.Apply(seat, m)
	for mover, next, found := t.after.Obvious(); err == nil && found && t.after.Phase == rules.Feeding; mover, next, found = t.after.Obvious() {
		err = t.after.Apply(mover, next)
	}
	open := []rules.Asking{rules.AskDefence, rules.AskIntellect, rules.AskAmbush}
	if err != nil || slices.Contains(open, t.after.Asking()) || t.mayMeetAnglerfish() {
		t.certain = false
	}
	return t
}

func (t *trial) event(kind rules.EventKind) (rules.Event, bool) {
	for _, e := range t.after.Events {
		if e.Kind == kind {
			return e, true
		}
	}
	return rules.Event{}, false
}

// mayMeetAnglerfish reports whether the move attacks a rival's animal that shows no trait, with anglerfish in the deck.
func (t *trial) mayMeetAnglerfish() bool {
	return t.before.Options.Decks.Has(rules.TimeToFly) && slices.ContainsFunc(t.after.Events, func(e rules.Event) bool {
		if e.Kind != rules.EventAttack {
			return false
		}
		prey := t.before.Piece(e.Other.ID)
		return prey != nil && !t.owns(prey) && prey.Bare()
	})
}

// mayMeetCyst reports whether the move eats a rival's animal that could hide a cyst, which adds to its killer's need.
func (t *trial) mayMeetCyst() bool {
	kill, killed := t.event(rules.EventKilled)
	return killed && !t.owns(kill.Piece) && t.before.Options.Decks.Has(rules.LifeCycle)
}

// endsFeeding reports whether the table after the move is already past this round's feeding.
func (t *trial) endsFeeding() bool {
	return t.after.Round != t.before.Round || t.after.Phase > rules.Feeding
}

func (t *trial) owns(p *rules.Piece) bool { return !p.ID.IsPlant() && p.Owner == t.seat }

// own and rivals list the animals after the move, those with the most points first.
func (t *trial) own() []*rules.Piece { return mostPointsFirst(t.after, t.after.Seats[t.seat].Row) }

func (t *trial) rivals() []*rules.Piece {
	return mostPointsFirst(t.after, except(animals(t.after), t.own()))
}

// was gives a piece as it stood before the move; nil if it is new.
func (t *trial) was(p *rules.Piece) *rules.Piece { return t.before.Piece(p.ID) }

func (t *trial) addFor(r Reason) { t.reasons = append(t.reasons, r) }

func (t *trial) addAgainst(r Reason) {
	r.Against = true
	t.reasons = append(t.reasons, r)
}

func (t *trial) has(kinds ...string) bool {
	return slices.ContainsFunc(t.reasons, func(r Reason) bool { return slices.Contains(kinds, r.Kind) })
}

// says reports whether a reason of a kind names an animal.
func (t *trial) says(kind string, animal *rules.Piece) bool {
	name := animal.ID.String()
	return slices.ContainsFunc(t.reasons, func(r Reason) bool {
		return r.Kind == kind && (r.Piece == name || slices.Contains(r.Pieces, name))
	})
}

// about makes a reason of some animals, with the points that they had before the move.
func (t *trial) about(kind string, animals []*rules.Piece) Reason {
	r := Reason{Kind: kind, Pieces: names(animals)}
	for _, animal := range animals {
		r.Amount += pointsAtStake(t.before, t.was(animal))
		// A pair between two of them scores once.
		for _, trait := range t.was(animal).Traits {
			if trait.Partner > animal.ID && slices.Contains(r.Pieces, trait.Partner.String()) {
				r.Amount -= trait.Kind.Definition().Points()
			}
		}
	}
	return r
}
