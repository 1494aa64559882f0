package bot

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// littleEffort is enough for a few worlds, and keeps the tests quick.
const littleEffort = 2000

func everyKind() []Kind { return append(Levels(littleEffort), Styles()...) }

func choose(ctx context.Context, kind Kind, table *rules.State) rules.Move {
	var seen Observation
	seen.Observe(table, table.Awaited().First())
	return kind.New(game.Seed{7}).Choose(ctx, &seen)
}

// secretivePositions come from games with every kind of secret, and include every question met.
func secretivePositions(t *testing.T) (positions []*rules.State) {
	t.Helper()
	dice, hidden := rand.New(rand.NewPCG(1, 1)), rules.Base|rules.TimeToFly|rules.LifeCycle
	for i, options := range []rules.Options{
		{Players: 2, Decks: hidden, CardCap: 40},
		{Players: 3, Decks: hidden | rules.Plants | rules.Fan, CardCap: 50},
		{Players: 2, Decks: hidden | rules.Continents | rules.Bonus, CardCap: 40},
	} {
		var s rules.State
		for s.Reset(options, game.Seed{byte(i)}); s.Phase != rules.Over; {
			seat := s.Awaited().First()
			moves := eval.AppendChoices(nil, &s, seat)
			if len(moves) > 1 && (s.Asking() != rules.AskTurn || dice.IntN(6) == 0) {
				positions = append(positions, s.Clone())
			}
			if err := s.Apply(seat, moves[dice.IntN(len(moves))]); err != nil {
				t.Fatal(err)
			}
		}
	}
	return positions
}

// withOtherSecrets changes all that the awaited seat cannot see. It owes nothing
// to State.Redeal, so a secret that Redeal forgot would show.
func withOtherSecrets(t *testing.T, table *rules.State, dice *rand.Rand) *rules.State {
	t.Helper()
	s, base := table.Clone(), rules.Decks()[0].Cards
	replace := func(cards []rules.Card) {
		for i := range cards {
			cards[i] = base[dice.IntN(len(base))].Card
		}
	}
	replace(s.Deck)
	for i := range s.PlantDeck {
		s.PlantDeck[i] = rules.Ephemeral + rules.PlantKind(dice.IntN(int(rules.CarnivorousPlant)))
	}
	s.Reseed(game.Seed{byte(dice.Uint32()), 1})
	for i := range s.Seats {
		if seat := &s.Seats[i]; i != s.Awaited().First() {
			replace(seat.Hand)
			for _, animal := range seat.Row {
				if len(animal.Traits) == 0 {
					animal.Traits = []rules.Trait{{Kind: rules.Anglerfish, Flags: rules.OnGuard}}
				} else {
					animal.Traits = slices.DeleteFunc(animal.Traits, func(t rules.Trait) bool { return t.IsHidden() })
				}
			}
		}
	}
	var reopened rules.State
	if err := json.Unmarshal(encoded(t, s), &reopened); err != nil {
		t.Fatal(err)
	}
	return &reopened
}

func encoded(t *testing.T, s *rules.State) []byte {
	t.Helper()
	data, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// changedBySecrets counts the positions in which other secrets change a bot's move.
func changedBySecrets(t *testing.T, kind Kind, positions []*rules.State) (count int) {
	t.Helper()
	dice := rand.New(rand.NewPCG(2, 2))
	for _, table := range positions {
		if choose(t.Context(), kind, table) != choose(t.Context(), kind, withOtherSecrets(t, table, dice)) {
			count++
		}
	}
	return count
}

func TestNoBotsChoiceDependsOnASecret(t *testing.T) {
	positions := secretivePositions(t)
	for _, kind := range everyKind() {
		if count := changedBySecrets(t, kind, positions); count > 0 {
			t.Errorf("secrets changed the move of %s in %d of %d positions", kind.Name, count, len(positions))
		}
	}
}

// Sampled worlds are a bot's only view of the table, so this holds for any bot at any effort.
func TestSampledWorldsAreTheSameWhateverTheSecrets(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for _, table := range secretivePositions(t) {
		var observations [2]Observation
		var worlds [2]rules.State
		for i, s := range []*rules.State{table, withOtherSecrets(t, table, dice)} {
			observations[i].Observe(s, s.Awaited().First())
			observations[i].Sample(&worlds[i], game.Seed{9})
		}
		if first, second := encoded(t, &worlds[0]), encoded(t, &worlds[1]); !slices.Equal(first, second) {
			t.Fatalf("the worlds differ:\n%s\n%s", first, second)
		}
		if !slices.Equal(observations[0].Legal, observations[1].Legal) {
			t.Fatalf("the legal moves differ:\n%v\n%v", observations[0].Legal, observations[1].Legal)
		}
	}
}

// cheat is greedy, but tries its moves at the real table.
type cheat struct{ *greedy }

func (c cheat) Choose(ctx context.Context, seen *Observation) rules.Move {
	c.listChoices(seen)
	c.world.CopyFrom(seen.secret)
	return c.best(ctx, seen.Seat)
}

func TestABotThatPeeksIsFoundOut(t *testing.T) {
	peeking := Kind{New: func(seed game.Seed) Player { return cheat{newGreedy(eval.Tuned(), seed)} }}
	if changedBySecrets(t, peeking, secretivePositions(t)) == 0 {
		t.Error("the secrets never changed a cheat's move, so they would not expose a leak either")
	}
}
