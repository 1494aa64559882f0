package main

import (
	"math"
	"math/rand/v2"

	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// The rate and the entropy bonus are scaled by each stage's schedule.
const (
	learningRate = 0.006
	entropyBonus = 0.2
)

// stage is a way of learning from games.
type stage struct {
	name string
	// salt gives each stage deals of its own.
	salt uint64
	// schedule falls as the stage goes on.
	schedule     func(played, games float64) float64
	gamesPerStep int
	// lambda is how much of a position's target comes from beyond the next decision.
	// More is truer to how games end, and noisier.
	lambda float32
	// greedyShare is the share of seats that greedy plays. The policy plays the rest.
	greedyShare float64
}

var (
	exploring = stage{
		name: "exploring", gamesPerStep: 8, lambda: 0.88,
		schedule: func(played, games float64) float64 { return 1 - played/(5*games) },
	}
	settling = stage{
		name: "settling", salt: math.MaxUint64, gamesPerStep: 8, lambda: 0.88,
		schedule: func(played, games float64) float64 { return 0.8 * (1 - played/games) },
	}
	// The policy's games are quick, but greedy seeks out the positions that they overrate.
	practising = stage{
		name: "practising", salt: math.MaxUint32, gamesPerStep: 16, lambda: 0.93, greedyShare: 0.75,
		schedule: func(played, games float64) float64 { return (1 - played/games) / 3 },
	}
)

// stageRun is a stage's run of self-play.
type stageRun struct {
	progress
	selfPlay
}

// newStageRun starts from random weights if start is nil.
func newStageRun(st stage, start *eval.Model, games int, seed uint64) *stageRun {
	rng := rand.New(rand.NewPCG(seed^st.salt, 0))
	trainer := eval.NewTrainer(start, 1, rng)
	return &stageRun{progress{what: st.name, trainer: trainer, games: games}, selfPlay{stage: st, record: newRecord(trainer.Model, rng)}}
}

// step learns from one batch of games.
func (c *stageRun) step() error {
	var schedule float64
	for range min(c.gamesPerStep, c.games-c.played) {
		if err := c.playGame(drawOptions(c.rng)); err != nil {
			return err
		}
		c.played++
		schedule = c.schedule(float64(c.played), float64(c.games))
		c.learn(float32(entropyBonus * (0.2 + 0.8*schedule)))
	}
	c.trainer.Step(rateAt(schedule), c.gradient)
	return nil
}

func rateAt(schedule float64) float64 { return learningRate * (0.02 + 0.98*schedule) }

// drawOptions favours the tables that people sit at most, which are also the quickest to play.
func drawOptions(rng *rand.Rand) rules.Options {
	manyPlayers, anyMix := 5+rng.IntN(4), drawMix(rng)
	options := rules.Options{
		Players: pick(rng, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, manyPlayers),
		Decks: rules.Base | pick(rng, rules.Base, rules.Base, rules.Base, rules.Base, rules.Plants, rules.Plants,
			rules.Continents, rules.Continents, anyMix, anyMix&^(rules.Plants|rules.Continents)),
	}
	options.DoubleBase = options.Players > 4 && rng.IntN(2) == 0
	options.Halved = options.Players < 4 && options.Decks != rules.Base && rng.IntN(3) == 0
	return options
}

func drawMix(rng *rand.Rand) rules.DeckSet {
	mix := rules.DeckSet(rng.Uint32())
	if mix.Has(rules.Continents) {
		mix &^= rules.ShortContinents
	}
	return mix
}

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }
