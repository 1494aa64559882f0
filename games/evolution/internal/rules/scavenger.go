package rules

import "slices"

// scavenge gives a kill's token to the first seat, from f.Seat on, that has a scavenger able to eat it.
func (s *State) scavenge(f Frame) {
	if !s.seen.has(Scavenger) {
		return
	}
	first := int(f.Seat)
	for offset := range s.Seats {
		f.Seat = int8(s.after(first, offset))
		meals := s.appendScavenges(s.scratch.moves[:0], f)
		if s.scratch.moves = meals; len(meals) == 0 {
			continue
		}
		leftmost := s.Piece(meals[0].A)
		if slices.ContainsFunc(meals[1:], func(m Move) bool { return !alike(leftmost, s.Piece(m.A)) }) {
			s.ask(AskScavenger, f)
		} else {
			s.receive(leftmost, meal{tokens: 1, by: Scavenger})
		}
		return
	}
}

func (s *State) appendScavenges(moves []Move, f Frame) []Move {
	for _, animal := range s.Seats[f.Seat].Row {
		if animal.Has(Scavenger) && animal.Territory == f.Territory && s.CanEat(animal) {
			moves = appendMove(moves, Scavenge, animal.ID, 0)
		}
	}
	return moves
}

// defaultScavenge feeds the hungriest, and of those the leftmost.
func (s *State) defaultScavenge(f Frame) Move {
	s.scratch.moves = s.appendScavenges(s.scratch.moves[:0], f)
	hunger := func(m Move) int { return s.Piece(m.A).need - s.Piece(m.A).Food }
	return slices.MaxFunc(s.scratch.moves, func(a, b Move) int { return hunger(a) - hunger(b) })
}

func (s *State) answerScavenger(animal *Piece) {
	s.emit(Event{Kind: EventScavenge, Seat: animal.Owner, Piece: animal})
	s.receive(animal, meal{tokens: 1, by: Scavenger})
}

// alike reports whether two animals have the same food, marks and visible traits, in any
// order. Hidden traits are left out, or the question would give them away.
func alike(a, b *Piece) bool {
	const flags = Off | Full | Protected | Lifted
	count := func(p *Piece, like Trait) (n int) {
		for _, t := range p.Traits {
			n += oneIf(t.Kind == like.Kind && t.Partner == like.Partner && t.Flags&flags == like.Flags&flags)
		}
		return n
	}
	differs := func(t Trait) bool { return !t.IsHidden() && count(a, t) != count(b, t) }
	return a.Food == b.Food && a.Marks&Visible == b.Marks&Visible && a.visible == b.visible &&
		!slices.ContainsFunc(a.Traits, differs)
}
