package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/simulate"
)

func tuned(t *testing.T, p plan) string {
	t.Helper()
	p.path = filepath.Join(t.TempDir(), "weights.txt")
	if err := p.run(); err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(p.path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheSameSeedTunesTheSameWeights(t *testing.T) {
	oneStepOfEach := plan{explore: exploring.gamesPerStep, settle: settling.gamesPerStep, practise: practising.gamesPerStep, seed: 1}
	if first, second := tuned(t, oneStepOfEach), tuned(t, oneStepOfEach); first != second {
		t.Error("two runs wrote different files")
	}
}

func TestAFewGamesOfSelfPlayBeatNone(t *testing.T) {
	greedy := func(name, weights string) bot.Kind {
		model, err := judge.ParseModel(weights)
		if err != nil {
			t.Fatal(err)
		}
		return bot.Kind{Name: name, New: func(seed game.Seed) bot.Player { return bot.NewGreedy(model, seed) }}
	}
	report := simulate.Run(t.Context(), simulate.Plan{
		Games:   10,
		Bots:    []bot.Kind{greedy("taught", tuned(t, plan{explore: 24, settle: 24, seed: 1})), greedy("untaught", "")},
		Options: func(int) rules.Options { return rules.Options{Players: 2, Decks: rules.Base, Halved: true} },
	})
	if report.Wins["taught"] < 8 {
		t.Errorf("the taught model should win at least 8 of 10: %+v", report)
	}
}
