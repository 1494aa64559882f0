package coach

import "github.com/playhall/playhall/games/evolution/internal/rules"

// noteShelter tells where a move of the feeding phase leaves an animal: in cover, or in another territory.
func (t *trial) noteShelter() {
	for _, animal := range t.own() {
		switch was := t.was(animal); {
		case was == nil:
		case animal.Is(rules.InCover) && !was.Is(rules.InCover):
			t.addFor(Reason{Kind: "covered", Piece: animal.ID.String()})
		case animal.Territory != was.Territory && hunger(animal) > 0:
			food := foodIn(t.after, animal.Territory, t.seat)
			t.reasons = append(t.reasons, Reason{
				Kind: "arrives", Against: food.Chance == 0,
				Piece: animal.ID.String(), Territory: food.Territory, Amount: total(food.Hunger), Left: food.Most,
			})
		}
	}
}

// noteFallback says what can be said of a move that has no other reason.
func (t *trial) noteFallback() {
	points := t.after.Score(t.seat, true) - t.before.Score(t.seat, true)
	for _, where := range t.before.Territories() {
		then, now := foodIn(t.before, where, t.seat), foodIn(t.after, where, t.seat)
		if rivals := now.rivals(t.seat); t.certain && !t.endsFeeding() && now.Most < then.Most && now.Most >= rivals {
			t.addAgainst(Reason{Kind: "plenty", Territory: now.Territory, Left: now.Most, Amount: rivals})
			return
		}
	}
	allLive := len(t.own()) > 0 && len(except(t.before.Seats[t.seat].Row, t.own())) == 0
	switch {
	case t.certain && t.before.Phase == rules.Feeding && t.endsFeeding() && points >= 0 && allLive:
		t.addFor(Reason{Kind: "endsSafely"})
	case t.move.Verb == rules.Use || t.move.Verb == rules.Defend:
		t.addFor(Reason{Kind: "uses", Trait: t.move.Trait.Kind.String()})
	case !t.certain:
	case t.move.Verb == rules.TakeShell && !t.endsFeeding():
		t.addFor(Reason{Kind: "gains", Piece: t.move.A.String(), Trait: rules.Shell.String(), Amount: points})
	case points < 0:
		t.addAgainst(Reason{Kind: "costs", Amount: -points})
	case t.move.Verb == rules.Pass && t.before.Phase == rules.Feeding && !t.endsFeeding():
		t.reasons = append(t.reasons, t.stillNeeded())
	default:
		t.addFor(Reason{Kind: "harmless"})
	}
}

// stillNeeded sets the seat's hunger against the food, in the territory where that hunger is greatest.
func (t *trial) stillNeeded() Reason {
	r := Reason{Kind: "sated"}
	for _, where := range t.after.Territories() {
		food := foodIn(t.after, where, t.seat)
		if mine := food.Hunger[t.seat]; mine > r.Amount {
			r = Reason{Kind: "remains", Territory: food.Territory, Amount: mine, Was: food.rivals(t.seat), Left: food.Most}
			r.Against = food.Chance == 0
		}
	}
	return r
}
