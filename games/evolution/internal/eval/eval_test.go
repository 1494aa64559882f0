package eval

import (
	"slices"
	"strings"
	"testing"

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

const midGame = `
phase: development
deck: 30
players:
  - {continent: "$A carnivorous, $B cooperation $A", hand: "parasite/fat-tissue, swimming"}
  - {continent: "$Y camouflage, $Z", hand: "running, piracy"}`

func TestEveryRowHasItsOwnName(t *testing.T) {
	names := slices.Sorted(slices.Values(rowNames))
	for i, name := range names[1:] {
		if name == names[i] {
			t.Errorf("two rows would be stored as %q", name)
		}
	}
}

func TestTheTunedModelsAreWrittenAsTheyWereRead(t *testing.T) {
	for _, model := range []*Model{Tuned(), TunedForTwo()} {
		var text strings.Builder
		if err := model.Write(&text); err != nil {
			t.Fatal(err)
		}
		again, err := ParseModel(text.String())
		if err != nil || !slices.EqualFunc(again.layers, model.layers, slices.Equal) {
			t.Errorf("the weights of %d layers changed, with error %v", len(model.layers), err)
		}
	}
}

func TestBadWeightsNameTheirRow(t *testing.T) {
	zeros := strings.Repeat(" 0", width-1)
	for _, line := range []string{"has:wings 0" + zeros, "fed" + zeros, "fed x" + zeros} {
		if _, err := ParseModel(line); err == nil || !strings.Contains(err.Error(), strings.Fields(line)[0]) {
			t.Errorf("%q gave the error %v", line, err)
		}
	}
}

func TestAnimalsInTroubleAreNotExpectedToLast(t *testing.T) {
	keeps := func(position string) float32 {
		var r Evaluation
		r.Reset(Tuned(), open(t, position))
		return r.ExpectedPoints(0)
	}
	for name, c := range map[string]struct{ safe, doomed string }{
		"hunger": {`{food: 4, players: [$A parasite food 1, $Z fed]}`, `{food: 1, players: [$A parasite food 1, $Z fed]}`},
		"hunter": {
			`{turn: 1, food: 1, players: [$A camouflage fed, $Z carnivorous]}`,
			`{turn: 1, food: 1, players: [$A camouflage fed, $Z carnivorous sharp-vision]}`,
		},
	} {
		if safe, doomed := keeps(c.safe), keeps(c.doomed); doomed > safe/3 {
			t.Errorf("%s: the safe animal is expected to keep %.2f points, and the doomed one %.2f", name, safe, doomed)
		}
	}
}

// Simulated rivals play by the policy, so they must not see through each other's cards either.
func TestThePolicyIgnoresRivalsSecrets(t *testing.T) {
	policy := func(model *Model, position string) []float32 {
		var r Evaluation
		table := open(t, position)
		r.Reset(model, table)
		return r.Policy(0, AppendChoices(nil, table, 0))
	}
	other := strings.NewReplacer(`$Z"`, `$Z anglerfish"`, "running, piracy", "carnivorous, parasite").Replace(midGame)
	for _, model := range []*Model{Tuned(), TunedForTwo()} {
		if first, second := policy(model, midGame), policy(model, other); !slices.Equal(first, second) {
			t.Errorf("with %d layers, scores changed from %v to %v", len(model.layers), first, second)
		}
	}
}

func TestCardsFaceDownDoNotChangeTheLeads(t *testing.T) {
	leads := func(position string, kept HandSizes) BySeat {
		var r Evaluation
		r.ResetUnseen(Tuned(), open(t, position), kept)
		return r.Leads()
	}
	other := strings.Replace(midGame, "running, piracy", "running, carnivorous", 1)
	if first, second := leads(midGame, HandSizes{2, 1}), leads(other, HandSizes{2, 1}); first != second {
		t.Errorf("a card face down changed the leads from %v to %v", first, second)
	}
	if leads(midGame, HandSizes{2, 2}) == leads(other, HandSizes{2, 2}) {
		t.Error("a card that was kept made no difference")
	}
}

func TestChoicesLeaveOutOnlyRepeats(t *testing.T) {
	for position, want := range map[string]string{
		`{phase: development, players: [{continent: "$A, $B", hand: "2 cooperation"}, $Z]}`: "animal 0 2, trait 0 cooperation a2 a1, pass",
		`{phase: development, players: [{continent: "$A, $B", hand: symbiosis}, $Z]}`:       "animal 0 2, trait 0 symbiosis a1 a2, trait 0 symbiosis a2 a1, pass",
		`{food: 1, players: [$A carnivorous, $Z]}`:                                          "attack a1 a2, feed a1",
		`{players: [$A carnivorous, $Z]}`:                                                   "attack a1 a2, pass",
	} {
		var got []string
		for _, m := range AppendChoices(nil, open(t, position), 0) {
			got = append(got, m.String())
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s\n got %q\nwant %q", position, got, want)
		}
	}
}

func TestEveryFaceThatCanBePlayedIsAmongTheChoices(t *testing.T) {
	faces := func(moves []rules.Move) (played [rules.TraitKinds]bool) {
		for _, m := range moves {
			played[m.Trait.Kind] = true
		}
		return played
	}
	for kind := rules.NoTrait + 1; kind < rules.TraitKinds; kind++ {
		table := open(t, `{phase: development, plants: "$P grass, $Q grass",
			players: [{continent: "$A, $B", hand: `+kind.String()+`}, "$Y, $Z"]}`)
		if faces(AppendChoices(nil, table, 0)) != faces(table.AppendLegal(nil, 0)) {
			t.Errorf("no bot could play %s", kind)
		}
	}
}

func TestTheFoodToComeIsRolledForThoseWhoStillPlay(t *testing.T) {
	const table = "{phase: development, deck: 9, players: [{hand: 2}, {hand: 2}, {hand: 2}, {hand: 2}]"
	for position, want := range map[string]int{
		table + "}":                          9, // 2d6+2
		table + ", steps: [seat 3 resigns]}": 7, // 2d6
	} {
		var r region
		if r.noteFood(open(t, position), rules.Everywhere); r.supply != want {
			t.Errorf("%s expects %d food, and not %d", position, r.supply, want)
		}
	}
}
