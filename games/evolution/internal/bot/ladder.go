package bot

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// DefaultLevel fills a seat for which no bot was named.
const DefaultLevel = "greedy"

// shortEffort is enough to play each candidate out a few times.
const shortEffort Effort = 30_000

// Ladder lists the levels, weakest first. Each should win 60 to 85% of its games against the one
// before: docs/evolution-bots.md says how to check that. The effort is that of the top two.
func Ladder(effort Effort) []Kind {
	top := level("master", func(seed game.Seed) Player {
		return bySeats{two: newMaster(eval.TunedForTwo(), effort, seed), more: NewSearch(eval.Tuned(), effort, seed)}
	})
	top.Deadline = time.Second
	return []Kind{
		level("easy", attending(0)),
		level("learner", attending(0.12)),
		level("casual", attending(0.33)),
		level("steady", attending(0.6)),
		level("keen", attending(0.87)),
		level(DefaultLevel, func(seed game.Seed) Player { return NewGreedy(eval.Tuned(), seed) }),
		level("skilled", searching(min(effort, shortEffort), 0.32)),
		level("strong", searching(min(effort, shortEffort), 0.76)),
		level("hard", func(seed game.Seed) Player { return NewSearch(eval.Tuned(), effort, seed) }),
		top,
	}
}

func level(name string, newPlayer func(game.Seed) Player) Kind {
	return Kind{Name: name, New: func(seed game.Seed) Player { return &guarding{Player: newPlayer(seed)} }}
}

func attending(attention float64) func(game.Seed) Player {
	return func(seed game.Seed) Player { return newBeginner(eval.Tuned(), attention, seed) }
}

func searching(effort Effort, share float64) func(game.Seed) Player {
	return func(seed game.Seed) Player {
		search := NewSearch(eval.Tuned(), effort, seed)
		return sometimesSearching{search, share, rand.New(&search.seeds)}
	}
}

// bySeats has one player for a game of two, and another for larger tables.
type bySeats struct{ two, more Player }

func (b bySeats) Choose(ctx context.Context, seen *Observation) rules.Move {
	if seen.Seats() == 2 {
		return b.two.Choose(ctx, seen)
	}
	return b.more.Choose(ctx, seen)
}

// sometimesSearching searches for a share of its moves, and makes the others as greedy does.
type sometimesSearching struct {
	search *Search
	share  float64
	rng    *rand.Rand
}

func (h sometimesSearching) Choose(ctx context.Context, seen *Observation) rules.Move {
	if h.rng.Float64() < h.share {
		return h.search.Choose(ctx, seen)
	}
	return h.search.greedy.Choose(ctx, seen)
}
