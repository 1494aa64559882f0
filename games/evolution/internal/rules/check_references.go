package rules

import "slices"

// maxCount is far more tokens or cards than a game has. The rules loop over some counts.
const maxCount = 1 << 20

// checkReferences refuses a stored state whose numbers or pairs would make the rules fail.
func (s *State) checkReferences() error {
	switch {
	case s.LastAnimal > MaxPieceNumber || s.LastPlant < -MaxPieceNumber || s.LastAnimal < 0 || s.LastPlant > 0:
		return flaw(0, "the last pieces cannot be numbered %d and %d", s.LastAnimal, s.LastPlant)
	case s.Turn.Territory >= territories:
		return flaw(0, "the turn is in an unknown territory")
	}
	counts := slices.Concat(s.Banks[:], s.Shells[:])
	for _, p := range s.Pieces() {
		counts = append(counts, p.Food, p.Covers)
		for _, t := range p.Traits {
			if !s.linked(p, t) {
				return flaw(p.ID, "has %s with a partner that does not fit", t.Kind)
			}
			if t.Is(Pending) && !isShare(t.Kind) || !s.fitsRole(t.Source, aPlant|orGone|orNone) {
				return flaw(p.ID, "has %s with a share or a source that does not fit", t.Kind)
			}
		}
	}
	for _, count := range counts {
		if count < 0 || count > maxCount {
			return flaw(0, "%d is no count of food, shells or covers", count)
		}
	}
	return nil
}

// linked says that a trait has both ends if it is a pair, and otherwise no partner.
func (s *State) linked(p *Piece, t Trait) bool {
	if !t.Kind.Definition().IsPair() {
		return t.Partner == 0
	}
	if partner := s.Piece(t.Partner); partner == nil || partner == p {
		return false
	}
	_, far := s.farEnd(p, t)
	return far >= 0
}
