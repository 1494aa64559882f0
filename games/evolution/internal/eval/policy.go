package eval

import (
	"cmp"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// role is the part that a thing plays in a move.
type role uint8

const (
	asHand role = iota
	asPlace
	asFirst
	asRivalFirst
	asPlantFirst
	asSecond
	asRivalSecond
	asPlantSecond
	roles
)

func (r role) String() string {
	return [roles]string{"hand", "place", "first", "rival-first", "plant-first", "second", "rival-second", "plant-second"}[r]
}

// action is a kind of move, with a head for the thing in each role.
type action = family[role]

func declareAction(name string) action { return declareFamily(name, roles-1) }

func declareTraitActions(verb rules.Verb) (actions [rules.TraitKinds]action) {
	for kind := range rules.TraitKinds {
		actions[kind] = declareAction(rules.VerbWords()[verb] + ":" + kind.String())
	}
	return actions
}

var (
	playing   = declareTraitActions(rules.PlayTrait)
	using     = declareTraitActions(rules.Use)
	defending = declareTraitActions(rules.Defend)
	ignoring  = declareTraitActions(rules.Ignore)
	plain     = func() (actions []action) {
		for _, word := range rules.VerbWords() {
			actions = append(actions, declareAction(word))
		}
		return actions
	}()
	declining  = declareAction("decline")
	endingTurn = declareAction("end-turn")

	spending = declareTraits("spend")
	giving   = declareTraits("give")
	taking   = declareTraits("take")
)

func actionOf(s *rules.State, m rules.Move) action {
	switch {
	case m.Verb == rules.PlayTrait:
		return playing[m.Trait.Kind]
	case m.Verb == rules.Use:
		return using[m.Trait.Kind]
	case m.Verb == rules.Defend:
		return defending[m.Trait.Kind]
	case m.Verb == rules.Ignore:
		return ignoring[m.Trait.Kind]
	case m.Verb == rules.DecideAmbush && !m.Yes, m.Verb == rules.Pass && len(s.Stack) > 0:
		return declining
	case m.Verb == rules.Pass && s.Phase == rules.Feeding:
		return endingTurn
	case m.Verb == rules.Scavenge:
		return plain[rules.Feed] // the same choice: which animal gets a token
	}
	return plain[m.Verb]
}

// term is one head, applied to one thing, whose output goes into a move's score.
type term struct {
	head row
	unit unitID
	// first and last bound the moves that share the term.
	first, last int32
}

// Policy scores a seat's moves without trying them: the log odds that a good
// player would make each. It reads no other seat's secrets. The list lasts until
// the next call.
func (e *Evaluation) Policy(seat int, moves []rules.Move) []float32 {
	e.terms = e.terms[:0]
	for first := 0; first < len(moves); {
		// The plays of one face come together, and differ only in their targets.
		m, last := moves[first], first
		for last+1 < len(moves) && m.Verb == rules.PlayTrait && moves[last+1].Card == m.Card && moves[last+1].Trait == m.Trait {
			last++
		}
		does := actionOf(e.table, m)
		e.noteCard(seat, m, does, term{unit: e.hand(seat), first: int32(first), last: int32(last)})
		for ; first <= last; first++ {
			e.noteTargets(seat, moves[first], does, int32(first))
		}
	}
	e.policy = cleared(e.policy, len(moves))
	for _, t := range e.terms {
		answer := e.output(t.head, t.unit)
		for i := t.first; i <= t.last; i++ {
			e.policy[i] += answer
		}
	}
	return e.policy
}

func (e *Evaluation) note(t term, head row) {
	t.head = head
	e.terms = append(e.terms, t)
}

// noteCard notes what a move means for the hand. Playing a card gives up its other uses.
func (e *Evaluation) noteCard(seat int, m rules.Move, does action, t term) {
	e.note(t, does.of(asHand))
	if m.Verb == rules.PlayAnimal || m.Verb == rules.PlayTrait || m.Verb == rules.Regenerate {
		for _, face := range e.table.Seats[seat].Hand[m.Card].Faces() {
			if face != m.Trait.Kind {
				e.note(t, spending.of(face))
			}
		}
	}
}

func (e *Evaluation) noteTargets(seat int, m rules.Move, does action, index int32) {
	t := term{first: index, last: index}
	first, second := e.targets(m)
	if first != 0 {
		e.notePiece(&t, seat, first, does, asFirst)
		if m.Give.Kind != rules.NoTrait {
			e.note(t, giving.of(m.Give.Kind))
		}
		if m.Take.Kind != rules.NoTrait {
			e.note(t, taking.of(m.Take.Kind))
		}
	}
	if second != 0 {
		e.notePiece(&t, seat, second, does, asSecond)
	}
	if m.Verb == rules.PlayTrait && m.Trait.Kind == rules.Swimming && e.table.Options.Decks.Has(rules.Continents) {
		m.To = rules.Ocean
	}
	if m.Verb == rules.PlayAnimal || m.To != rules.Everywhere {
		t.unit = e.place(m.To, seat)
		e.note(t, does.of(asPlace))
	}
}

// targets names a move's pieces, with those that an answer leaves unsaid.
func (e *Evaluation) targets(m rules.Move) (first, second rules.ID) {
	if len(e.table.Stack) > 0 {
		switch question := e.table.Question(); question.Ask {
		case rules.AskDefence:
			return question.B, cmp.Or(m.B, question.A)
		case rules.AskIntellect, rules.AskFollow:
			return question.A, question.B
		case rules.AskAmbush:
			return m.A, question.A
		default:
		}
	}
	return m.A, cmp.Or(m.B, m.Trait.Partner)
}

// notePiece adds a term for a piece in a role, or in the rival's or plant's role that follows it.
func (e *Evaluation) notePiece(t *term, seat int, id rules.ID, does action, as role) {
	switch {
	case id.IsPlant():
		t.unit, as = e.plant(id, seat), as+asPlantFirst-asFirst
	case e.analysis.animal(id).Owner != seat:
		t.unit, as = e.animal(id), as+asRivalFirst-asFirst
	default:
		t.unit = e.animal(id)
	}
	e.note(*t, does.of(as))
}
