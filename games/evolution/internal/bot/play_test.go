package bot

import (
	"slices"
	"strings"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

func open(t *testing.T, text string) *rules.State {
	t.Helper()
	table, _, err := scenario.Open([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestLevelsFindTheRightMove(t *testing.T) {
	for _, c := range []struct{ name, levels, position, want string }{
		{
			"the last token goes to the animal that it saves", "easy greedy hard master",
			`{food: 1, players: ["$A parasite, $B", $Z fed]}`, "feed a2",
		},
		{
			"a carnivore spares its own and shuns poison", "easy greedy hard master",
			`{players: ["$A carnivorous high-body-weight food 1, $B fed", "$Y poisonous fed, $Z fed"]}`, "attack a1 a4",
		},
		{
			"a carnivore takes the prey that is worth most", "greedy hard master",
			`{players: [$A carnivorous, "$Y fed, $Z sharp-vision piracy grazing fed"]}`, "attack a1 a3",
		},
		{
			"a kill's token goes to the scavenger that it saves, not the hungriest", "easy greedy hard master",
			`{players: [$A carnivorous, "$X, $S scavenger parasite, $T scavenger"], steps: [$A attacks $X]}`, "scavenge a4",
		},
		{
			"intellect is used on the target that mimicry names", "easy greedy hard master",
			`{players: [$A carnivorous intellect food 1, "$M mimicry, $T poisonous grazing"], steps: [$A attacks $M, $A declines]}`,
			"ignore poisonous",
		},
		{
			"a lost tail takes the parasite with it", "easy greedy hard master",
			`{players: [$A carnivorous, $Z parasite tail-loss grazing food 1], steps: [$A attacks $Z]}`,
			"defend tail-loss parasite",
		},
		{
			"the last card lets a carnivore see its only prey", "greedy hard master",
			`{phase: development, players: [{continent: $A carnivorous, hand: sharp-vision/fat-tissue}, $Z camouflage grazing piracy]}`,
			"trait 0 sharp-vision a1",
		},
		{
			"a richer continent is not worth three pairs", "greedy hard master",
			`{deck: 20, food: "laurasia 1, gondwana 4", players: [
				{laurasia: "$A migration fat fat communication $B cooperation $B protects $B fed, $B fed"}, {}]}`,
			"feed a1",
		},
		{
			"eating from the bank first starves the animal that cannot be caught", "hard master",
			`{food: 1, players: [$A carnivorous, "$Y fed, $Z camouflage swimming"]}`, "feed a1",
		},
	} {
		for _, kind := range Levels(2 * littleEffort) {
			if !slices.Contains(strings.Fields(c.levels), kind.Name) {
				continue
			}
			if got := choose(t.Context(), kind, open(t, c.position)).String(); got != c.want {
				t.Errorf("%s: %s chose %q, want %q", c.name, kind.Name, got, c.want)
			}
		}
	}
}

// Each is a win against any defence, and a search that took its own later meals to be greedy's would lose it.
func TestHardWinsALastFeedingThatNeedsAPlan(t *testing.T) {
	players := []Kind{Named("hard", QuickEffort), Named("greedy", QuickEffort)}
	for _, position := range []string{
		`{food: 4, players: ["$A piracy, $B scavenger, $C burrowing, $D carnivorous",
			"$W hibernation, $X hibernation, $Y carnivorous camouflage, $Z"]}`,
		`{food: 3, players: ["$A grazing, $B carnivorous, $C piracy, $D carnivorous",
			"$W camouflage, $X parasite, $Y carnivorous camouflage, $Z grazing"]}`,
	} {
		table := open(t, position)
		for table.Phase != rules.Over {
			seat := table.Awaited().First()
			if err := table.Apply(seat, choose(t.Context(), players[seat], table)); err != nil {
				t.Fatal(err)
			}
		}
		if table.Winner != 0 {
			t.Errorf("hard lost by %d to %d from %s", table.Score(0, true), table.Score(1, true), position)
		}
	}
}

func TestIdenticalAnimalsLeaveOneMoveOfEachKind(t *testing.T) {
	table := open(t, `{phase: development, players: [{continent: "$A, $B, $C running, $D, $E", hand: cooperation/fat-tissue}, $Z]}`)
	var got []string
	for _, m := range withoutEquivalents(eval.AppendChoices(nil, table, 0), table) {
		if m.Verb == rules.PlayTrait {
			got = append(got, m.String())
		}
	}
	want := []string{"trait 0 cooperation a2 a1", "trait 0 cooperation a3 a1", "trait 0 fat-tissue a1", "trait 0 fat-tissue a3"}
	if !slices.Equal(got, want) {
		t.Errorf("kept %q, want %q", got, want)
	}
}

func TestACertainWinIsNoMoreThanCertain(t *testing.T) {
	for deck := range longDeck + 2 {
		if got := withSkillAdvantage(1, deck); got != 1 {
			t.Errorf("with %d cards left, the chance is %v", deck, got)
		}
	}
}

func TestHardSavesItsEffortForChoicesThatMatter(t *testing.T) {
	spent := func(position string) Effort {
		var seen Observation
		seen.Observe(open(t, position), 0)
		search := NewSearch(eval.Tuned(), QuickEffort/4, game.Seed{1})
		search.Choose(t.Context(), &seen)
		return search.spent
	}
	// Both animals will be fed, whichever eats first.
	idle := spent(`{deck: 30, food: 6, players: ["$A camouflage, $B swimming", $Z]}`)
	knotty := spent(`{phase: development, deck: 30, players: [
		{continent: "$A, $B running", hand: "carnivorous, swimming, grazing"},
		{continent: "$Y, $Z", hand: "3 running"}]}`)
	if idle == 0 || idle*20 > knotty {
		t.Errorf("it spent %d on the order of two meals, and %d on a hand of cards", idle, knotty)
	}
}

func BenchmarkChoose(b *testing.B) {
	var table rules.State
	table.Reset(rules.Options{Players: 4, Decks: rules.Base}, game.Seed{1})
	for _, kind := range Levels(LiveEffort) {
		b.Run(kind.Name, func(b *testing.B) {
			for b.Loop() {
				choose(b.Context(), kind, &table)
			}
		})
	}
}
