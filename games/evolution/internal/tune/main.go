// Command tune teaches the bots' model by self-play, from nothing but the rules,
// and writes its weights. On one processor architecture, the same flags give the
// same file.
//
//	go run ./games/evolution/internal/tune -o games/evolution/internal/eval/weights.txt
//	go run ./games/evolution/internal/tune -for-two 448000 -o games/evolution/internal/eval/weights_for_two.txt
//
// The first takes about an hour of one core. The second starts from the first's weights, learns from the
// choices of a look one move ahead, and takes about 40 minutes of two cores.
//
// Tune again after adding a trait: until then, the bots know only what it does to food, attacks and
// points. New weights change the steps of the ladder, so measure those again for docs/evolution-bots.md.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/playhall/playhall/games/evolution/internal/eval"
)

// plan is the games of each stage. Each starts from the file that the one before wrote.
type plan struct {
	explore, settle, practise int
	// forTwo, if set, is the games of the model for two players, which is tuned in their place.
	forTwo int
	seed   uint64
	path   string
}

func main() {
	log.SetFlags(0)
	var p plan
	flag.IntVar(&p.explore, "explore", 140_000, "games to learn from at first; with 0, the weights in the file are tuned further")
	flag.IntVar(&p.settle, "settle", 130_000, "games to settle the weights with")
	flag.IntVar(&p.practise, "practise", 50_000, "games to end with, in which greedy plays most seats")
	flag.IntVar(&p.forTwo, "for-two", 0, "tune the deeper model for two players instead, with so many games, starting from the built-in weights")
	flag.Uint64Var(&p.seed, "seed", 1, "decides the first weights and every game")
	flag.StringVar(&p.path, "o", "weights.txt", "the file to write")
	flag.Parse()
	if min(p.explore, p.settle, p.practise, p.forTwo) < 0 {
		log.Fatal("tune: -explore, -settle, -practise and -for-two must be at least 0")
	}
	if err := p.run(); err != nil {
		log.Fatal("tune: ", err)
	}
}

func (p plan) run() error {
	if p.forTwo > 0 {
		run := newRunForTwo(p.forTwo, p.seed)
		return run.train(run.step, p.path)
	}
	if err := p.runStage(exploring, nil, p.explore); err != nil {
		return err
	}
	if err := p.resume(settling, p.settle); err != nil {
		return err
	}
	return p.resume(practising, p.practise)
}

func (p plan) resume(st stage, games int) error {
	text, err := os.ReadFile(p.path)
	if err != nil {
		return err
	}
	model, err := eval.ParseModel(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	return p.runStage(st, model, games)
}

func (p plan) runStage(st stage, start *eval.Model, games int) error {
	run := newStageRun(st, start, games, p.seed)
	return run.train(run.step, p.path)
}

// progress is how far a run of games has come.
type progress struct {
	what          string
	trainer       *eval.Trainer
	games, played int
}

// train takes steps until the games are played. It saves as it goes, so that a path that cannot be written shows early.
func (run *progress) train(step func() error, path string) error {
	const gamesPerSave = 5000
	for run.played < run.games {
		for until := min(run.played+gamesPerSave, run.games); run.played < until; {
			if err := step(); err != nil {
				return fmt.Errorf("after %d games: %w", run.played, err)
			}
		}
		done := fmt.Sprintf("%d of %d games of %s", run.played, run.games, run.what)
		text := bytes.NewBufferString("# Written by tune after " + done + ". Weights are in thousandths.\n")
		if err := run.trainer.Model.Write(text); err != nil {
			return err
		}
		if err := os.WriteFile(path, text.Bytes(), 0o644); err != nil {
			return err
		}
		log.Print(done)
	}
	return nil
}
