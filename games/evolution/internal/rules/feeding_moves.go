package rules

import "slices"

// appendOptions adds what the seat whose turn it is can do, other than pass.
func (s *State) appendOptions(moves []Move) []Move {
	moves = s.appendOptionsOf(moves, s.Seats[s.Turn.Seat].Row, false)
	if len(s.Plants) > 0 {
		moves = s.appendOptionsOf(moves, s.Plants, false)
	}
	return moves
}

func (s *State) hasOption() bool {
	row := s.Seats[s.Turn.Seat].Row
	// Most turns can begin with a meal from the bank, which is the cheapest thing to find.
	if !s.Turn.MainUsed && s.Banks[Everywhere] > 0 && !s.Options.Decks.Has(Plants|Continents) &&
		slices.ContainsFunc(row, s.CanEat) {
		return true
	}
	s.scratch.moves = s.appendOptionsOf(s.scratch.moves[:0], row, true)
	if len(s.scratch.moves) == 0 && len(s.Plants) > 0 {
		s.scratch.moves = s.appendOptionsOf(s.scratch.moves, s.Plants, true)
	}
	return len(s.scratch.moves) > 0
}

// appendOptionsOf adds the options of a row, or of the plants. If any will do, it stops early.
func (s *State) appendOptionsOf(moves []Move, pieces []*Piece, anyWillDo bool) []Move {
	abilities, mayMigrate := s.openAbilities(), !s.Turn.Moved && s.hasContinents()
	for _, p := range pieces {
		if !s.inTurnTerritory(p) {
			continue
		}
		if !s.Turn.MainUsed {
			if p.isHunter() {
				moves = s.appendAttacks(moves, p)
			}
			if !p.ID.IsPlant() {
				moves = s.appendMeals(moves, p)
				if s.Shells[p.Territory] > 0 && s.whyNotShell(p) == ok {
					moves = appendMove(moves, TakeShell, p.ID, 0)
				}
			}
		}
		if p.on.meets(abilities) {
			moves = s.appendUses(moves, p)
		}
		if mayMigrate {
			moves = s.appendMigrations(moves, p)
		}
		if anyWillDo && len(moves) > 0 {
			break
		}
	}
	return moves
}

// openAbilities leaves out the kinds that the turn rules out for every piece, to spare asking each.
func (s *State) openAbilities() traitSet {
	kinds := inFeeding.ability.kinds
	if s.Turn.MainUsed {
		kinds = kinds.without(mainAbilities)
	}
	if !s.Turn.Sharing {
		kinds = kinds.without(inFeeding.share.kinds)
	}
	return kinds
}

// appendMeals adds an animal's ways to feed or take cover, in the order in which a pass would force them.
func (s *State) appendMeals(moves []Move, animal *Piece) []Move {
	if s.HasBank(animal.Territory) {
		if s.whyNotTakeFromBank(animal) == ok && s.CanEat(animal) {
			moves = appendMove(moves, Feed, animal.ID, 0)
		}
		return moves
	}
	hungry := s.CanEat(animal)
	for _, plant := range s.Plants {
		if hungry && s.whyNotTakeFrom(animal, plant) == ok {
			moves = appendMove(moves, Feed, animal.ID, plant.ID)
		}
		if whyNotCover(animal, plant) == ok {
			moves = appendMove(moves, TakeCover, animal.ID, plant.ID)
		}
	}
	return moves
}

func (s *State) appendAttacks(moves []Move, attacker *Piece) []Move {
	if s.whyNotHunt(attacker) != ok {
		return moves
	}
	for seat := range s.Seats {
		for _, prey := range s.Seats[seat].Row {
			if s.isUnprotectedPrey(attacker, prey) || s.CanAttack(attacker, prey) {
				moves = appendMove(moves, Attack, attacker.ID, prey.ID)
			}
		}
	}
	return moves
}

func (s *State) inTurnTerritory(p *Piece) bool {
	return s.Turn.Territory == Everywhere || s.Turn.Territory == p.Territory
}

func (s *State) whyNotFeedingMove(m Move) refusal {
	switch m.Verb {
	case Pass:
		return ok
	case Feed, Attack, Use, TakeShell, TakeCover, Migrate:
	default:
		return refuse(wrongMoment)
	}
	actor, target := s.Piece(m.A), s.Piece(m.B)
	// Any seat may make a plant attack or draw from its host.
	if openToAll := actor.ID.IsPlant() && (m.Verb == Attack || m.Verb == Use); !openToAll {
		if r := whyNotOwn(s.Turn.Seat, actor); r != ok {
			return r
		}
	}
	switch {
	case m.Verb == Migrate:
		return s.whyNotMigrate(actor, m.To)
	case !s.inTurnTerritory(actor):
		return refuseFor(turnTerritory, actor)
	case m.Verb == Use:
		return s.whyNotUse(actor, m)
	case s.Turn.MainUsed:
		return refuse(mainMoveUsed)
	case m.Verb == Feed:
		return s.whyNotFeed(actor, target)
	case m.Verb == TakeShell:
		return s.whyNotShell(actor)
	case m.Verb == TakeCover:
		return whyNotCover(actor, target)
	}
	return s.whyNotAttack(actor, target)
}
