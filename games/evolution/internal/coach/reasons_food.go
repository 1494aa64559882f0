package coach

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// fairChance is that of enough food, below which the dice speak against a move.
	fairChance = 0.6
	// notableGap is a difference in that chance that is worth a reason: more than one face of a die.
	notableGap = 0.25
)

// noteHunger compares what each animal lacks, and where it can get it, before and after.
func (t *trial) noteHunger() {
	known := func(animal *rules.Piece) bool { return t.was(animal) != nil }
	own := filter(t.own(), known)
	robbed := filter(own, func(animal *rules.Piece) bool { return t.move.Trait.Kind == rules.Piracy && animal.ID == t.move.B })
	for _, animal := range append(filter(t.rivals(), known), robbed...) {
		if was := hunger(t.was(animal)); hunger(animal) > was {
			t.reasons = append(t.reasons, Reason{
				Kind: "burdens", Against: t.owns(animal), Piece: animal.ID.String(), Was: was, Amount: hunger(animal),
			})
		}
	}
	if t.before.Phase == rules.Development {
		t.notePlantsOpened(own)
	} else if !t.mayMeetCyst() {
		t.noteMeals(own)
	}
	t.notePlantsBarred()
}

func (t *trial) noteMeals(own []*rules.Piece) {
	t.noteFed(filter(own, func(animal *rules.Piece) bool {
		return animal.Fed() && !t.was(animal).Fed() && !animal.Is(rules.Poisoned)
	}))
	// Only the first reason of a kind is told, so the animal that the move names goes ahead of its partners.
	named := filter(own, func(animal *rules.Piece) bool { return animal.ID == t.move.A })
	for _, animal := range append(named, except(own, named)...) {
		if animal.Fed() || animal.Food <= t.was(animal).Food {
			continue
		}
		r := Reason{Kind: "closer", Piece: animal.ID.String(), Amount: animal.Need() - animal.Food}
		if left := foodFor(t.after, animal); left < hunger(animal) && len(preyOf(t.after, animal)) == 0 {
			r.Kind, r.Left = "short", left
			t.addAgainst(r)
		} else {
			t.addFor(r)
		}
	}
	if fatter := filter(own, func(animal *rules.Piece) bool { return fat(animal) > fat(t.was(animal)) }); len(fatter) > 0 && len(t.before.Deck) > 0 {
		t.addFor(Reason{Kind: "stores", Pieces: names(fatter)})
	}
}

func (t *trial) noteFed(fed []*rules.Piece) {
	if len(fed) > 0 {
		t.addFor(t.about("fed", fed))
	}
}

func (t *trial) notePlantsOpened(own []*rules.Piece) {
	for _, animal := range own {
		if fresh := except(plantsFor(t.after, animal), plantsFor(t.before, t.was(animal))); len(fresh) > 0 {
			t.addFor(Reason{Kind: "opens", Piece: animal.ID.String(), Pieces: names(fresh)})
		}
	}
}

func (t *trial) notePlantsBarred() {
	hungry := filter(mostPointsFirst(t.after, animals(t.after)), func(animal *rules.Piece) bool { return hunger(animal) > 0 })
	for _, plant := range filter(t.after.Plants, func(plant *rules.Piece) bool { return t.was(plant) != nil }) {
		barred := filter(hungry, func(animal *rules.Piece) bool {
			return t.was(animal) != nil && t.before.CanEatFrom(t.was(animal), t.was(plant)) && !t.after.CanEatFrom(animal, plant)
		})
		own := filter(barred, t.owns)
		if rivals := except(barred, own); len(rivals) > 0 {
			t.addFor(Reason{Kind: "bars", Piece: plant.ID.String(), Pieces: names(rivals)})
		}
		if len(own) > 0 && plant.ID == t.move.A && t.move.Verb == rules.PlayTrait {
			t.addAgainst(Reason{Kind: "barsOwn", Piece: plant.ID.String(), Pieces: names(own)})
		}
	}
}

// noteSupply sets hunger against the food, in a territory where the moves differ in that.
func (t *trial) noteSupply(trials []*trial) {
	for _, where := range t.before.Territories() {
		then, now := foodIn(t.before, where, t.seat), foodIn(t.after, where, t.seat)
		mine, r := now.Hunger[t.seat], Reason{Territory: now.Territory}
		if t.before.Phase == rules.Feeding {
			r.Kind, r.Left, r.Amount = "denies", now.Most, now.rivals(t.seat)
			if now.Most < then.Most && r.Left < r.Amount && (t.move.Verb != rules.Feed || !t.has("fed", "closer", "short")) {
				t.addFor(r)
			}
			continue
		}
		hungrierBySome := slices.ContainsFunc(trials, func(other *trial) bool {
			return foodIn(other.after, where, t.seat).Chance < now.Chance-notableGap
		})
		if mine == 0 || mine <= then.Hunger[t.seat] && (!hungrierBySome || now.Chance < fairChance) {
			continue
		}
		r.Kind, r.Amount, r.Left, r.Chance = "food", mine, now.Enough, now.Chance
		if now.Plants {
			r = Reason{Kind: "plantFood", Territory: now.Territory, Amount: mine, Was: total(now.Hunger), Left: now.Most}
		}
		r.Against = now.Chance < fairChance || now.Chance < then.Chance-notableGap
		r.Pieces = names(filter(t.own(), func(animal *rules.Piece) bool { return animal.Territory == where && len(preyOf(t.after, animal)) > 0 }))
		t.reasons = append(t.reasons, r)
	}
}
