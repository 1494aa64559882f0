package rules

import "slices"

// defence is what a trait does when it is played against an attack.
type defence struct {
	// limit is the flag that playing it sets: SpentThisRound, spentThisAttack or none.
	limit Flag
	// optional defences may be declined, so their owner is always asked.
	optional bool
	// ready is a further condition; it may be nil.
	ready func(s *State, h hunt) bool
	// choices adds the ways to play it, the default first, given the bare move.
	// With none, it cannot be played. Nil means the bare move alone.
	choices func(s *State, h hunt, m Move, moves []Move) []Move
	// worthAsking replaces "there are several choices" as the reason to ask.
	worthAsking func(s *State, h hunt) bool
	// play must call endHunt or resumeHunt.
	play func(s *State, h hunt, m Move)
}

// appendDefenceMoves adds the ways to play the prey's trait at an index.
func (s *State) appendDefenceMoves(moves []Move, h hunt, index int) []Move {
	t := h.prey.Traits[index]
	d := inAttack.defence.of[t.Kind]
	if d == nil || t.Is(Off|d.limit) || !h.prey.active() || h.ignores(t) ||
		d.optional && h.notes&optionalDeclined != 0 || d.ready != nil && !d.ready(s, h) {
		return moves
	}
	m := Move{Verb: Defend, Trait: TraitRef{Kind: t.Kind}}
	if d.choices == nil {
		return append(moves, m)
	}
	return d.choices(s, h, m, moves)
}

func (s *State) appendDefences(moves []Move, h hunt) []Move {
	first := len(moves)
	for i := range h.prey.Traits {
		moves = s.appendDefenceMoves(moves, h, i)
	}
	if slices.ContainsFunc(moves[first:], func(m Move) bool { return inAttack.defence.of[m.Trait.Kind].optional }) {
		moves = append(moves, Move{Verb: Pass})
	}
	return moves
}

// countDefences counts the traits that can be played, and says whether their owner must choose.
func (s *State) countDefences(h hunt) (count int, matters bool) {
	if !inAttack.defence.appliesTo(h.prey) {
		return 0, false
	}
	for i, t := range h.prey.Traits {
		s.scratch.moves = s.appendDefenceMoves(s.scratch.moves[:0], h, i)
		if len(s.scratch.moves) == 0 {
			continue
		}
		count++
		if d := inAttack.defence.of[t.Kind]; d.worthAsking != nil {
			matters = d.worthAsking(s, h)
		} else {
			matters = d.optional || len(s.scratch.moves) > 1
		}
	}
	return count, matters || count > 1
}

func (s *State) defaultDefence(h hunt) Move {
	s.scratch.moves = s.appendDefences(s.scratch.moves[:0], h)
	return s.scratch.moves[0]
}

func (s *State) defend(h hunt, m Move) {
	if m.Verb == Pass {
		s.emit(Event{Kind: EventDecline, Piece: h.prey})
		h.notes |= optionalDeclined
		s.resumeHunt(h)
		return
	}
	d := inAttack.defence.of[m.Trait.Kind]
	s.spend(h.prey, m.Trait, d.limit)
	d.play(s, h, m)
}

func (s *State) emitDefence(h hunt, m Move, amount int) {
	s.emit(Event{Kind: EventDefend, Piece: h.prey, Trait: m.Trait.Kind, Other: s.Piece(m.B), Amount: amount})
}
