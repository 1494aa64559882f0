package bot

import (
	"math"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// solverAt gives a solver whose trial is the table, for seat 0.
func solverAt(table *rules.State) *solver {
	v := newMaster(eval.Tuned(), 0, game.Seed{}).(*master).second.solver
	v.world.CopyFrom(table)
	v.branch(0)
	v.mover = 0
	return v
}

// minimax tries every move of a last feeding, and both results of every roll for running.
func minimax(sim *simulator, table *rules.State) float64 {
	if table.Phase == rules.Over {
		return sim.result(0)
	}
	var before rules.State
	before.CopyFrom(table)
	seat, most, least := before.Awaited().First(), math.Inf(-1), math.Inf(1)
	for _, m := range eval.AppendChoices(nil, &before, seat) {
		sum, draws := 0.0, 1
		for draw := 0; draw < draws; draw++ {
			sim.trial.CopyFrom(&before)
			sim.dice = stratifiedDice{draw: draw}
			sim.apply(seat, m)
			draws = sim.dice.drawsNeeded()
			sum += minimax(sim, &sim.trial)
		}
		most, least = max(most, sum/float64(draws)), min(least, sum/float64(draws))
	}
	return [...]float64{most, least}[seat]
}

func TestTheSolverAgreesWithTryingEverything(t *testing.T) {
	for _, position := range []string{
		`{food: 2, players: ["$A high-body-weight, $B carnivorous", "$Y burrowing, $Z camouflage"]}`,
		`{food: 3, players: ["$A carnivorous, $B running", "$Y carnivorous, $Z running"]}`,
		`{food: 3, turn: 1, players: ["$A piracy, $B tail-loss", "$Y carnivorous grazing, $Z high-body-weight"]}`,
	} {
		v := solverAt(open(t, position))
		got, solved := v.solve(t.Context(), QuickEffort)
		if want := minimax(v.simulator, &v.world); !solved || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is worth %v, and the solver gave %v, %v", position, want, got, solved)
		}
	}
}

func TestASolverThatGivesUpLeavesTheTrialForAPlayout(t *testing.T) {
	v := solverAt(open(t, `{food: 5, players: ["$A carnivorous, $B running, $C", "$X piracy, $Y carnivorous, $Z running"]}`))
	if _, solved := v.solve(t.Context(), 100); solved || v.trial.Fingerprint(0) != v.world.Fingerprint(0) {
		t.Errorf("with next to no effort, solved is %v, or the trial has moved on", solved)
	}
}

func TestMasterFindsTheHuntThatASearchAloneMisses(t *testing.T) {
	// Taking food first wins only narrowly against the best defence.
	table := open(t, `{food: 4, players: ["$A high-body-weight, $B carnivorous, $C poisonous", "$X tail-loss, $Y scavenger, $Z hibernation"]}`)
	if got := choose(t.Context(), Named("master", QuickEffort), table).String(); got != "attack a2 a6" {
		t.Errorf("it chose %q", got)
	}
}
