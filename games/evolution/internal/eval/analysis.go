package eval

import (
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// analysis is what any player can work out from a look at the table. It reads no
// hand and no hidden trait.
type analysis struct {
	// animals is in table order, and byID indexes it.
	animals []animalStats
	byID    []int16
	regions [rules.Ocean + 1]region
	seats   [rules.MaxPlayers]seatStats
}

// seatStats sums up a seat's animals.
type seatStats struct {
	// hunters counts the carnivores that have an attack left.
	points, hunters int
	// hunterTraits is what the hunters have, with Carnivorous standing for one that does not swim.
	traits, hunterTraits keyTraits
}

// join adds another seat's figures, and keeps the higher points.
func (s *seatStats) join(other *seatStats) {
	s.points, s.hunters = max(s.points, other.points), s.hunters+other.hunters
	s.traits, s.hunterTraits = s.traits|other.traits, s.hunterTraits|other.hunterTraits
}

func (s *seatStats) add(a *animalStats) {
	s.points, s.traits = s.points+a.points, s.traits|a.keyTraits
	if !a.canHunt {
		return
	}
	s.hunters++
	if a.Has(rules.Swimming) {
		s.hunterTraits |= a.keyTraits &^ keyBits[rules.Carnivorous]
	} else {
		s.hunterTraits |= a.keyTraits
	}
}

// animalStats is how the round looks for one animal.
type animalStats struct {
	*rules.Piece
	points, fat, emptyFat int
	canSleep, canHunt     bool
	keyTraits             keyTraits

	// hunger is the food that it still needs, beyond its fat, and wanted the part
	// of that which no prey, partner or sleep will cover.
	hunger, wanted int
	// margin is what is left of its owner's share once it has had what it wants,
	// after the animals that bring more points for each token.
	margin int
	// reach is the food on the plants that it can take from.
	reach int

	// prey counts the rivals' animals that it could attack, and easyPrey those
	// with no defence. bestPreyPoints is the points of the best of them.
	prey, easyPrey, bestPreyPoints int
	// stoppedBy is the protections that keep it from the others.
	stoppedBy keyTraits
	// hunters counts the rivals' animals that could attack it, and huntedWith is what they have.
	hunters    int
	huntedWith keyTraits
	// danger is the attacks to expect, if each hunter chooses evenly.
	danger float32
}

// region is one territory's food and the seats' demand for it.
type region struct {
	// supply is the food there, or what the dice are expected to bring.
	supply, covers int
	all            headcount
	seats          [rules.MaxPlayers]demand
}

// headcount counts animals. An open one has no protection.
type headcount struct{ animals, hunters, open, swimmers int }

func (c *headcount) add(s *rules.State, a *animalStats) {
	c.animals++
	c.hunters += oneIf(a.canHunt)
	c.open += oneIf(!s.HasProtection(a.Piece))
	c.swimmers += oneIf(a.Has(rules.Swimming))
}

func (r *region) rivalsOf(seat int) headcount {
	own := r.seats[seat].headcount
	return headcount{r.all.animals - own.animals, r.all.hunters - own.hunters, r.all.open - own.open, r.all.swimmers - own.swimmers}
}

// demand is one seat's part in a region.
type demand struct {
	headcount
	// wanted is what its animals must take, and stored what their fat would hold besides.
	wanted, stored int
	// extraTaken and destroyed are the tokens that it takes and destroys in a turn, beyond the one.
	extraTaken, destroyed int
	// share is what it can count on if all take turns.
	share int
}

// keyTraits is a set of the few traits that decide who can reach whom or what.
type keyTraits uint8

var keyKinds = [...]rules.TraitKind{
	rules.Burrowing, rules.Camouflage, rules.Carnivorous, rules.Flight,
	rules.HighBodyWeight, rules.Intellect, rules.SharpVision, rules.Swimming,
}

var keyBits = func() (bits [rules.TraitKinds]keyTraits) {
	for i, kind := range keyKinds {
		bits[kind] = 1 << i
	}
	return bits
}()

func (an *analysis) update(s *rules.State) {
	an.animals = an.animals[:0]
	clear(an.seats[:len(s.Seats)])
	an.byID = slices.Grow(an.byID[:0], int(s.LastAnimal)+1)[:s.LastAnimal+1]
	for _, where := range s.Territories() {
		an.regions[where] = region{}
	}
	for seat := range s.Seats {
		for _, animal := range s.Seats[seat].Row {
			an.byID[animal.ID] = int16(len(an.animals))
			an.animals = append(an.animals, animalStats{})
			an.noteAnimal(s, &an.animals[len(an.animals)-1], animal)
		}
	}
	for i := range an.animals {
		if an.animals[i].canHunt {
			an.noteHunt(s, &an.animals[i])
		}
		an.noteWants(s, &an.animals[i])
	}
	for _, where := range s.Territories() {
		an.regions[where].noteFood(s, where)
		an.regions[where].divide(s)
	}
	rest := an.animals
	for seat := range s.Seats {
		count := len(s.Seats[seat].Row)
		an.noteMargins(s, rest[:count])
		rest = rest[count:]
	}
}

func (an *analysis) animal(id rules.ID) *animalStats { return &an.animals[an.byID[id]] }

func (an *analysis) noteAnimal(s *rules.State, a *animalStats, animal *rules.Piece) {
	a.Piece, a.points = animal, s.Points(animal, false)
	for _, t := range a.Traits {
		if t.Is(rules.Off) {
			continue
		}
		a.keyTraits |= keyBits[t.Kind]
		if t.Kind == rules.FatTissue {
			a.fat += oneIf(t.Is(rules.Full))
			a.emptyFat += oneIf(!t.Is(rules.Full))
		}
	}
	if !a.Fed() {
		a.hunger = max(a.Need()-a.Food-a.fat, 0)
	}
	a.canSleep = a.Has(rules.Hibernation) && s.CanHibernate(a.Piece)
	a.canHunt = a.Has(rules.Carnivorous) && s.CanHunt(a.Piece)
	an.seats[a.Owner].add(a)
	region := &an.regions[a.Territory]
	region.all.add(s, a)
	region.seats[a.Owner].add(s, a)
}

func (an *analysis) noteHunt(s *rules.State, hunter *animalStats) {
	var room [16]*animalStats
	prey, hunterTraits := room[:0], hunter.keyTraits
	for i := range an.animals {
		switch a := &an.animals[i]; {
		case a.Owner == hunter.Owner || a.Territory != hunter.Territory:
		case s.CanAttack(hunter.Piece, a.Piece):
			prey = append(prey, a)
		default:
			hunter.stoppedBy |= a.keyTraits &^ hunterTraits
		}
	}
	hunter.prey = len(prey)
	for _, a := range prey {
		a.hunters++
		a.huntedWith |= hunterTraits
		a.danger += 1 / float32(len(prey))
		if !s.HasDefence(a.Piece) {
			hunter.easyPrey++
			hunter.bestPreyPoints = max(hunter.bestPreyPoints, a.points)
		}
	}
}

func (an *analysis) noteWants(s *rules.State, a *animalStats) {
	demand := &an.regions[a.Territory].seats[a.Owner]
	helped := oneIf(a.prey > 0) + oneIf(a.easyPrey > 0)
	for _, t := range a.Traits {
		// A pair is counted once, at its younger end.
		if t.Is(rules.Off|rules.SpentThisRound) || t.Partner > a.ID {
			continue
		}
		switch t.Kind {
		case rules.Cooperation:
			partner := an.animal(t.Partner)
			helped += partner.hunger + partner.emptyFat
		case rules.Communication:
			demand.extraTaken += oneIf(a.hunger > 0 && an.animal(t.Partner).hunger > 0)
		case rules.Homeothermy:
			demand.extraTaken += oneIf(a.hunger > 0)
		case rules.Grazing:
			demand.destroyed += oneIf(s.HasBank(a.Territory))
		case rules.SpecializationA, rules.SpecializationB:
			helped++
		default:
		}
	}
	if !a.canSleep && !a.Is(rules.Regenerating) {
		a.wanted = max(a.hunger-helped, 0)
	}
	demand.wanted += a.wanted
	demand.stored += a.emptyFat + a.fat*oneIf(!a.Fed())
}

func (r *region) noteFood(s *rules.State, where rules.Territory) {
	switch {
	case !s.HasBank(where):
		for _, plant := range s.Plants {
			if plant.Territory == where {
				r.supply, r.covers = r.supply+plant.Food, r.covers+plant.Covers
			}
		}
	case s.Phase == rules.Development:
		dice, plus := s.FoodRoll(where)
		r.supply = max(7*dice/2+plus+s.BankBonus(where), 0)
	default:
		r.supply = s.Banks[where]
	}
}

// divide lets the seats take turns at the supply. What nobody has room for is open to all.
func (r *region) divide(s *rules.State) {
	seat, seats := s.First, len(s.Seats)
	if s.Phase == rules.Feeding {
		seat = s.Turn.Seat + oneIf(s.Turn.MainUsed)
	}
	left := r.supply
	for sated := 0; left > 0 && sated < seats; seat++ {
		if seat == seats {
			seat = 0
		}
		c := &r.seats[seat]
		taken := min(1+c.extraTaken, c.wanted+c.stored-c.share, left)
		c.share += taken
		left = max(left-taken-c.destroyed, 0)
		sated++
		if taken > 0 {
			sated = 0
		}
	}
	for seat := range seats {
		r.seats[seat].share += left
	}
}

func (an *analysis) noteMargins(s *rules.State, row []animalStats) {
	for i := range row {
		a := &row[i]
		a.margin = an.regions[a.Territory].seats[a.Owner].share - a.wanted
		for j := range row {
			b := &row[j]
			ours, theirs := a.points*b.wanted, b.points*a.wanted
			if b.Territory == a.Territory && (theirs > ours || theirs == ours && j < i) {
				a.margin -= b.wanted
			}
		}
		if a.hunger == 0 || s.HasBank(a.Territory) {
			continue
		}
		for _, plant := range s.Plants {
			if s.CanEatFrom(a.Piece, plant) {
				a.reach += plant.Food
			}
		}
		a.margin = min(a.margin, a.reach-a.wanted)
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
