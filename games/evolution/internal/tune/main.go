// Command tune teaches the bots' model by self-play, from nothing but the rules,
// and writes its weights. On one processor architecture, the same flags give the
// same file.
//
//	go run ./games/evolution/internal/tune -o games/evolution/internal/judge/weights.txt
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/playhall/playhall/games/evolution/internal/judge"
)

// plan is two courses, of which the second starts from the file that the first wrote.
type plan struct {
	explore, settle int
	seed            uint64
	path            string
}

func main() {
	log.SetFlags(0)
	var p plan
	flag.IntVar(&p.explore, "explore", 140_000, "games to learn from at first; with 0, the weights in the file are tuned further")
	flag.IntVar(&p.settle, "settle", 130_000, "games to settle the weights with")
	flag.Uint64Var(&p.seed, "seed", 1, "decides the first weights and every game")
	flag.StringVar(&p.path, "o", "weights.txt", "the file to write")
	flag.Parse()
	if p.explore < 0 || p.settle < 1 {
		log.Fatalf("tune: -explore must be at least 0 and -settle at least 1, not %d and %d", p.explore, p.settle)
	}
	if err := p.run(); err != nil {
		log.Fatal("tune: ", err)
	}
}

func (p plan) run() error {
	if err := p.follow("exploring", newCourse(nil, p.explore, p.seed)); err != nil {
		return err
	}
	text, err := os.ReadFile(p.path)
	if err != nil {
		return err
	}
	explored, err := judge.ParseModel(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w", p.path, err)
	}
	return p.follow("settling", newCourse(explored, p.settle, p.seed))
}

// follow saves as it goes, so that a path that cannot be written shows early.
func (p plan) follow(name string, c *course) error {
	const gamesPerSave = 5000
	for c.played < c.games {
		if err := c.play(min(gamesPerSave, c.games-c.played)); err != nil {
			return err
		}
		progress := fmt.Sprintf("%d of %d games of %s", c.played, c.games, name)
		text := bytes.NewBufferString("# Written by tune after " + progress + ". Weights are in thousandths.\n")
		if err := c.learner.Model.Write(text); err != nil {
			return err
		}
		if err := os.WriteFile(p.path, text.Bytes(), 0o644); err != nil {
			return err
		}
		log.Print(progress)
	}
	return nil
}
