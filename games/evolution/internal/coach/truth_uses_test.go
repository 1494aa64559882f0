package coach

import (
	"math"
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// namesExactly reports whether a reason names just those pieces of its own piece's territory that a condition holds for.
func (h truth) namesExactly(r Reason, holds func(*rules.Piece) bool) bool {
	is := func(name string) bool {
		p := find(h.after, name)
		return p.Territory == find(h.after, r.Piece).Territory && holds(p)
	}
	return countPieces(h.after, is) == len(r.Pieces) && every(r.Pieces, is) != r.Against
}

func (h truth) isOwn(p *rules.Piece) bool    { return !p.ID.IsPlant() && p.Owner == h.seat }
func (h truth) isRivals(p *rules.Piece) bool { return !p.ID.IsPlant() && p.Owner != h.seat }

func preyCount(s *rules.State, hunter string) int {
	return countPieces(s, func(prey string) bool { return attacks(s, hunter, prey) })
}

func isHunted(s *rules.State, prey string) bool {
	return countPieces(s, func(hunter string) bool { return attacks(s, hunter, prey) }) > 0
}

// atFeeding has everybody finish development.
func (h truth) atFeeding() truth {
	h.after = h.after.Clone()
	h.after.CollectsEvents = true
	for round := h.after.Round; h.after.Phase == rules.Development && h.after.Round == round; {
		seat := h.after.Awaited().First()
		must(0, h.after.Apply(seat, h.after.Default(seat)))
	}
	return h
}

func (h truth) holdsOfUses(r Reason) (holds, known bool) {
	after, host := h.after, find(h.after, r.Piece)
	switch r.Kind {
	case "robs":
		return host.Has(rules.Piracy) && h.namesExactly(r, func(p *rules.Piece) bool { return h.isRivals(p) && p.Need() > 1 }), true
	case "scavenges":
		return host.Has(rules.Scavenger) && h.namesExactly(r, func(p *rules.Piece) bool { return preyCount(after, p.ID.String()) > 0 }), true
	case "noNewPrey":
		// One more trait can also lose a hunter its prey with Flight.
		isNew := func(prey string) bool { return attacks(after, r.Piece, prey) && !attacks(h.table, r.Piece, prey) }
		return countPieces(after, isNew) == 0, true
	case "unhunted":
		return !isHunted(after, r.Piece), true
	case "dooms":
		dies := slices.ContainsFunc(h.atFeeding().after.Events, func(e rules.Event) bool {
			return e.Kind == rules.EventDied && e.Piece.ID == host.ID && e.Cause == rules.CauseNeoplasm
		})
		return h.isRivals(host) && r.Amount == h.scoreOf(h.table, r.Piece) && r.Sure == dies, true
	}
	return false, false
}

func (h truth) holdsOfFeedingUses(r Reason) (holds, known bool) {
	after, host, other := h.after, find(h.after, r.Piece), find(h.after, r.Other)
	lacks, food := demand(after, r.Territory)
	switch r.Kind {
	case "spare":
		return r.Amount == total(lacks) && math.Abs(r.Chance-chanceOfBank(after, r.Territory, r.Amount+1)) < 1e-9, true
	case "plantSpare":
		return r.Amount == total(lacks) && r.Left == food && r.Against == (food <= r.Amount), true
	case "tooLate":
		return len(after.Deck) == 0 && !after.CanHibernate(host), true
	case "sleeps":
		return len(after.Deck) > 0 && host.Has(rules.Hibernation) && r.Amount == host.Need(), true
	case "sharesFood", "sharesTurns":
		feedsBoth := func(plant *rules.Piece) bool { return after.CanEatFrom(host, plant) && after.CanEatFrom(other, plant) }
		if r.Against {
			return !after.HasBank(host.Territory) && !slices.ContainsFunc(after.Plants, feedsBoth), true
		}
		return r.Was == host.Need()+other.Need() && r.Amount == mealsShared(host.Need(), other.Need(), r.Trait), true
	case "grazes":
		return host.Has(rules.Grazing) && host.Territory.String() == r.Territory && r.Amount == total(lacks)-lacks[h.seat], true
	case "enriches":
		shifted := func(tokens int) bool {
			return chanceOfBank(after, r.Territory, tokens+r.Left) == chanceOfBank(h.table, r.Territory, tokens)
		}
		return r.Left > 0 && shifted(4) && shifted(8) && r.Amount == lacks[h.seat] && r.Was == total(lacks)-r.Amount, true
	case "mayMigrate":
		here, _ := demand(after, host.Territory.String())
		to, _ := rules.ParseTerritory(r.Territory)
		return to != host.Territory && (to == rules.Ocean) == (host.Territory != rules.Ocean && host.Has(rules.Swimming)) &&
			r.Amount == total(lacks) && r.Was == total(here)-lack(host), true
	}
	return false, false
}

func (h truth) holdsOfPlants(r Reason) (holds, known bool) {
	after, plant := h.after, find(h.after, r.Piece)
	switch r.Kind {
	case "barsNobody":
		return !slices.ContainsFunc(animals(after), func(p *rules.Piece) bool {
			return h.isRivals(p) && lack(p) > 0 && h.table.CanEatFrom(h.table.Piece(p.ID), h.table.Piece(plant.ID)) && !after.CanEatFrom(p, plant)
		}), true
	case "baits", "nourishes":
		return h.namesExactly(r, func(p *rules.Piece) bool { return h.isOwn(p) && after.CanEatFrom(p, plant) }), true
	case "numbs":
		return h.namesExactly(r, func(p *rules.Piece) bool {
			return h.isRivals(p) && after.CanEatFrom(p, plant) && !p.Bare() && !p.Has(rules.Specialization)
		}), true
	case "shelters":
		return plant.FullCovers() > find(h.table, r.Piece).FullCovers() &&
			h.namesExactly(r, func(p *rules.Piece) bool { return h.isOwn(p) && isHunted(after, p.ID.String()) }), true
	case "joins":
		other := find(after, r.Other)
		withers := func(p *rules.Piece) bool { return p.Plant != rules.Ephemeral && p.Plant != rules.ParasitePlant }
		return plant.Has(rules.Mycorrhiza) && r.Amount == plant.Food && r.Left == other.Food && r.Against != (withers(plant) || withers(other)), true
	case "drains":
		return len(after.Plants) == len(h.table.Plants)+1 && r.Amount == max(0, plant.Food-1), true
	}
	return false, false
}

// mealsShared has the engine feed two joined animals from a full bank, and counts the food that the pair gave them.
func mealsShared(first, second int, pair string) (shared int) {
	fleas := func(need int) string { return strings.Repeat(" flea", need-1) }
	s := open(`{decks: "base, fan", food: 30, deck: 9, players: ["$A ` + pair + `:$B` + fleas(first) + `, $B` + fleas(second) + `", $Z fed]}`)
	s.CollectsEvents = true
	for round := s.Round; s.Round == round; {
		seat := s.Awaited().First()
		move := s.Default(seat)
		if seat == 0 {
			move = s.AppendLegal(nil, seat)[0]
			for _, m := range s.AppendLegal(nil, seat) {
				if m.Verb == rules.Feed {
					move = m
				}
			}
		}
		s.Events = nil
		must(0, s.Apply(seat, move))
		for _, e := range s.Events {
			if (e.Kind == rules.EventReceive || e.Kind == rules.EventTake) && e.Trait.String() == pair {
				shared++
			}
		}
	}
	return shared
}
