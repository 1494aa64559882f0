package bot

import (
	"fmt"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// simulator tries moves in worlds that could be the real one.
type simulator struct {
	model      *eval.Model
	evaluation eval.Evaluation
	seeds      rand.ChaCha8
	// world is the position as sampled, and trial a copy of it to play in.
	world, trial rules.State
	dice         stratifiedDice
	replies      []rules.Move
	// replyCache holds the replies that have been worked out for the current decision.
	replyCache map[replyKey]rules.Move
	// kept is the hands as they were before the trial's last move.
	kept eval.HandSizes
	// mover is the seat whose move is on trial, if any.
	mover int
	// lookAheadBot looks a move ahead for the seats of a trial.
	lookAheadBot *greedy
	// If nests is set, nested plays out the mover's feeding moves before one is made.
	nests  bool
	nested *simulator
	// solver, if set, takes the place of a playout's feeding.
	solver *solver
	// spent is the work done so far.
	spent Effort
}

func (sim *simulator) begin(model *eval.Model, seed game.Seed) {
	sim.model, sim.trial.OverrideChance = model, sim.dice.decide
	sim.seeds.Seed(seed)
	sim.replyCache = map[replyKey]rules.Move{}
}

func (sim *simulator) nextSeed() (seed game.Seed) {
	_, _ = sim.seeds.Read(seed[:]) // it cannot fail
	return seed
}

func (sim *simulator) sample(seen *Observation) { seen.Sample(&sim.world, sim.nextSeed()) }

// branch starts a trial from the world, with the luck of a numbered draw.
func (sim *simulator) branch(draw int) {
	sim.trial.CopyFrom(&sim.world)
	sim.dice, sim.mover = stratifiedDice{draw: draw}, -1
}

func (sim *simulator) try(seat int, m rules.Move, draw int) {
	sim.branch(draw)
	sim.mover = seat
	sim.apply(seat, m)
}

func (sim *simulator) apply(seat int, m rules.Move) {
	sim.kept = eval.CountHands(&sim.trial)
	if err := sim.trial.Apply(seat, m); err != nil {
		// Only a fault in the rules leads here. Halls and simulations both recover.
		panic(fmt.Errorf("the listed move %q failed in a sampled world: %w", m, err))
	}
}

// prepareEvaluation leaves the next round's cards face down: their luck would only add noise.
func (sim *simulator) prepareEvaluation() {
	if sim.trial.Round == sim.world.Round {
		sim.evaluation.Reset(sim.model, &sim.trial)
	} else {
		sim.evaluation.ResetUnseen(sim.model, &sim.trial, sim.kept)
	}
	sim.spent += Effort(2 * len(sim.trial.Plants))
	for i := range sim.trial.Seats {
		sim.spent += Effort(2 + len(sim.trial.Seats[i].Row))
	}
}

// evaluate judges the trial as it stands.
func (sim *simulator) evaluate() (leads, chances eval.BySeat) {
	sim.prepareEvaluation()
	leads = sim.evaluation.Leads()
	return leads, sim.evaluation.Chances(leads)
}

// staticChances judges the world as it stands, with nothing played out.
func (sim *simulator) staticChances() eval.BySeat {
	sim.branch(0)
	_, chances := sim.evaluate()
	return chances
}
