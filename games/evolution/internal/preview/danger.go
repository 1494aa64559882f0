// Package preview tells a seat what a move would do before it is made. It holds
// no rules: it plays the move on a copy of what that seat can see.
package preview

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Harm is something bad that happens to an animal.
type Harm string

// The harms.
const (
	Eaten    Harm = "eaten"
	Dies     Harm = "dies"
	Poisoned Harm = "poisoned"
	Attacked Harm = "attacked"
	Numbed   Harm = "numbed"
	Infested Harm = "infested"
)

// Danger is a harm that a move brings on one of the mover's own animals.
type Danger struct {
	Harm   Harm
	Animal rules.ID
	// By is the attacker, for Eaten and Attacked.
	By rules.ID
	// Trait is what numbs or infests the animal.
	Trait rules.TraitKind
	// Maybe is set if a die or a later answer can avert it.
	Maybe bool
}

// Table tries moves for one seat.
type Table struct {
	seen *rules.State
	seat int
}

// For makes a Table of what a seat can see.
func For(s *rules.State, seat int) *Table {
	return &Table{seen: s.SeenBy(seat), seat: seat}
}

// Dangers lists the known dangers of a legal move.
func (t *Table) Dangers(m rules.Move) []Danger {
	// An animal without traits has nothing to numb that is worth a warning.
	return slices.DeleteFunc(t.harms(m), func(d Danger) bool { return d.Harm == Numbed && t.seen.Piece(d.Animal).Bare() })
}

// MayEat lists the animals of another seat that a legal move could get eaten.
func (t *Table) MayEat(m rules.Move, owner int) (eaten []rules.ID) {
	endings, _ := t.dangersByEnding(m, owner)
	for _, d := range slices.Concat(endings...) {
		if d.Harm == Eaten && !slices.Contains(eaten, d.Animal) {
			eaten = append(eaten, d.Animal)
		}
	}
	return eaten
}

// MayFeed says whether there is any way for a legal feed to end with its animal eating.
func (t *Table) MayFeed(m rules.Move) bool {
	meals, _ := endingsOf(t, m, func(e rules.Event) (struct{}, bool) {
		return struct{}{}, e.Kind == rules.EventTake && e.Piece.ID == m.A
	})
	return len(slices.Concat(meals...)) > 0
}

func (t *Table) dangersByEnding(m rules.Move, owner int) (endings [][]Danger, complete bool) {
	return endingsOf(t, m, func(e rules.Event) (Danger, bool) { return t.dangerIn(e, owner) })
}

func (t *Table) harms(m rules.Move) []Danger {
	// Most of a large table's moves are attacks on prey that cannot answer.
	if prey := t.seen.Piece(m.B); m.Verb == rules.Attack && !t.seen.Turn.Sharing &&
		prey.Owner != t.seat && !t.seen.HasDefence(prey) {
		return nil
	}
	endings, complete := t.dangersByEnding(m, t.seat)
	var dangers []Danger
	for _, ending := range endings {
		for _, d := range ending {
			if !slices.Contains(dangers, d) {
				dangers = append(dangers, d)
			}
		}
	}
	for i, d := range dangers {
		dangers[i].Maybe = !complete || slices.ContainsFunc(endings, func(e []Danger) bool { return !slices.Contains(e, d) })
	}
	return withoutFatalAttacks(dangers)
}

// withoutFatalAttacks leaves out an attack where the list says that it eats the animal.
func withoutFatalAttacks(dangers []Danger) (kept []Danger) {
	for _, d := range dangers {
		eats := func(other Danger) bool { return other.Harm == Eaten && other.Animal == d.Animal && other.By == d.By }
		if d.Harm != Attacked || !slices.ContainsFunc(dangers, eats) {
			kept = append(kept, d)
		}
	}
	return kept
}

// dangerIn reads the harm, if any, that an event does to one of the owner's animals.
func (t *Table) dangerIn(e rules.Event, owner int) (Danger, bool) {
	var d Danger
	victim := e.Piece
	switch {
	case e.Kind == rules.EventKilled:
		d = Danger{Harm: Eaten, By: e.Other.ID}
	case e.Kind == rules.EventAttack || e.Kind == rules.EventStrike:
		d, victim = Danger{Harm: Attacked, By: e.Piece.ID}, e.Other
	case e.Kind == rules.EventDied:
		d.Harm = Dies
	case e.Kind == rules.EventMark && e.Mark == rules.Poisoned:
		d.Harm = Poisoned
	case e.Kind == rules.EventNumbed && e.Trait != rules.Regeneration:
		d = Danger{Harm: Numbed, Trait: e.Trait}
	case e.Kind == rules.EventGain && (e.Trait == rules.Flea || e.Trait == rules.Cyst):
		d = Danger{Harm: Infested, Trait: e.Trait}
	default:
		return d, false
	}
	d.Animal = victim.ID
	// An animal born during the move has no name to warn with.
	before := t.seen.Piece(victim.ID)
	return d, before != nil && !victim.ID.IsPlant() && before.Owner == owner
}
