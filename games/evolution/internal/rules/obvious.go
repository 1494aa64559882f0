package rules

import (
	"encoding/binary"
	"fmt"

	"github.com/playhall/playhall/game"
)

// maxShareOrders bounds the positions tried to learn that the order of some shares does not matter.
const maxShareOrders = 300

// Obvious gives a move that leaves the awaited seat no real choice, so that
// a hall can make it unasked. It depends on public facts alone.
func (s *State) Obvious() (seat int, m Move, found bool) {
	seat = s.Turn.Seat
	switch asking := s.Asking(); {
	case asking == AskTurn && s.Phase == Development:
		return seat, Move{Verb: Pass}, len(s.Seats[seat].Hand) == 0
	case asking == AskMigration:
		return seat, Move{Verb: Pass}, len(s.AppendLegal(nil, seat)) == 1
	case asking == AskTurn && s.Turn.Sharing:
		shares := s.shareMoves()
		if len(shares) == 1 || len(shares) > 1 && s.sharesEndAlike() {
			return seat, shares[0], true
		}
	}
	return seat, Move{}, false
}

// ApplyObvious makes the obvious moves, until there is none.
func (s *State) ApplyObvious() error {
	for seat, m, found := s.Obvious(); found; seat, m, found = s.Obvious() {
		if err := s.Apply(seat, m); err != nil {
			// Not wrapped: a refusal here is our fault, and must not pass for the player's.
			return fmt.Errorf("evolution: the obvious move %q failed: %s", m, err.Error())
		}
	}
	return nil
}

func (s *State) shareMoves() (moves []Move) {
	if s.Asking() != AskTurn || s.Phase != Feeding {
		return nil
	}
	for _, pending := range s.appendPendingShares(nil) {
		if s.canPlayShare(pending) {
			moves = append(moves, Move{Verb: Use, A: pending.giver.ID, Trait: pending.ref})
		}
	}
	return moves
}

// sharesEndAlike plays the pending shares in every order, and reports whether
// each order leaves the same food in the same places.
func (s *State) sharesEndAlike() bool {
	start := s.Clone()
	start.Redeal(int(game.Spectator), game.Seed{})
	open, seen, ending := []*State{start}, map[string]bool{}, ""
	for len(open) > 0 {
		position := open[len(open)-1]
		open = open[:len(open)-1]
		moves := position.shareMoves()
		if len(moves) == 0 {
			if food := position.foodKey(Full); ending == "" {
				ending = food
			} else if food != ending {
				return false
			}
		}
		for _, m := range moves {
			next := position.Clone()
			next.scratch.steps = maxSteps
			next.playFeeding(m)
			next.drain()
			if key := next.foodKey(Full | Pending | SpentThisTurn); !seen[key] {
				seen[key] = true
				open = append(open, next)
			}
		}
		if len(seen) > maxShareOrders {
			return false
		}
	}
	return true
}

// foodKey sums up where the food is, with some of the traits' flags.
func (s *State) foodKey(flags Flag) string {
	data := binary.AppendVarint(nil, int64(s.Ambushed))
	for _, tokens := range s.Banks {
		data = binary.AppendVarint(data, int64(tokens))
	}
	for _, plant := range s.Plants {
		data = binary.AppendVarint(data, int64(plant.Food))
	}
	for _, animal := range s.Seats[s.Turn.Seat].Row {
		data = binary.AppendVarint(data, int64(animal.Food))
		for _, t := range animal.Traits {
			if !t.IsHidden() {
				data = binary.AppendUvarint(data, uint64(t.Flags&flags))
			}
		}
	}
	return string(data)
}
