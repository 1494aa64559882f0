package coach

import (
	"math"
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// truth is a move as the game plays it: on the real table, with its secrets and other luck.
type truth struct {
	position
	move  rules.Move
	after *rules.State
}

func played(p position, m rules.Move) truth {
	s := p.table.Clone()
	s.Reseed(game.Seed{7})
	s.CollectsEvents = true
	if s.Phase == rules.Development {
		if m.Verb == rules.Pass {
			return truth{p, m, s}
		}
		s.Seats[p.seat].Hand = append(s.Seats[p.seat].Hand, rules.Card{rules.Running})
	}
	must(0, s.Apply(p.seat, m))
	for seat, next, found := s.Obvious(); found && s.Phase == rules.Feeding; seat, next, found = s.Obvious() {
		must(0, s.Apply(seat, next))
	}
	return truth{p, m, s}
}

func find(s *rules.State, name string) *rules.Piece {
	pieces := append(slices.Collect(s.Animals()), s.Plants...)
	if i := slices.IndexFunc(pieces, func(p *rules.Piece) bool { return p.ID.String() == name }); i >= 0 {
		return pieces[i]
	}
	return nil
}

func every(names []string, holds func(string) bool) bool {
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !holds(name) })
}

func attacks(s *rules.State, attacker, target string) bool {
	a, b := find(s, attacker), find(s, target)
	return a != nil && b != nil && (a.ID.IsPlant() || a.Owner != b.Owner) && s.CanAttack(a, b) &&
		(s.CanHunt(a) || s.Phase == rules.Development && a.Has(rules.Carnivorous))
}

func countPieces(s *rules.State, holds func(string) bool) (count int) {
	for _, p := range append(slices.Collect(s.Animals()), s.Plants...) {
		if holds(p.ID.String()) {
			count++
		}
	}
	return count
}

func (h truth) happened(kind rules.EventKind, piece, other string) bool {
	return slices.ContainsFunc(h.after.Events, func(e rules.Event) bool {
		return e.Kind == kind && e.Piece.ID.String() == piece && (other == "" || e.Other.ID.String() == other)
	})
}

// pastHiddenCyst lets the clock end a feeding that goes on only because a kill brought a cyst, which nobody could see.
func (h truth) pastHiddenCyst() *rules.State {
	s := h.after.Clone()
	caught := slices.ContainsFunc(h.after.Events, func(e rules.Event) bool { return e.Kind == rules.EventGain && e.Trait == rules.Cyst })
	for caught && s.Phase == rules.Feeding && s.Round == h.table.Round {
		seat := s.Awaited().First()
		must(0, s.Apply(seat, s.Default(seat)))
	}
	return s
}

// scoreOf is what some animals add to their seat's score, as the advised seat knows it.
func (h truth) scoreOf(s *rules.State, names ...string) (points int) {
	for animal := range s.Animals() {
		if slices.Contains(names, animal.ID.String()) {
			points += s.Points(animal, animal.Owner == h.seat)
			continue
		}
		for _, t := range animal.Traits {
			if t.Partner < animal.ID && slices.Contains(names, t.Partner.String()) {
				points += t.Kind.Definition().Points()
			}
		}
	}
	return points
}

func lack(animal *rules.Piece) int {
	if animal.Is(rules.Hibernating | rules.Regenerating) {
		return 0
	}
	stored := slices.DeleteFunc(slices.Clone(animal.Traits), func(t rules.Trait) bool { return t.Flags&(rules.Full|rules.Off) != rules.Full })
	return max(0, animal.Need()-animal.Food-len(stored))
}

// demand gives each seat's lack in a territory, and the food that lies there.
func demand(s *rules.State, territory string) (lacks []int, food int) {
	lacks = make([]int, len(s.Seats))
	for animal := range s.Animals() {
		if animal.Territory.String() == territory {
			lacks[animal.Owner] += lack(animal)
		}
	}
	for _, plant := range s.Plants {
		if plant.Territory.String() == territory {
			food += plant.Food
		}
	}
	for _, where := range s.Territories() {
		if where.String() == territory {
			food += s.Banks[where]
		}
	}
	return lacks, food
}

// tokensUntilFed hands tokens round the table.
func tokensUntilFed(lacks []int, first, seat int) (tokens int) {
	for eater := first; lacks[seat] > 0; eater = (eater + 1) % len(lacks) {
		if lacks[eater] > 0 {
			lacks[eater]--
			tokens++
		}
	}
	return tokens
}

// chanceOfBank tries every throw of the dice.
func chanceOfBank(s *rules.State, territory string, tokens int) float64 {
	where := s.Territories()[slices.IndexFunc(s.Territories(), func(where rules.Territory) bool { return where.String() == territory })]
	dice, plus := rules.FoodRoll(where, len(s.Seats))
	throws, good := int(math.Pow(6, float64(dice))), 0
	for throw := range throws {
		bank := plus + s.BankBonus(where)
		for range dice {
			bank, throw = bank+throw%6+1, throw/6
		}
		if max(bank, 0) >= tokens {
			good++
		}
	}
	return float64(good) / float64(throws)
}

func (h truth) holdsOfHunts(r Reason) (holds, known bool) {
	before, after := h.table, h.after
	hunts := func(s *rules.State) func(string) bool {
		return func(name string) bool { return attacks(s, name, r.Piece) }
	}
	huntedBy := func(s *rules.State, hunter string) func(string) bool {
		return func(name string) bool { return attacks(s, hunter, name) }
	}
	switch r.Kind {
	case "safe":
		return every(r.Pieces, hunts(before)) && countPieces(after, hunts(after)) == 0, true
	case "shakesOff":
		return every(r.Pieces, hunts(before)) && !slices.ContainsFunc(r.Pieces, hunts(after)) && countPieces(after, hunts(after)) > 0, true
	case "burrows":
		fed := after.Clone()
		find(fed, r.Piece).Food = r.Amount
		return every(r.Pieces, hunts(after)) && r.Amount == find(after, r.Piece).Need() && countPieces(fed, hunts(fed)) == 0, true
	case "exposed":
		return every(r.Pieces, hunts(after)) && !slices.ContainsFunc(r.Pieces, hunts(before)), true
	case "stillHunted", "defends", "risked", "deters", "regrows":
		return every(r.Pieces, hunts(after)) && countPieces(after, hunts(after)) == len(r.Pieces), true
	case "onlyPrey":
		return attacks(after, r.Other, r.Piece) && countPieces(after, huntedBy(after, r.Other)) == 1, true
	case "reaches":
		return every(r.Pieces, huntedBy(after, r.Piece)) && !slices.ContainsFunc(r.Pieces, huntedBy(before, r.Piece)), true
	case "noPrey":
		return find(after, r.Piece).Has(rules.Carnivorous) && countPieces(after, huntedBy(after, r.Piece)) == 0, true
	case "starves":
		return countPieces(before, huntedBy(before, r.Piece)) > 0 && countPieces(after, huntedBy(after, r.Piece)) == 0 &&
			lack(find(after, r.Piece)) == r.Amount, true
	case "covered":
		return find(after, r.Piece).Is(rules.InCover) && countPieces(after, hunts(after)) == 0, true
	case "wards":
		prey := find(after, r.Piece)
		plain := open(`{players: ["$A carnivorous", $B]}`).Seats[0].Row[0]
		plain.Territory = prey.Territory
		return !after.CanAttack(plain, prey), true
	}
	return false, false
}

func (h truth) holdsOfFood(r Reason) (holds, known bool) {
	before, after, now := h.table, h.after, find(h.after, r.Piece)
	lacks, food := demand(after, r.Territory)
	eats := func(s *rules.State, animal, plant string) bool { return s.CanEatFrom(find(s, animal), find(s, plant)) }
	switch r.Kind {
	case "fed":
		return r.Amount == h.scoreOf(before, r.Pieces...) && every(r.Pieces, func(name string) bool {
			return !find(before, name).Fed() && find(after, name) != nil &&
				(find(after, name).Fed() || after.Round > before.Round)
		}), true
	case "closer":
		return now.Food > find(before, r.Piece).Food && now.Need()-now.Food == r.Amount, true
	case "short":
		_, around := demand(after, now.Territory.String())
		return now.Need()-now.Food == r.Amount && r.Left < lack(now) && (r.Left == around || r.Left < around && len(after.Plants) > 0), true
	case "stillHungry":
		lacks, food = demand(after, now.Territory.String())
		lacks[h.seat] = lack(now)
		// Wherever the turn is, the rivals eat no more than if they all came first.
		runsOut := tokensUntilFed(lacks, (h.seat+1)%len(lacks), h.seat) > food || len(after.Plants) > 0
		return lack(now) > 0 && runsOut && r.Amount == h.scoreOf(after, r.Piece), true
	case "arrives":
		return now.Territory.String() == r.Territory && find(before, r.Piece).Territory != now.Territory && r.Left == food && r.Amount == total(lacks), true
	case "stores":
		return every(r.Pieces, func(name string) bool { return fat(find(after, name)) > fat(find(before, name)) }), true
	case "burdens":
		return (now.Owner == h.seat) == r.Against && r.Was == lack(find(before, r.Piece)) && r.Amount == lack(now) && r.Amount > r.Was, true
	case "denies", "plenty":
		_, had := demand(before, r.Territory)
		return r.Left == food && food < had && r.Amount == total(lacks)-lacks[h.seat] && (r.Left < r.Amount) == (r.Kind == "denies"), true
	case "plantFood":
		return r.Left == food && r.Amount == lacks[h.seat] && r.Was == total(lacks), true
	case "food":
		return r.Amount == lacks[h.seat] && r.Left == tokensUntilFed(lacks, after.First, h.seat) &&
			math.Abs(r.Chance-chanceOfBank(after, r.Territory, r.Left)) < 1e-9, true
	case "remains":
		return r.Left == food && r.Amount == lacks[h.seat] && r.Was == total(lacks)-r.Amount, true
	case "sated":
		return !slices.ContainsFunc(after.Seats[h.seat].Row, func(animal *rules.Piece) bool { return lack(animal) > 0 }), true
	case "bars", "barsOwn":
		return every(r.Pieces, func(name string) bool {
			return eats(before, name, r.Piece) && !eats(after, name, r.Piece) && (find(after, name).Owner == h.seat) == r.Against
		}), true
	case "opens":
		return every(r.Pieces, func(name string) bool { return eats(after, r.Piece, name) }), true
	}
	return false, false
}

func (h truth) holdsOfFates(r Reason) (holds, known bool) {
	before, was, now := h.table, find(h.table, r.Piece), find(h.after, r.Piece)
	switch r.Kind {
	case "kills":
		return h.happened(rules.EventKilled, r.Other, r.Piece) && find(h.after, r.Other) == nil && r.Amount == h.scoreOf(before, r.Other), true
	case "mayKill":
		prey := find(before, r.Other)
		shows := slices.ContainsFunc(prey.Traits, func(t rules.Trait) bool { return t.Kind.String() == r.Trait })
		kills := func(end truth) bool { return end.happened(rules.EventKilled, r.Other, r.Piece) }
		return h.sometimes(kills) && r.Amount == h.scoreOf(before, r.Other) && (r.Trait == "" || shows || r.Trait == "anglerfish" && prey.Bare()), true
	case "diverted", "tailLost", "parried":
		eaten := func(name string) bool {
			return h.sometimes(func(end truth) bool { return end.happened(rules.EventKilled, name, r.Piece) })
		}
		dropped := func(end truth) bool { return end.happened(rules.EventLose, r.Other, "") }
		return !eaten(r.Other) && (r.Kind != "diverted" || every(r.Pieces, eaten)) && (r.Kind != "tailLost" || h.sometimes(dropped)), true
	case "eaten":
		return now == nil && was.Owner == h.seat && h.happened(rules.EventKilled, r.Piece, r.Other) && r.Amount == h.scoreOf(before, r.Piece), true
	case "loses", "rivalLoses":
		return r.Amount == h.scoreOf(before, r.Pieces...) && every(r.Pieces, func(name string) bool {
			return find(h.pastHiddenCyst(), name) == nil && (find(before, name).Owner == h.seat) == (r.Kind == "loses")
		}), true
	case "poisons":
		return was.Owner != h.seat && h.harmed(Reason{Harm: "poisoned", Piece: r.Piece}) && r.Amount == h.scoreOf(before, r.Piece), true
	case "survives":
		return now != nil && r.Amount == h.scoreOf(h.after, r.Piece), true
	case "mayEscape":
		escapes := func(end truth) bool { return find(end.after, r.Piece) != nil }
		return h.happened(rules.EventDefend, r.Piece, "") && was.Has(rules.Running) && h.sometimes(escapes), true
	case "mayFeed":
		return h.sometimes(func(end truth) bool { return end.happened(rules.EventTake, r.Piece, "") }), true
	case "harm":
		harmed := func(end truth) bool { return end.harmed(r) }
		return was.Owner == h.seat && h.sometimes(harmed) && (!r.Sure || h.always(harmed)), true
	case "drops", "rivalDrops":
		return (was.Owner == h.seat) == (r.Kind == "drops") && slices.ContainsFunc(h.after.Events, func(e rules.Event) bool {
			return e.Kind == rules.EventLose && e.Piece.ID == was.ID && e.Trait.String() == r.Trait
		}), true
	case "endsSafely":
		lives := func(name string) bool { return find(h.after, name) != nil }
		return (h.after.Round > before.Round || h.after.Phase != rules.Feeding) && every(names(before.Seats[h.seat].Row), lives), true
	case "forfeits":
		return h.happened(rules.EventForfeit, r.Piece, ""), true
	}
	return false, false
}

func (h truth) holdsOfCards(r Reason) (holds, known bool) {
	switch r.Kind {
	case "newAnimal", "gains", "scores":
		return h.after.Score(h.seat, true)-h.table.Score(h.seat, true) == r.Amount, true
	case "keepsCard":
		kept := h.table.Seats[h.seat].Hand[r.Amount]
		return r.Amount != int(h.move.Card) && slices.Contains(h.after.Seats[h.seat].Hand, kept), true
	case "noAnimals":
		return len(h.after.Seats[h.seat].Row) == 0, true
	case "uses":
		return h.move.Trait.Kind.String() == r.Trait, true
	case "costs":
		return h.table.Score(h.seat, true)-h.after.Score(h.seat, true) == r.Amount, true
	case "harmless":
		return h.after.Score(h.seat, true) >= h.table.Score(h.seat, true), true
	case "keepsCards", "wastesCards":
		return r.Amount == len(h.after.Seats[h.seat].Hand) && (len(h.table.Deck) == 0) == (r.Kind == "wastesCards"), true
	}
	return false, false
}

func (h truth) holds(r Reason) bool {
	for _, check := range []func(Reason) (bool, bool){
		h.holdsOfHunts, h.holdsOfFood, h.holdsOfFates, h.holdsOfCards, h.holdsOfUses, h.holdsOfFeedingUses, h.holdsOfPlants,
	} {
		if holds, known := check(r); known {
			return holds
		}
	}
	return false
}

func TestEveryReasonHoldsOnTheRealTable(t *testing.T) {
	met := map[string]int{}
	for i, p := range positions() {
		for _, trial := range findReasons(t.Context(), p.table, p.seat, p.moves, 0) {
			actual := played(p, trial.move)
			if trial.certain && len(trial.reasons) == 0 {
				t.Errorf("position %d, %q: nothing is said", i, trial.move)
			}
			for _, r := range trial.reasons {
				if met[r.Kind]++; !actual.holds(r) {
					t.Errorf("position %d, %q: %+v is not so", i, trial.move, r)
				}
			}
		}
	}
	for _, kind := range byImportance {
		if met[kind] == 0 && !slices.Contains(outlookKinds, kind) {
			t.Errorf("no reason of the kind %q was checked", kind)
		}
	}
	if len(met)+len(outlookKinds) != len(byImportance) {
		t.Errorf("some of these kinds have no weight: %v", met)
	}
	t.Logf("%d positions: %v", len(positions()), met)
}

func TestEveryForecastHoldsOnTheRealTable(t *testing.T) {
	for i, p := range positions() {
		if i%3 != 0 {
			continue
		}
		forecast, listed := ForecastFor(p.table, p.seat), 0
		for _, hunt := range forecast.Hunts {
			if listed += len(hunt.Prey); len(hunt.Prey) > 0 && !every(hunt.Prey, func(prey string) bool { return attacks(p.table, hunt.Hunter, prey) }) {
				t.Errorf("position %d: %+v is not so", i, hunt)
			}
		}
		for prey := range p.table.Animals() {
			listed -= countPieces(p.table, func(hunter string) bool { return attacks(p.table, hunter, prey.ID.String()) })
		}
		if listed != 0 {
			t.Errorf("position %d: %+v leaves some prey out", i, forecast.Hunts)
		}
		for _, food := range forecast.Food {
			lacks, there := demand(p.table, food.Territory)
			rolled := food.Plants || p.table.Phase != rules.Development
			if !slices.Equal(lacks, food.Hunger) || rolled && (food.Least != there || food.Most != there) ||
				!rolled && math.Abs(food.ChanceForAll-chanceOfBank(p.table, food.Territory, total(lacks))) > 1e-9 {
				t.Errorf("position %d: %+v is not so", i, food)
			}
		}
	}
}
