package race

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/solver"
)

// maxPlans bounds a bot's memory. Past it, plans are dropped and made again as needed.
const maxPlans = 256

// The hall lets every bot move at one pace, so they differ in how many moves they need.
func newBots() []game.Bot {
	return []game.Bot{
		&bot{name: "easy", randomShare: 0.45},
		&bot{name: "medium", randomShare: 0.2},
		&bot{name: "hard", width: 200},
	}
}

// bot places one tile after another, or follows a plan for the whole board.
type bot struct {
	name string
	// randomShare is the share of moves made at random.
	randomShare float64
	// width is that of the beam that makes its plans; with 0 it makes none.
	width int

	lock sync.Mutex
	// plans are kept by dealt board. Each gives the tile to slide in every position on its way.
	plans map[string]map[string]int
}

func (b *bot) Name() string { return b.name }

func (b *bot) Choose(ctx context.Context, world game.State, seat game.Seat, seed game.Seed) (game.Move, error) {
	s, ok := world.(*state)
	legal := world.Legal(seat)
	if !ok || len(legal) == 0 {
		return "", fmt.Errorf("seat %d has no move in a race", seat)
	}
	if chance := rand.New(rand.NewChaCha8(seed)); !s.Begun || chance.Float64() < b.randomShare {
		return legal[chance.IntN(len(legal))], nil
	}
	position := s.boardOf(seat)
	// A bot that stands in for a player is off the plan.
	if tile, ok := b.plan(ctx, s.Dealt)[key(position)]; ok {
		return slide(tile), nil
	}
	return slide(solver.NextStep(position)[0]), nil
}

func (b *bot) plan(ctx context.Context, dealt board.Board) map[string]int {
	if b.width == 0 {
		return nil
	}
	b.lock.Lock()
	plan := b.plans[key(dealt)]
	b.lock.Unlock()
	if plan != nil {
		return plan
	}

	plan, position := map[string]int{}, dealt.Clone()
	// A hurried plan would differ from the next one, and this takes milliseconds.
	for _, tile := range solver.ByLines(context.WithoutCancel(ctx), dealt, b.width) {
		plan[key(position)] = tile
		position.Slide(tile)
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	if b.plans == nil || len(b.plans) == maxPlans {
		b.plans = map[string]map[string]int{}
	}
	b.plans[key(dealt)] = plan
	return plan
}

func key(b board.Board) string {
	text := append(make([]byte, 0, 1+len(b.Tiles)), byte(b.Width))
	for _, tile := range b.Tiles {
		text = append(text, byte(tile))
	}
	return string(text)
}
