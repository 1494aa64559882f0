package plan

import (
	"iter"
	"maps"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// The values of view.PlanStops.Threat.
const (
	threatToNext = "next"
	threatToAny  = "any"
)

const (
	stopHunter   = "plan-hunter"
	stopParasite = "plan-parasite"
	stopLoss     = "plan-loss"
)

// causes leaves out the rules' own refusals, which are game.StopIllegal.
var causes = map[string]game.StopCause{stopHunter: game.StopThreat, stopParasite: game.StopThreat, stopLoss: game.StopLoss}

// known is what a player could see on making a plan. Only a change from it stops the plan.
type known struct {
	Animals []rules.ID `json:"animals,omitempty"`
	// Hunters and Parasites are by the player's animal, planned ones included.
	Hunters   map[rules.ID][]rules.ID        `json:"hunters,omitempty"`
	Parasites map[rules.ID][]rules.TraitKind `json:"parasites,omitempty"`
}

func (k *known) note(table *rules.State, seat int) {
	k.Animals = animalsOf(table, seat)
	k.Hunters, k.Parasites = map[rules.ID][]rules.ID{}, map[rules.ID][]rules.TraitKind{}
	k.noteThreats(table, seat)
}

func (k *known) noteThreats(table *rules.State, seat int) {
	for _, animal := range table.Seats[seat].Row {
		for hunter := range huntersOf(table, animal) {
			addOnce(k.Hunters, animal.ID, hunter.ID)
		}
		for kind := range parasitesOn(animal) {
			addOnce(k.Parasites, animal.ID, kind)
		}
	}
}

func addOnce[T comparable](lists map[rules.ID][]T, animal rules.ID, item T) {
	if !slices.Contains(lists[animal], item) {
		lists[animal] = append(lists[animal], item)
	}
}

// after is what is known once a step is played, with planned animals under their present numbers.
func (k *known) after(step try, rename func(rules.ID) rules.ID) known {
	return known{Animals: step.animals, Hunters: renameKeys(k.Hunters, rename), Parasites: renameKeys(k.Parasites, rename)}
}

func renameKeys[T any](lists map[rules.ID]T, rename func(rules.ID) rules.ID) map[rules.ID]T {
	renamed := make(map[rules.ID]T, len(lists))
	for _, animal := range slices.Sorted(maps.Keys(lists)) {
		renamed[rename(animal)] = lists[animal]
	}
	return renamed
}

// huntersOf yields the rivals' carnivores and the plants that can get at an animal, hungry or not.
func huntersOf(table *rules.State, prey *rules.Piece) iter.Seq[*rules.Piece] {
	return func(yield func(*rules.Piece) bool) {
		for _, p := range table.Pieces() {
			hunts := p.Plant == rules.CarnivorousPlant || p.Has(rules.Carnivorous) && p.Owner != prey.Owner
			if hunts && table.CanAttack(p, prey) && !yield(p) {
				return
			}
		}
	}
}

// parasitesOn yields the traits that only a rival can have played.
func parasitesOn(animal *rules.Piece) iter.Seq[rules.TraitKind] {
	return func(yield func(rules.TraitKind) bool) {
		for _, t := range animal.Traits {
			if t.Kind.Definition().Place.OnRival() && !yield(t.Kind) {
				return
			}
		}
	}
}

// reasonToStop gives the change, if any, that the player asked to be stopped for before a move. The table is as the seat sees it.
func (k *known) reasonToStop(stops view.PlanStops, table *rules.State, seat int, next rules.Move) *game.Refusal {
	for _, id := range k.Animals {
		if stops.Loss && table.Piece(id) == nil {
			return game.Refuse(stopLoss, "piece", id.String())
		}
	}
	for _, animal := range table.Seats[seat].Row {
		named := animal.ID == next.A || animal.ID == next.B
		if stops.Threat == threatToAny || stops.Threat == threatToNext && named {
			if threat := k.newThreatTo(table, animal); threat != nil {
				return threat
			}
		}
	}
	return nil
}

func (k *known) newThreatTo(table *rules.State, animal *rules.Piece) *game.Refusal {
	for hunter := range huntersOf(table, animal) {
		// One that has had its attack for the round is no threat until the steps have lapsed.
		active := table.Phase == rules.Development || table.CanHunt(hunter)
		if active && !slices.Contains(k.Hunters[animal.ID], hunter.ID) {
			return game.Refuse(stopHunter, "piece", animal.ID.String(), "by", hunter.ID.String())
		}
	}
	for kind := range parasitesOn(animal) {
		if !slices.Contains(k.Parasites[animal.ID], kind) {
			return game.Refuse(stopParasite, "piece", animal.ID.String(), "trait", kind.String())
		}
	}
	return nil
}
