// Package search has bots that play any turn-based game from its rules alone.
// A hall gives them to each game that has none of its own.
//
// A bot deals many worlds that fit what its seat can see, plays each to the end,
// and steers later tries towards the moves that did well (information-set Monte
// Carlo tree search). It suits games of up to some hundred moves, with some
// dozens to choose from.
package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
)

// maxDepth is where a try is given up as even, so that a game with no end in sight still gets many.
const maxDepth = 400

// Bots returns the bots "easy", "medium" and "hard".
func Bots() []game.Bot {
	return []game.Bot{New("easy", 1_000), New("medium", 10_000), New("hard", 80_000)}
}

// New returns a bot that tries out about so many moves for each that it makes,
// or fewer if its context ends first.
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
	random *rand.Rand
	work   int
	judge  judge
}

// try plays one world out: down the tree, one new node, and then at random.
func (s *search) try(ctx context.Context, root *node, world game.State, seat game.Seat) error {
	var path []*node
	for at, depth := root, 0; depth < maxDepth; depth++ {
		if ctx.Err() != nil {
			return nil //nolint:nilerr // the tries so far give the answer
		}
		legal := world.Legal(seat)
		if len(legal) == 0 {
			return fmt.Errorf("seat %d is awaited in a sample, yet has no legal move", seat)
		}
		move := legal[s.random.IntN(len(legal))]
		if at != nil {
			move, at = at.pick(seat, legal, s.random)
			if path = append(path, at); at.visits == 0 {
				at = nil
			}
		}
		s.work++
		if _, err := world.Apply(game.Play{Seat: seat, Move: move}); err != nil {
			return fmt.Errorf("trying %q in a sample: %w", move, err)
		}
		awaited := world.Decision().Seats
		if len(awaited) == 0 {
			break
		}
		seat = awaited[s.random.IntN(len(awaited))]
	}
	result, over := world.Result()
	for _, n := range path {
		n.visits++
		if over {
			n.worth += s.judge.worth(result.Standings, n.seat)
		} else {
			n.worth += even
		}
	}
	return nil
}
