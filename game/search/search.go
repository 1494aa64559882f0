// Package search has bots that play any turn-based game from its rules alone.
// A hall gives them to each game that has none of its own.
//
// A bot deals many worlds that fit what its seat can see, plays each to the end,
// and steers later tries towards the moves that did well (information-set Monte
// Carlo tree search). It suits games of up to some hundred moves, with some
// dozens to choose from.
//
// Where the state is a [game.RunningScorer], a try ends with the next points. Such tries
// are short and many, and what follows the points does not drown what led to them.
package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/playhall/playhall/game"
)

const (
	// maxDepth is where a try is given up as even, so that a game with no end in sight still gets many.
	maxDepth = 400
	// triesPerDepth shares a bot's work between more tries and longer ones, which see further but are noisier.
	// Each move gets about so many tries for each move of their length.
	triesPerDepth = 16
)

// Bots returns the bots "easy", "medium" and "hard".
func Bots() []game.Bot {
	return []game.Bot{New("easy", 1_000), New("medium", 10_000), New("hard", 80_000)}
}

// New returns a bot that tries out about so many moves for each that it makes,
// or fewer if its context ends first. With no work, it plays at random.
func New(name string, work int) game.Bot { return bot{name, work} }

type bot struct {
	name string
	work int
}

func (b bot) Name() string { return b.name }

func (b bot) Choose(ctx context.Context, world game.State, seat game.Seat, seed game.Seed) (game.Move, error) {
	legal := world.Legal(seat)
	if len(legal) == 0 {
		return "", errors.New("the seat has no legal move")
	}
	source := rand.NewChaCha8(seed)
	s := &search{random: rand.New(source)}
	if scores := runningScores(world); scores != nil {
		s.history, s.minDepth = history{}, max(len(scores), int(math.Sqrt(float64(b.work/len(legal)/triesPerDepth))))
	}
	root := &node{}
	for len(legal) > 1 && s.work < b.work && ctx.Err() == nil {
		_, _ = source.Read(seed[:]) // it never fails
		if err := s.try(ctx, root, world.Sample(seat, seed), seat); err != nil {
			return "", err
		}
	}
	return root.best(seat, legal, s.random), nil
}

type search struct {
	random  *rand.Rand
	work    int
	valuer  valuer
	history history
	// minDepth is how far a try goes even after points: round the table, and further as work allows.
	minDepth int
}

func runningScores(world game.State) []int {
	if scorer, ok := world.(game.RunningScorer); ok {
		return scorer.RunningScores()
	}
	return nil
}

// try plays one world out: down the tree, one new node, and then at random or by the history.
func (s *search) try(ctx context.Context, root *node, world game.State, seat game.Seat) error {
	var (
		path  []*node
		plays []game.Play
	)
	before := slices.Clone(runningScores(world))
	for at := root; len(plays) < maxDepth; {
		if ctx.Err() != nil {
			return nil //nolint:nilerr // the tries so far give the answer
		}
		legal := world.Legal(seat)
		if len(legal) == 0 {
			return fmt.Errorf("seat %d is awaited in a sample, yet has no legal move", seat)
		}
		play := game.Play{Seat: seat}
		if at == nil {
			play.Move = s.history.pick(seat, legal, s.random)
		} else {
			play.Move, at = at.pick(seat, legal, s.history, s.random)
			if path = append(path, at); at.visits == 0 {
				at = nil
			}
		}
		s.work++
		plays = append(plays, play)
		if _, err := world.Apply(play); err != nil {
			return fmt.Errorf("trying %q in a sample: %w", play.Move, err)
		}
		awaited := world.Decision().Seats
		if len(awaited) == 0 || len(plays) >= s.minDepth && !slices.Equal(before, runningScores(world)) {
			break
		}
		seat = awaited[s.random.IntN(len(awaited))]
	}
	root.visits++
	s.learn(path, plays, s.worthAfter(world, before))
	return nil
}

// worthAfter gives what a try that ended in this world is worth to each seat.
func (s *search) worthAfter(world game.State, before []int) func(game.Seat) float64 {
	if after := runningScores(world); before != nil && after != nil {
		return func(seat game.Seat) float64 { return s.valuer.gain(before, after, seat) }
	}
	if result, over := world.Result(); over {
		return func(seat game.Seat) float64 { return s.valuer.worth(result.Standings, seat) }
	}
	return func(game.Seat) float64 { return even }
}

func (s *search) learn(path []*node, plays []game.Play, worth func(game.Seat) float64) {
	for _, n := range path {
		n.tally = n.plus(worth(n.seat))
	}
	if s.history == nil {
		return
	}
	for _, play := range plays {
		s.history[play] = s.history[play].plus(worth(play.Seat))
	}
}
