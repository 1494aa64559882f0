package rules

const maxDice = 4

// foodRoll is some dice and a number to add.
type foodRoll struct{ dice, plus int }

// foodRolls is by territory and number of players.
var foodRolls = [territories][MaxPlayers + 1]foodRoll{
	Everywhere: {2: {1, 2}, {2, 0}, {2, 2}, {3, 2}, {3, 4}, {4, 2}, {4, 4}},
	Laurasia:   {2: {1, 0}, {1, 0}, {1, 2}, {1, 3}, {1, 5}, {2, 2}, {2, 2}},
	Gondwana:   {2: {1, 2}, {2, 0}, {2, 0}, {2, 2}, {2, 3}, {3, 2}, {3, 4}},
	Ocean:      {2: {0, 3}, {0, 4}, {0, 5}, {0, 6}, {0, 7}, {0, 8}, {0, 9}},
}

// FoodRoll gives the dice, and the number added to them, that fill a bank.
func FoodRoll(where Territory, players int) (dice, plus int) {
	roll := foodRolls[where][players]
	return roll.dice, roll.plus
}

// FoodRoll is the roll for the players who are still in this game.
func (s *State) FoodRoll(where Territory) (dice, plus int) { return FoodRoll(where, s.Players()) }

// BankBonus is what the animals of a territory add to its bank, or take from it.
func (s *State) BankBonus(where Territory) int { return s.sumIn(where, &inFeeding.bank) }

// sumIn adds a hook's numbers up over the animals of a territory.
func (s *State) sumIn(where Territory, h *hook[int]) (sum int) {
	for animal := range s.Animals() {
		if animal.Territory == where {
			for kind := range h.on(animal) {
				sum += h.of[kind]
			}
		}
	}
	return sum
}

func (s *State) fillBanks() {
	for _, where := range s.Territories() {
		if !s.HasBank(where) {
			continue
		}
		dice, tokens := s.FoodRoll(where)
		event := Event{Kind: EventBank, Territory: where}
		s.alignBankDice(where)
		for die := range dice {
			pips := s.roll(ChanceDice, 1, 6)
			event.Dice[die], tokens = uint8(pips), tokens+pips
		}
		event.Amount = max(tokens+s.BankBonus(where), 0)
		s.Banks[where] = event.Amount
		s.emit(event)
	}
}
