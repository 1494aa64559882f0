package simple

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
)

// NewBot makes a bot for Rules.Bots from a function that picks one of a seat's moves, and is quick about it.
//
// The function is given a copy of the state, which it may change. That has been through
// Rules.Redeal, so whatever the seat cannot see is one guess at it, and never the truth.
func NewBot[State any, Move fmt.Stringer](name string, choose func(*State, game.Seat, []Move, *rand.Rand) Move) game.Bot {
	return &bot[State, Move]{name, choose}
}

type bot[S any, M fmt.Stringer] struct {
	name   string
	choose func(*S, game.Seat, []M, *rand.Rand) M
}

// typed is a match, whatever its options.
type typed[S any, M fmt.Stringer] interface {
	position(game.Seat) (*S, []M)
}

//nolint:unused // it is called through typed, which the linter cannot follow
func (m *match[S, M, O]) position(seat game.Seat) (*S, []M) { return &m.State, m.moves[seat] }

func (b *bot[S, M]) Name() string { return b.name }

func (b *bot[S, M]) Choose(_ context.Context, world game.State, seat game.Seat, seed game.Seed) (game.Move, error) {
	if len(world.Legal(seat)) == 0 {
		return "", errors.New("the seat has no legal move")
	}
	// The world should be a sample already, but an author's own test may well pass the true state.
	chance, next := splitSeed(seed)
	sample, fits := world.Sample(seat, game.Seed(next)).(typed[S, M])
	if !fits {
		return "", fmt.Errorf("the bot %q was written for another game's state and moves", b.name)
	}
	state, moves := sample.position(seat)
	return game.Move(b.choose(state, seat, moves, chance).String()), nil
}
