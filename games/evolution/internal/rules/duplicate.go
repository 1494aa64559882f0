package rules

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/playhall/playhall/game"
)

var chances = [...]Chance{ChanceDice, ChanceRunning, ChanceMutation, ChanceMammal, ChancePest, ChanceHoneySeat, ChanceHoneyCard, ChanceTie}

// Duplicate is the chance of a game that other tables play too. Each kind of chance has a
// sequence of its own, so that what one table does with Running cannot shift its dice.
// It is as secret as the deck, and zero for any other game.
type Duplicate struct {
	Seed [2]uint64 `json:"seed"`
	// Drawn counts the draws of each of chances.
	Drawn [len(chances)]uint16 `json:"drawn"`
}

// ShareChance makes all later draws the same as at any table with this seed.
func (s *State) ShareChance(seed game.Seed) {
	sum := sha256.Sum256(seed[:])
	s.Duplicate = Duplicate{Seed: [2]uint64{binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])}}
}

// IsDuplicate says that other tables have the same deal.
func (s *State) IsDuplicate() bool { return s.Duplicate.Seed != [2]uint64{} }

// randomBits gives the next 64 random bits for a kind of chance.
func (s *State) randomBits(kind Chance) uint64 {
	d := &s.Duplicate
	if !s.IsDuplicate() {
		return s.random.Uint64()
	}
	i := slices.Index(chances[:], kind)
	var key []byte
	for _, part := range [...]uint64{d.Seed[0], d.Seed[1], uint64(i), uint64(d.Drawn[i])} {
		key = binary.BigEndian.AppendUint64(key, part)
	}
	d.Drawn[i]++
	sum := sha256.Sum256(key)
	return binary.BigEndian.Uint64(sum[:])
}

// alignBankDice gives a round's bank the same dice at every table, however many each has rolled before.
func (s *State) alignBankDice(where Territory) {
	if s.IsDuplicate() {
		s.Duplicate.Drawn[0] = uint16((s.Round*int(territories) + int(where)) * len(Event{}.Dice))
	}
}
