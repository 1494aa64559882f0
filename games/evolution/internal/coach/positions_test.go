package coach

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(text string) *rules.State {
	table, _, err := scenario.Open([]byte(text))
	return must(table, err)
}

// position is a moment of a game, with a few of the awaited seat's choices.
type position struct {
	table *rules.State
	seat  int
	moves []rules.Move
}

// positions come from seeded games with every deck, played at random.
var positions = sync.OnceValue(func() (all []position) {
	dice := rand.New(rand.NewPCG(1, 1))
	for seed := range byte(2) {
		for _, options := range []rules.Options{
			{Players: 2, Decks: rules.Base},
			{Players: 4, Decks: rules.Base | rules.TimeToFly | rules.LifeCycle, CardCap: 80},
			{Players: 3, Decks: rules.Base | rules.Plants | rules.Fan, CardCap: 70},
			{Players: 2, Decks: rules.Base | rules.Continents | rules.Bonus, CardCap: 60},
			{Players: 3, Decks: ^rules.ShortContinents, CardCap: 70},
		} {
			var s rules.State
			for s.Reset(options, game.Seed{seed}); s.Phase != rules.Over; {
				seat := s.Awaited().First()
				moves := eval.AppendChoices(nil, &s, seat)
				dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
				all = append(all, position{s.Clone(), seat, moves[:min(len(moves), 4)]})
				must(0, s.Apply(seat, moves[0]))
			}
		}
	}
	// Random play seldom meets these attacks, or the answers to them.
	for _, prey := range []string{
		"$X mimicry, $Y poisonous, $Z", "$X mimicry, $Y tail-loss running", "$X tail-loss running", "$X tail-loss",
	} {
		s := open(`{food: 3, deck: 9, players: ["$A carnivorous", "` + prey + `"]}`)
		attack := must(rules.ParseMove("attack a1 a2"))
		all = append(all, position{s.Clone(), 0, []rules.Move{attack}})
		must(0, s.Apply(0, attack))
		all = append(all, position{s, 1, s.AppendLegal(nil, 1)})
	}
	// Nor these. A new card changes every deal, so a rare reason must not be left to the games above.
	for _, text := range []string{
		// The move only costs points.
		`{decks: [plants], deck: 9, plants: ["$P carnivorous"], players: ["$X tail-loss", "$Y"]}`,
		// The animal is eaten or withdraws, and so cannot eat.
		`{decks: [plants], deck: 9, plants: ["$P carnivorous"], players: ["$X shell camouflage", "$Y"]}`,
		// It may run, and then eat.
		`{decks: [plants], deck: 9, plants: ["$P carnivorous"], players: ["$X running camouflage", "$Y"]}`,
		// Nothing comes of a fed animal's migration.
		`{deck: 9, food: laurasia 3, players: [{laurasia: "$X migration fed, $Z"}, {laurasia: $Y}]}`,
		// One more trait puts prey with Flight out of reach.
		`{phase: development, deck: 9, players: [{continent: $A carnivorous, hand: sharp-vision}, {continent: $X flight running, hand: 1}]}`,
		// Each of these cards has a reason of its own.
		`{phase: development, deck: 9, plants: [$P grass], players: [{continent: $A, hand: parasitic-plant}, {hand: 1}]}`,
		`{phase: development, deck: 9, players: [{continent: $A, hand: "regeneration, burrowing, poisonous, edificator"}, {continent: $X carnivorous, hand: 1}]}`,
	} {
		s := open(text)
		all = append(all, position{s, 0, eval.AppendChoices(nil, s, 0)})
	}
	return all
})

// withOtherSecrets changes all that a seat cannot see. It owes nothing to the rules' own ways of hiding.
func withOtherSecrets(table *rules.State, viewer int) *rules.State {
	s := table.Clone()
	replace := func(cards []rules.Card) {
		for i := range cards {
			cards[i] = rules.Card{rules.Parasite, rules.Carnivorous}
		}
	}
	replace(s.Deck)
	slices.Reverse(s.PlantDeck)
	s.Reseed(game.Seed{9, 9})
	for i := range s.Seats {
		if i == viewer {
			continue
		}
		replace(s.Seats[i].Hand)
		for _, animal := range s.Seats[i].Row {
			if len(animal.Traits) == 0 && s.Options.Decks.Has(rules.TimeToFly) {
				animal.Traits = []rules.Trait{{Kind: rules.Anglerfish, Flags: rules.OnGuard}}
			} else {
				animal.Traits = slices.DeleteFunc(animal.Traits, func(t rules.Trait) bool { return t.IsHidden() })
			}
		}
	}
	var reopened rules.State
	must(0, json.Unmarshal(must(json.Marshal(s)), &reopened))
	return &reopened
}
