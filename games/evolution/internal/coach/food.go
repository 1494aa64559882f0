package coach

import "github.com/playhall/playhall/games/evolution/internal/rules"

const dieFaces = 6

// fat counts an animal's stored food.
func fat(animal *rules.Piece) (tokens int) {
	for _, t := range animal.Traits {
		if t.Is(rules.Full) && !t.Is(rules.Off) {
			tokens++
		}
	}
	return tokens
}

// hunger is the food that an animal lacks, beyond its fat.
func hunger(animal *rules.Piece) int {
	if animal.Fed() || animal.Is(rules.Regenerating) {
		return 0
	}
	return max(0, animal.Need()-animal.Food-fat(animal))
}

func total(amounts []int) (sum int) {
	for _, amount := range amounts {
		sum += amount
	}
	return sum
}

// rivals is the hunger of all but one seat.
func (f Food) rivals(seat int) int { return total(f.Hunger) - f.Hunger[seat] }

func foodIn(s *rules.State, where rules.Territory, seat int) Food {
	food := Food{Territory: where.String(), Plants: !s.HasBank(where), Hunger: make([]int, len(s.Seats))}
	for animal := range s.Animals() {
		if animal.Territory == where {
			food.Hunger[animal.Owner] += hunger(animal)
		}
	}
	food.Enough = enough(food.Hunger, nextToEat(s), seat)

	dice, plus := supply(s, where)
	food.Least, food.Most = max(0, plus+dice), max(0, plus+dice*dieFaces)
	atLeast := func(tokens int) float64 {
		if tokens <= food.Least {
			return 1
		}
		return chanceToRoll(dice, tokens-plus)
	}
	food.Chance, food.ChanceForAll = atLeast(food.Enough), atLeast(total(food.Hunger))
	return food
}

// supply gives a territory's food as the dice that are still to be rolled, and a number to add.
func supply(s *rules.State, where rules.Territory) (dice, plus int) {
	switch {
	case !s.HasBank(where):
		for _, plant := range s.Plants {
			if plant.Territory == where {
				plus += plant.Food
			}
		}
		return 0, plus
	case s.Phase != rules.Development:
		return 0, s.Banks[where]
	}
	dice, plus = s.FoodRoll(where)
	return dice, plus + s.BankBonus(where)
}

func nextToEat(s *rules.State) int {
	switch {
	case s.Phase == rules.Development:
		return s.First
	case s.Turn.MainUsed:
		return (s.Turn.Seat + 1) % len(s.Seats)
	}
	return s.Turn.Seat
}

// enough counts the tokens that have gone once a seat has its last, if each hungry seat takes one in turn.
func enough(hunger []int, first, seat int) (tokens int) {
	turns := hunger[seat]
	for offset := range hunger {
		eater := (first + offset) % len(hunger)
		tokens += min(hunger[eater], turns)
		if eater == seat {
			turns = max(0, turns-1)
		}
	}
	return tokens
}

// chanceToRoll is that of some dice showing a sum, or more.
func chanceToRoll(dice, sum int) float64 {
	switch {
	case sum <= dice:
		return 1
	case sum > dice*dieFaces:
		return 0
	}
	chance := 0.0
	for pips := 1; pips <= dieFaces; pips++ {
		chance += chanceToRoll(dice-1, sum-pips) / dieFaces
	}
	return chance
}

// foodFor is the food that an animal could take now.
func foodFor(s *rules.State, animal *rules.Piece) (tokens int) {
	if s.HasBank(animal.Territory) {
		return s.Banks[animal.Territory]
	}
	for _, plant := range plantsFor(s, animal) {
		tokens += plant.Food
	}
	return tokens
}

func plantsFor(s *rules.State, animal *rules.Piece) []*rules.Piece {
	return filter(s.Plants, func(plant *rules.Piece) bool { return s.CanEatFrom(animal, plant) })
}

// mayStarve reports whether the food would run out before an animal is fed, even if its owner feeds it first.
func mayStarve(s *rules.State, animal *rules.Piece) bool {
	if hunger(animal) == 0 || s.CanHibernate(animal) || len(preyOf(s, animal)) > 0 {
		return false
	}
	food := foodIn(s, animal.Territory, animal.Owner)
	food.Hunger[animal.Owner] = hunger(animal)
	return foodFor(s, animal) < hunger(animal) || food.Most < enough(food.Hunger, nextToEat(s), animal.Owner)
}
