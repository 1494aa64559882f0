package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/eval"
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

func changesAWeight(before, after string) bool {
	_, rows, _ := strings.Cut(before, "\n")
	for row := range strings.Lines(rows) {
		if !strings.Contains(after, row) {
			return true
		}
	}
	return false
}

func TestTheSameSeedTunesTheSameWeights(t *testing.T) {
	// A stage's last step is too small to show in the file, so the later ones take two.
	whole := plan{explore: exploring.gamesPerStep, settle: 2 * settling.gamesPerStep, practise: 2 * practising.gamesPerStep, seed: 1}
	first := tuned(t, whole)
	if tuned(t, whole) != first {
		t.Error("two runs wrote different files")
	}
	explored := tuned(t, plan{explore: whole.explore, seed: 1})
	settled := tuned(t, plan{explore: whole.explore, settle: whole.settle, seed: 1})
	if !changesAWeight(explored, settled) || !changesAWeight(settled, first) {
		t.Error("a stage changed no weight, so the runs would agree whatever it did")
	}
}

func TestTheModelForTwoRepeatsBySeedAndAllItsLayersLearn(t *testing.T) {
	const batch = workers * gamesPerWorker
	learned := tuned(t, plan{forTwo: 2 * batch, seed: 1})
	if tuned(t, plan{forTwo: 2 * batch, seed: 1}) != learned {
		t.Error("two runs wrote different files")
	}
	// A new layer has no heads until it learns them.
	if got := strings.Count(learned, "\nask:survives "); got != layersForTwo {
		t.Errorf("%d layers judge an animal, want %d", got, layersForTwo)
	}
}

func greedyBy(name string, model *eval.Model) bot.Kind {
	return bot.Kind{Name: name, New: func(seed game.Seed) bot.Player { return bot.NewGreedy(model, seed) }}
}

func TestTheModelForTwoOutplaysTheUsualOne(t *testing.T) {
	report := simulate.Run(t.Context(), simulate.Plan{
		Games:   40,
		Bots:    []bot.Kind{greedyBy("for two", eval.TunedForTwo()), greedyBy("usual", eval.Tuned())},
		Options: func(int) rules.Options { return rules.Options{Players: 2, Decks: rules.Base} },
	})
	if report.Wins["for two"] < 26 {
		t.Errorf("it should win at least 26 of 40: %+v", report)
	}
}

func TestAFewGamesOfSelfPlayBeatNone(t *testing.T) {
	greedy := func(name, weights string) bot.Kind {
		model, err := eval.ParseModel(weights)
		if err != nil {
			t.Fatal(err)
		}
		return greedyBy(name, model)
	}
	report := simulate.Run(t.Context(), simulate.Plan{
		Games:   100,
		Bots:    []bot.Kind{greedy("taught", tuned(t, plan{explore: 24, settle: 24, seed: 1})), greedy("untaught", "")},
		Options: func(int) rules.Options { return rules.Options{Players: 2, Decks: rules.Base, Halved: true} },
	})
	if report.Wins["taught"] < 65 {
		t.Errorf("the taught model should win at least 65 of 100: %+v", report)
	}
}
