package coach

import "github.com/playhall/playhall/games/evolution/internal/rules"

// useOf says whether the table holds any use for a trait that has just been played. Its Kind is empty if nothing can be said.
func (t *trial) useOf(host *rules.Piece, kind rules.TraitKind) Reason {
	switch {
	case host.ID.IsPlant():
		return t.useOnPlant(host, kind)
	// In the last round a neoplasm kills at once or never.
	case kind == rules.Neoplasm && (len(t.after.Deck) > 0 || rules.NeoplasmKillsNext(host)):
		return Reason{Kind: "dooms", Amount: pointsAtStake(t.before, t.was(host)), Sure: rules.NeoplasmKillsNext(host)}
	case !t.owns(host):
		return Reason{}
	}
	if r := t.useInAttacks(host, kind); r.Kind != "" {
		return r
	}
	return t.useInFeeding(host, kind)
}

// forIfAny is a reason that speaks for a move if there are pieces to name, and against it if there are none.
func forIfAny(kind string, pieces []*rules.Piece) Reason {
	return Reason{Kind: kind, Pieces: names(pieces), Against: len(pieces) == 0}
}

func near(host *rules.Piece, pieces []*rules.Piece) []*rules.Piece {
	return filter(pieces, func(p *rules.Piece) bool { return p.Territory == host.Territory })
}

func (t *trial) useInAttacks(host *rules.Piece, kind rules.TraitKind) Reason {
	def, was, hunting := kind.Definition(), t.was(host), huntersOf(t.after, host)
	switch shakenOff := except(huntersOf(t.before, was), hunting); {
	case kind == rules.SharpVision:
		return Reason{Kind: "noNewPrey", Against: true}
	case !def.Defends() && !def.Protects() && kind != rules.Poisonous && kind != rules.Regeneration:
		return Reason{}
	case len(hunting) == 0 && stopsPlainCarnivore(t.after, host) && !stopsPlainCarnivore(t.before, was):
		return Reason{Kind: "wards"}
	case len(hunting) == 0 && host.Territory == was.Territory:
		return Reason{Kind: "unhunted", Against: true}
	case len(hunting) == 0:
		return Reason{}
	case def.Defends():
		return forIfAny("defends", hunting)
	case len(shakenOff) > 0:
		return forIfAny("shakesOff", shakenOff)
	case kind == rules.Poisonous:
		return forIfAny("deters", hunting)
	case kind == rules.Regeneration:
		return forIfAny("regrows", hunting)
	case kind == rules.Burrowing && isSafeOnceFed(t.after, host):
		return Reason{Kind: "burrows", Pieces: names(hunting), Amount: host.Need()}
	}
	return Reason{}
}

func isSafeOnceFed(s *rules.State, animal *rules.Piece) bool {
	s = s.Clone()
	fed := s.Piece(animal.ID)
	fed.Food = fed.Need()
	return len(huntersOf(s, fed)) == 0
}

func (t *trial) useInFeeding(host *rules.Piece, kind rules.TraitKind) Reason {
	food := foodIn(t.after, host.Territory, t.seat)
	switch {
	case kind == rules.Piracy:
		return forIfAny("robs", filter(near(host, t.rivals()), func(p *rules.Piece) bool { return p.Need() > 1 }))
	case kind == rules.Scavenger:
		return forIfAny("scavenges", filter(near(host, hunters(t.after)), func(p *rules.Piece) bool { return len(preyOf(t.after, p)) > 0 }))
	case (kind == rules.FatTissue || kind == rules.Hibernation) && len(t.after.Deck) == 0:
		return Reason{Kind: "tooLate", Against: true}
	case kind == rules.FatTissue:
		return spareFood(t.after, host.Territory, food)
	case kind == rules.Hibernation && t.after.CanHibernate(host):
		return Reason{Kind: "sleeps", Amount: host.Need()}
	case kind == rules.Cooperation || kind == rules.Communication:
		return t.useOfSharing(host, t.after.Piece(t.move.B))
	case kind == rules.Grazing && (!food.Plants || foodFor(t.after, host) > 0):
		return Reason{Kind: "grazes", Territory: food.Territory, Amount: food.rivals(t.seat), Against: food.rivals(t.seat) == 0}
	case kind == rules.Edificator && !food.Plants:
		return Reason{
			Kind: "enriches", Territory: food.Territory, Amount: food.Hunger[t.seat], Was: food.rivals(t.seat),
			Left: t.after.BankBonus(host.Territory) - t.before.BankBonus(host.Territory),
		}
	case kind == rules.Migration:
		return t.useOfMigration(host, total(food.Hunger)-hunger(host))
	}
	return Reason{}
}

func spareFood(s *rules.State, where rules.Territory, food Food) Reason {
	r := Reason{Kind: "spare", Territory: food.Territory, Amount: total(food.Hunger)}
	dice, plus := supply(s, where)
	chance := chanceToRoll(dice, r.Amount+1-plus)
	if r.Against = chance < notableGap; food.Plants {
		r.Kind, r.Left = "plantSpare", food.Most
	} else {
		r.Chance = chance
	}
	return r
}

// useOfSharing counts the meals that two animals can take together. It says nothing if one must wait for the other.
func (t *trial) useOfSharing(first, second *rules.Piece) Reason {
	isFree := func(animal *rules.Piece) bool { return t.after.CanEat(animal) && !animal.Has(rules.Paralysis) }
	if !isFree(first) || !isFree(second) {
		return Reason{}
	}
	r := Reason{Kind: "sharesFood", Other: second.ID.String(), Was: first.Need() + second.Need(), Amount: min(first.Need(), second.Need())}
	if t.move.Trait.Kind == rules.Communication {
		r.Kind = "sharesTurns"
		common := filter(plantsFor(t.after, first), func(plant *rules.Piece) bool { return t.after.CanEatFrom(second, plant) })
		if !t.after.HasBank(first.Territory) && len(common) == 0 {
			r.Amount, r.Against = 0, true
		}
	}
	return r
}

// useOfMigration sets the hunger of an animal's neighbours against the least that it could move to.
func (t *trial) useOfMigration(host *rules.Piece, here int) (r Reason) {
	for _, where := range t.after.Territories() {
		there := total(foodIn(t.after, where, t.seat).Hunger)
		if t.after.CanMigrate(host, where) && (r.Kind == "" || there < r.Amount) {
			r = Reason{Kind: "mayMigrate", Territory: where.String(), Amount: there, Was: here, Against: there >= here}
		}
	}
	return r
}
