package scenario

import (
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Act is a move, a timeout or a resignation.
type Act struct {
	Kind game.StepKind
	Seat int
	Move rules.Move
}

func (a Act) apply(s *rules.State) error {
	switch a.Kind {
	case game.StepTimeout:
		return s.Timeout()
	case game.StepResign:
		return s.Resign(a.Seat)
	default:
		return s.Apply(a.Seat, a.Move)
	}
}

// act finds what a sentence means on the table as it stands. What names
// nothing there, such as a card that is not in the hand, is left for the rules to refuse.
func (r *run) act(s *sentence) Act {
	subject := r.state.Piece(r.id(s.line, s.subject))
	seat := r.seatOf(s, subject)
	m := rules.Move{Verb: s.verb, A: r.id(s.line, s.a), B: r.id(s.line, s.b), To: s.to, Yes: s.yes}
	// holder is the piece whose traits the sentence names.
	holder, question := subject, r.state.Question()
	switch s.verb {
	case rules.PlayAnimal:
		m.Place = int16(s.place)
		if s.place == unsaid {
			m.Place = int16(len(r.state.Seats[seat].Row))
		}
	case rules.Defend:
		r.checkAsked(s, rules.AskDefence, subject, question.B)
		holder = r.state.Piece(question.B)
	case rules.Ignore:
		r.checkAsked(s, rules.AskIntellect, subject, question.A)
		holder = r.state.Piece(question.B)
	case rules.Pass:
		r.checkAsked(s, rules.AskFollow, subject, question.A)
	default:
	}
	m.Card = int16(s.card.in(r.state.Seats[seat].Hand))
	m.Trait, m.Give = r.ref(s.line, s.trait, holder), r.ref(s.line, s.give, holder)
	m.Take = r.ref(s.line, s.take, r.state.Piece(m.Trait.Partner))
	switch {
	case s.verb == rules.PlayTrait:
		m.Trait = rules.TraitRef{Kind: s.trait.kind}
	case s.verb == rules.Use && s.trait.nth == 0 && holder != nil:
		m.Trait = firstFull(holder, m.Trait)
	}
	return Act{Kind: s.kind, Seat: seat, Move: m}
}

func (r *run) seatOf(s *sentence, subject *rules.Piece) int {
	awaited := r.state.Awaited().Seats()
	switch {
	case s.seat != unsaid:
		return s.seat
	case subject != nil && !subject.ID.IsPlant():
		return subject.Owner
	case len(awaited) == 1:
		return awaited[0]
	case len(awaited) > 1 && s.subject == "" && s.kind != game.StepTimeout:
		r.stop(s.line, "%s: several seats are awaited, so say which", s.text)
	}
	return r.state.Turn.Seat
}

// checkAsked refuses an answer by the wrong animal, as the move itself names none.
func (r *run) checkAsked(s *sentence, asking rules.Asking, subject *rules.Piece, asked rules.ID) {
	if r.state.Asking() == asking && s.subject != "" && (subject == nil || subject.ID != asked) {
		r.stop(s.line, "%s: it is %s that is asked", s.text, r.namer.name(asked))
	}
}

// id finds a piece, alive or dead. No label gives 0.
func (r *run) id(line int, l label) rules.ID {
	id, known := r.namer.ids[l]
	if !known && l != "" {
		r.stop(line, "%s has never been on the table", l)
	}
	return id
}

// ref finds a trait of a piece. A pair's partner may be left out if there is only one.
func (r *run) ref(line int, name traitName, holder *rules.Piece) rules.TraitRef {
	ref := rules.TraitRef{Kind: name.kind, Nth: uint8(max(name.nth-1, 0)), Partner: r.id(line, name.partner)}
	if holder == nil || name.partner != "" {
		return ref
	}
	for _, t := range holder.Traits {
		if t.Kind == name.kind && ref.Partner != 0 {
			r.stop(line, "%s has more than one %s, so name the partner", r.namer.name(holder.ID), name.kind)
		} else if t.Kind == name.kind {
			ref.Partner = t.Partner
		}
	}
	return ref
}

// firstFull makes "uses fat" mean a tissue that has some.
func firstFull(p *rules.Piece, ref rules.TraitRef) rules.TraitRef {
	for i, t := range p.Traits {
		if t.Kind == ref.Kind && t.Is(rules.Full) && !t.Is(rules.Off) {
			return p.Ref(i)
		}
	}
	return ref
}

// in finds the card in a hand. One that is not there is just past its end.
func (c cardName) in(hand []rules.Card) int {
	if c.index != unsaid {
		return c.index
	}
	index := slices.Index(hand, c.faces)
	if index < 0 && c.faces[1] == rules.NoTrait {
		index = slices.IndexFunc(hand, func(card rules.Card) bool { return slices.Contains(card[:], c.faces[0]) })
	}
	if index < 0 {
		return len(hand)
	}
	return index
}
