package coach

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// outlookKinds are counts from rounds that were played out, which no single table can confirm.
var (
	deathKinds   = []string{"oftenLost", "oftenKept", "oftenKilled"}
	outlookKinds = slices.Concat(deathKinds, []string{"newHand"})
)

func TestMovesThatLookAlikeAreToldApartByHowTheRoundEnds(t *testing.T) {
	// Either move gives the carnivore one token, but only the first keeps its attack for the second.
	table := open(`{food: 1, deck: 9, players: ["$A carnivorous, $B swimming fed", "$Y tail-loss, $Z swimming fed"]}`)
	moves := []rules.Move{must(rules.ParseMove("feed a1")), must(rules.ParseMove("attack a1 a3"))}
	var got []Reason
	for _, reasons := range Reasons(t.Context(), table, 0, moves, ReasonsEffort) {
		got = append(got, slices.DeleteFunc(reasons, func(r Reason) bool { return r.Piece != "a1" || !slices.Contains(outlookKinds, r.Kind) })...)
	}
	want := []Reason{
		{Kind: "oftenKept", Piece: "a1", Amount: 4, Times: mostWorlds, Trials: mostWorlds},
		{Kind: "oftenLost", Against: true, Piece: "a1", Cause: "starved", Amount: 4, Times: mostWorlds, Trials: mostWorlds},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnAnimalThatStarvesInTheSimulationsIsNotAlsoSaidToBeAtRisk(t *testing.T) {
	table := open(`{food: 2, deck: 9, players: ["$A, $B running", $Z]}`)
	moves := []rules.Move{must(rules.ParseMove("feed a1")), must(rules.ParseMove("feed a2"))}
	for effort, want := range map[bot.Effort]string{0: "stillHungry", ReasonsEffort: "oftenLost"} {
		got := slices.DeleteFunc(Reasons(t.Context(), table, 0, moves, effort)[0], func(r Reason) bool { return r.Piece != "a2" })
		if len(got) != 1 || got[0].Kind != want {
			t.Errorf("got %+v, want only %s", got, want)
		}
	}
}

func TestADeathInTheSimulationsIsGivenItsCause(t *testing.T) {
	for cause, players := range map[string]string{
		bot.Starved:      `["$A, $B parasite", $Z fed]`,
		bot.Eaten:        `["$A swimming, $B", "$Z carnivorous piracy running, $Y swimming fed"]`,
		bot.EatenByOwner: `["$A carnivorous piracy running, $B", $Z swimming fed]`,
	} {
		var seen bot.Observation
		seen.Observe(open(`{food: 1, deck: 9, players: `+players+`}`), 0)
		move := must(rules.ParseMove("feed a2"))
		ends, worlds := bot.NewIndependentForecaster(eval.Tuned(), ReasonsEffort).PlayRoundOut(t.Context(), &seen, []rules.Move{move}, leastWorlds)
		if got := ends[0].Deaths[move.A]; got != (bot.Deaths{Times: worlds, Cause: cause}) {
			t.Errorf("%s: got %+v in %d worlds", cause, got, worlds)
		}
	}
}

func TestLosingEverythingIsExplainedByTheNewHand(t *testing.T) {
	moves := []rules.Move{must(rules.ParseMove("feed a1")), must(rules.ParseMove("feed a2"))}
	for hand, want := range map[string][]bool{"": {true, false}, ", hand: running": {false, false}} {
		table := open(`{food: 1, deck: 20, players: [{continent: "$A parasite, $B"` + hand + `}, $Z fed]}`)
		for i, reasons := range Reasons(t.Context(), table, 0, moves, ReasonsEffort) {
			after := played(position{table: table}, moves[i]).after
			said := slices.ContainsFunc(reasons, func(r Reason) bool { return r.Kind == "newHand" && r.Times == r.Trials })
			if dealt := len(after.Seats[0].Hand) == 6; said != want[i] || dealt != want[i] {
				t.Errorf("%q with %q: a new hand is dealt: %v; got %+v", moves[i], hand, dealt, reasons)
			}
		}
	}
}

// diesWhenPlayedOn has whole bots finish the round on the real table.
func diesWhenPlayedOn(t *testing.T, p position, m rules.Move, animal string, seed byte) bool {
	s, player := p.table.Clone(), bot.NewGreedy(eval.Tuned(), game.Seed{seed})
	s.Reseed(game.Seed{seed})
	must(0, s.Apply(p.seat, m))
	for seen := new(bot.Observation); s.Round == p.table.Round && s.Phase != rules.Over; {
		seen.Observe(s, s.Awaited().First())
		must(0, s.Apply(seen.Seat, player.Choose(t.Context(), seen)))
	}
	return find(s, animal) == nil
}

func TestCountsOfDeathsComeTrueOnTheRealTable(t *testing.T) {
	const tries = 3
	misses := map[string][]float64{}
	for stretch := range slices.Chunk(positions(), len(positions())/75) {
		p := stretch[0]
		for _, trial := range findReasons(t.Context(), p.table, p.seat, p.moves, ReasonsEffort/10) {
			for _, r := range trial.reasons {
				if !slices.Contains(deathKinds, r.Kind) {
					continue
				}
				miss := float64(r.Times) / float64(r.Trials)
				for seed := range byte(tries) {
					if diesWhenPlayedOn(t, p, trial.move, r.Piece, seed) != (r.Kind == "oftenKept") {
						miss -= 1.0 / tries
					}
				}
				misses[r.Kind] = append(misses[r.Kind], math.Abs(miss))
			}
		}
	}
	for _, kind := range deathKinds {
		mean := 0.0
		for _, miss := range misses[kind] {
			mean += miss / float64(len(misses[kind]))
		}
		if t.Logf("%s: %d reasons miss by %.2f", kind, len(misses[kind]), mean); len(misses[kind]) == 0 || mean > 0.4 {
			t.Fail()
		}
	}
}
