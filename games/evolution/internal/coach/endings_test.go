package coach

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// endings plays the move again and again on a table, with other dice and other answers to what it asks.
func (h truth) endings(table *rules.State, tries int) iter.Seq[truth] {
	return func(yield func(truth) bool) {
		answers := rand.New(rand.NewPCG(2, 2))
		for try := range tries {
			s := table.Clone()
			s.Reseed(game.Seed{byte(try), byte(try >> 8)})
			s.CollectsEvents = true
			must(0, s.Apply(h.seat, h.move))
			for s.Phase == rules.Feeding && (s.Asking() != rules.AskTurn || s.Turn.Sharing) {
				seat, next, found := s.Obvious()
				if !found && s.Asking() == rules.AskTurn {
					break
				}
				if !found {
					seat = s.Awaited().First()
					legal := s.AppendLegal(nil, seat)
					next = legal[answers.IntN(len(legal))]
				}
				must(0, s.Apply(seat, next))
			}
			if !yield(truth{h.position, h.move, s}) {
				return
			}
		}
	}
}

// sometimes leaves hidden traits out: what may happen, for all that a seat knows, need not be possible.
func (h truth) sometimes(holds func(truth) bool) bool {
	for end := range h.endings(h.table.SeenBy(h.seat), 4000) {
		if holds(end) {
			return true
		}
	}
	return false
}

func (h truth) always(holds func(truth) bool) bool {
	return !slices.ContainsFunc(slices.Collect(h.endings(h.table, 8)), func(end truth) bool { return !holds(end) })
}

func (h truth) harmed(r Reason) bool {
	switch r.Harm {
	case "eaten":
		return h.happened(rules.EventKilled, r.Piece, r.Other)
	case "attacked":
		return h.happened(rules.EventAttack, r.Other, r.Piece) || h.happened(rules.EventStrike, r.Other, r.Piece)
	case "dies":
		return h.happened(rules.EventDied, r.Piece, "")
	case "numbed":
		return h.happened(rules.EventNumbed, r.Piece, "")
	case "infested":
		return h.happened(rules.EventGain, r.Piece, "")
	}
	return slices.ContainsFunc(h.after.Events, func(e rules.Event) bool {
		return e.Kind == rules.EventMark && e.Mark == rules.Poisoned && e.Piece.ID.String() == r.Piece
	})
}
