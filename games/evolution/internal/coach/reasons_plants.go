package coach

import "github.com/playhall/playhall/games/evolution/internal/rules"

// useOnPlant says whom a plant's new trait would help or hinder.
func (t *trial) useOnPlant(plant *rules.Piece, kind rules.TraitKind) Reason {
	eaters := func(animals []*rules.Piece) []*rules.Piece {
		return filter(animals, func(animal *rules.Piece) bool { return t.after.CanEatFrom(animal, plant) })
	}
	hunted := filter(near(plant, t.own()), func(animal *rules.Piece) bool { return len(huntersOf(t.after, animal)) > 0 })
	switch {
	case kind == rules.Spiky || kind == rules.Tree && len(hunted) > 0:
		return forIfAny("shelters", hunted)
	case kind.Definition().BarsEaters():
		return Reason{Kind: "barsNobody", Against: true}
	case kind == rules.Honey:
		return forIfAny("baits", eaters(t.own()))
	case kind == rules.ProteinRich:
		return forIfAny("nourishes", eaters(t.own()))
	case kind == rules.Medicinal:
		return forIfAny("numbs", filter(eaters(t.rivals()), func(animal *rules.Piece) bool {
			return !animal.Bare() && !animal.Has(rules.Specialization)
		}))
	case kind == rules.Mycorrhiza:
		other := t.after.Piece(t.move.B)
		needless := plant.Plant.Species().SurvivesEmpty && other.Plant.Species().SurvivesEmpty
		return Reason{Kind: "joins", Against: needless, Other: other.ID.String(), Amount: plant.Food, Left: other.Food}
	case kind == rules.ParasiticPlant:
		// A host keeps its last food.
		return Reason{Kind: "drains", Amount: max(0, plant.Food-1), Against: plant.Food <= 1}
	}
	return Reason{}
}
