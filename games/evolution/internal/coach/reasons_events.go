package coach

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/preview"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// noteHarm repeats the table's own warnings, but for the deaths that noteEvents tells with their points.
func (t *trial) noteHarm() {
	if t.before.Phase != rules.Feeding {
		return
	}
	for _, d := range preview.For(t.before, t.seat).Dangers(t.move) {
		told := t.certain && (d.Harm == preview.Eaten || d.Harm == preview.Dies || d.Harm == preview.Attacked)
		if !told && (t.move.Trait.Kind != rules.Running || d.Harm != preview.Eaten) {
			t.addAgainst(Reason{
				Kind: "harm", Harm: string(d.Harm), Piece: d.Animal.String(), Other: d.By.String(), Trait: d.Trait.String(),
				Sure: !d.Maybe && !t.mayMeetAnglerfish(),
			})
		}
	}
}

// noteUncertain says what a move hopes for, where its end is not known.
func (t *trial) noteUncertain() {
	switch m := t.move; {
	case m.Verb == rules.Defend && m.Trait.Kind == rules.Running:
		t.addFor(Reason{Kind: "mayEscape", Piece: t.before.Question().B.String()})
	case m.Verb == rules.Attack:
		t.noteAttempt(m.A, m.B)
	case m.Verb == rules.Ignore:
		t.noteAttempt(t.before.Question().A, t.before.Question().B)
	case m.Verb == rules.DecideAmbush && m.Yes:
		t.noteAttempt(m.A, t.before.Question().A)
	case m.Verb == rules.Feed && !t.before.Piece(m.A).Fed() && preview.For(t.before, t.seat).MayFeed(m):
		t.addFor(Reason{Kind: "mayFeed", Piece: m.A.String()})
	}
}

func (t *trial) noteAttempt(attacker, target rules.ID) {
	prey := t.before.Piece(target)
	if t.owns(prey) {
		return
	}
	r := Reason{Piece: attacker.String(), Other: target.String()}
	switch eaten := preview.For(t.before, t.seat).MayEat(t.move, prey.Owner); {
	case slices.Contains(eaten, target):
		r.Kind, r.Amount, r.Trait = "mayKill", pointsAtStake(t.before, prey), t.knownDefence(prey)
	case len(eaten) > 0 && prey.Has(rules.Mimicry):
		r.Kind, r.Pieces = "diverted", names(filter(animals(t.before), func(p *rules.Piece) bool { return slices.Contains(eaten, p.ID) }))
	case prey.Has(rules.TailLoss):
		r.Kind = "tailLost"
	default:
		r.Kind, r.Against = "parried", true
	}
	t.reasons = append(t.reasons, r)
}

// knownDefence names a trait that may save an animal from the move's attack, if one is known.
func (t *trial) knownDefence(prey *rules.Piece) string {
	for _, trait := range prey.Traits {
		if trait.Kind.Definition().Defends() && !trait.Is(rules.Off|rules.SpentThisRound) && trait.Kind != t.move.Trait.Kind {
			return trait.Kind.String()
		}
	}
	if t.mayMeetAnglerfish() {
		return rules.Anglerfish.String()
	}
	return ""
}

// noteEvents tells who dies, who lives, and what is given up.
func (t *trial) noteEvents() {
	var fed, dead []*rules.Piece
	for _, e := range t.after.Events {
		if e.Kind == rules.EventRound {
			break
		}
		if e.Piece == nil || e.Piece.ID.IsPlant() || t.was(e.Piece) == nil {
			continue
		}
		t.noteEvent(e, t.was(e.Piece))
		if e.Kind == rules.EventDied {
			dead = append(dead, t.was(e.Piece))
		}
		if (e.Kind == rules.EventTake || e.Kind == rules.EventReceive || e.Kind == rules.EventUse) && !slices.Contains(fed, t.was(e.Piece)) {
			fed = append(fed, t.was(e.Piece))
		}
	}
	t.noteDeaths(dead)
	if t.endsFeeding() && !t.mayMeetCyst() {
		// The table has been cleared of food, but whoever ate and lives had enough.
		t.noteFed(filter(fed, func(animal *rules.Piece) bool { return t.owns(animal) && !animal.Fed() && t.lives(animal) }))
	}
	if t.before.Asking() == rules.AskDefence {
		if prey := t.before.Piece(t.before.Question().B); t.lives(prey) {
			t.addFor(Reason{Kind: "survives", Piece: prey.ID.String(), Amount: pointsAtStake(t.after, t.after.Piece(prey.ID))})
		}
	}
}

func (t *trial) noteDeaths(dead []*rules.Piece) {
	own := filter(dead, t.owns)
	if len(own) > 0 {
		t.addAgainst(t.about("loses", own))
	}
	if rivals := except(dead, own); len(rivals) > 0 {
		t.addFor(t.about("rivalLoses", rivals))
	}
}

func (t *trial) lives(animal *rules.Piece) bool {
	now := t.after.Piece(animal.ID)
	return now != nil && !now.Is(rules.Regenerating)
}

func (t *trial) noteEvent(e rules.Event, animal *rules.Piece) {
	r, own := Reason{Piece: animal.ID.String(), Amount: pointsAtStake(t.before, animal)}, t.owns(animal)
	switch {
	case e.Kind == rules.EventKilled && e.Amount > 0: // it will be restored
	case e.Kind == rules.EventKilled && own:
		r.Kind, r.Other = "eaten", e.Other.ID.String()
		t.addAgainst(r)
	case e.Kind == rules.EventKilled:
		r.Kind, r.Piece, r.Other = "kills", e.Other.ID.String(), r.Piece
		t.addFor(r)
	case e.Kind == rules.EventMark && e.Mark == rules.Poisoned && !own:
		r.Kind = "poisons"
		t.addFor(r)
	case e.Kind == rules.EventLose && own && e.Trait == t.move.Give.Kind:
		t.addAgainst(Reason{Kind: "drops", Piece: r.Piece, Trait: e.Trait.String()})
	case e.Kind == rules.EventLose && !own && t.move.Verb == rules.Attack && t.move.B == animal.ID && t.lives(animal):
		t.addFor(Reason{Kind: "rivalDrops", Piece: r.Piece, Trait: e.Trait.String()})
	case e.Kind == rules.EventForfeit && own:
		t.addAgainst(Reason{Kind: "forfeits", Piece: r.Piece, Trait: e.Trait.String()})
	}
}
