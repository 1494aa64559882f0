package bot

import (
	"context"
	"math"
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// endsAfter is a context that ends once it has been asked so many times.
type endsAfter struct {
	context.Context
	left int
}

func (c *endsAfter) Err() error {
	if c.left--; c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestABotOutOfTimeAnswersAtOnceWithALegalMove(t *testing.T) {
	var table rules.State
	table.Reset(rules.Options{Players: 4, Decks: rules.Base | rules.Continents}, game.Seed{1})
	for _, kind := range append(Levels(math.MaxInt32), Styles()...) {
		for _, patience := range []int{0, 3, 100, 1000} {
			ctx := &endsAfter{t.Context(), patience}
			if m := choose(ctx, kind, &table); !slices.Contains(table.AppendLegal(nil, 0), m) {
				t.Errorf("%s chose %q, which is not legal", kind.Name, m)
			}
			if ctx.left < -5 {
				t.Errorf("%s looked at the clock %d times after it had run out", kind.Name, -ctx.left)
			}
		}
	}
}

func TestABotWithNoTimeAtAllStillPlaysSensibly(t *testing.T) {
	table := open(t, `{food: 1, players: ["$A parasite, $B", $Z fed]}`)
	for _, kind := range Kinds()[1:] {
		if got := choose(&endsAfter{t.Context(), 0}, kind, table).String(); got != "feed a2" {
			t.Errorf("%s chose %q, want the animal that one token saves", kind.Name, got)
		}
	}
}

// endsAtPlans is a context that ends as a search begins to plan.
type endsAtPlans struct {
	context.Context
	search *Search
}

func (c endsAtPlans) Err() error {
	if c.search.nests {
		return context.DeadlineExceeded
	}
	return nil
}

func TestHardWithNoTimeToPlanStillDoesBetterThanItsPrior(t *testing.T) {
	// Feeding the big animal looks safe, and loses. Only eating the burrower at once wins.
	var seen Observation
	seen.Observe(open(t, `{food: 2, players: ["$A high-body-weight, $B carnivorous", "$Y burrowing, $Z camouflage"]}`), 0)
	search := NewSearch(eval.Tuned(), LiveEffort, game.Seed{1})
	ctx := endsAtPlans{t.Context(), search}
	if got := search.Choose(ctx, &seen).String(); got != "attack a2 a3" || ctx.Err() == nil {
		t.Errorf("it chose %q, and its time ended with %v", got, ctx.Err())
	}
}
