package coach

import "github.com/playhall/playhall/games/evolution/internal/rules"

// noteThreats compares who can attack the seat's animals before and after.
func (t *trial) noteThreats() {
	for _, animal := range t.own() {
		then, now := huntersOf(t.before, t.was(animal)), huntersOf(t.after, animal)
		// A hunter that has just had its attack, or has been eaten, is in another reason already.
		shakenOff := filter(then, func(hunter *rules.Piece) bool { return canHunt(t.after, t.after.Piece(hunter.ID)) })
		if fresh := except(now, then); len(fresh) > 0 {
			t.addHunted("exposed", animal, fresh)
		} else if len(now) == 0 && len(shakenOff) > 0 {
			t.addFor(Reason{Kind: "safe", Piece: animal.ID.String(), Pieces: names(shakenOff)})
		}
	}
}

// addHunted says the worse thing if it is true: that one of them has nobody else to go for.
func (t *trial) addHunted(kind string, animal *rules.Piece, hunters []*rules.Piece) {
	for _, hunter := range hunters {
		if len(preyOf(t.after, hunter)) == 1 {
			t.addAgainst(Reason{Kind: "onlyPrey", Piece: animal.ID.String(), Other: hunter.ID.String()})
			return
		}
	}
	t.addAgainst(Reason{Kind: kind, Piece: animal.ID.String(), Pieces: names(hunters)})
}

// notePrey compares whom each carnivore can attack before and after.
func (t *trial) notePrey() {
	for _, hunter := range mostPointsFirst(t.after, filter(animals(t.after), func(p *rules.Piece) bool { return canHunt(t.after, p) })) {
		then, now, name := preyOf(t.before, t.was(hunter)), preyOf(t.after, hunter), hunter.ID.String()
		lostAll := len(now) == 0 && len(then) > 0
		switch fresh := except(now, then); {
		case !t.owns(hunter):
			if lostAll && hunger(hunter) > 0 {
				t.addFor(Reason{Kind: "starves", Piece: name, Amount: hunger(hunter)})
			}
		case len(fresh) > 0:
			t.addFor(Reason{Kind: "reaches", Piece: name, Pieces: names(fresh)})
		case hunger(hunter) > 0 && (lostAll || len(now) == 0 && t.move.Verb == rules.PlayTrait && !canHunt(t.before, t.was(hunter))):
			t.addAgainst(Reason{Kind: "noPrey", Piece: name})
		}
	}
}
