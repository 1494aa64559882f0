package main

import (
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	layersForTwo = 3
	// The number of workers is fixed, so that the weights do not depend on the machine's cores.
	workers, gamesPerWorker = 2, 8
)

// runForTwo deepens the tuned model, and teaches it games of two players alone.
type runForTwo struct {
	progress
	rng     *rand.Rand
	workers [workers]lookAhead
}

func newRunForTwo(games int, seed uint64) *runForTwo {
	r := &runForTwo{rng: rand.New(rand.NewPCG(seed, 0))}
	r.progress = progress{what: "looking ahead", trainer: eval.NewTrainer(eval.Tuned(), layersForTwo, r.rng), games: games}
	for i := range r.workers {
		model := r.trainer.Model
		r.workers[i] = lookAhead{record: newRecord(model, rand.New(rand.NewPCG(seed, uint64(1+i)))), oracle: bot.NewOracle(model)}
	}
	return r
}

// step learns from one batch of games.
func (r *runForTwo) step() error {
	var (
		// Every worker plays the same decks, so that they end at about the same time.
		options   [gamesPerWorker]rules.Options
		gradients [workers]*eval.Gradient
		errs      [workers]error
		running   sync.WaitGroup
	)
	for i := range options {
		options[i] = drawOptionsForTwo(r.rng)
	}
	for i := range r.workers {
		gradients[i] = r.workers[i].gradient
		running.Go(func() { errs[i] = r.workers[i].learnFrom(options[:]) })
	}
	running.Wait()
	r.played += workers * gamesPerWorker
	r.trainer.Step(rateAt(0.6*max(0, 1-float64(r.played)/float64(r.games))), gradients[:]...)
	return errors.Join(errs[:]...)
}

func (g *lookAhead) learnFrom(games []rules.Options) error {
	for _, options := range games {
		if err := g.play(options, g.decide); err != nil {
			return err
		}
		g.learn()
	}
	return nil
}

// drawOptionsForTwo favours the base deck, whose games are the most played and the shortest.
func drawOptionsForTwo(rng *rand.Rand) rules.Options {
	options := rules.Options{Players: 2, Decks: rules.Base}
	if rng.IntN(4) == 0 {
		options.Decks |= pick(rng, rules.Plants, rules.Plants, rules.Continents, rules.Continents, drawMix(rng))
		options.Halved = rng.IntN(3) == 0
	}
	return options
}
