// Package testgame is the smallest game that has all that a room must handle,
// for the hall's own tests.
//
// Each seat has a hidden hand. On its turn a seat may "play N" from it, which
// scores N and can be undone; "draw"; or "ask", which the next seat answers with
// "yes" on a clock of its own. At any time a seat may "mark", which only it can
// see. The game ends when a hand is empty. With the option race, all seats
// "step" at once until one has made that many steps.
//
// Two moves are never listed: "boom" panics, and "break views" makes every view panic.
package testgame

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/playhall/playhall/game"
)

const (
	Key          = "cards"
	TurnTime     = 100 * time.Second
	QuestionTime = 10 * time.Second
	HandSize     = 3
)

type Options struct {
	Race int `json:"race,omitempty"`
	// AskAll has a question await every seat.
	AskAll bool `json:"askAll,omitempty"`
}

// Game has the bots "first", which makes its first legal move, and any Extra.
type Game struct {
	Extra []game.Bot
}

func (Game) Info() game.Info { return game.Info{Key: Key, MinSeats: 2, MaxSeats: 4, DefaultSeats: 2} }

func (Game) Options(_ int, text json.RawMessage) (json.RawMessage, error) {
	var options Options
	if len(text) > 0 && json.Unmarshal(text, &options) != nil {
		return nil, game.Refuse("bad-options")
	}
	return json.Marshal(options)
}

func (Game) Start(setup game.Setup) (game.State, game.Outcome, error) {
	s := &State{Seats: make([]Hand, setup.Seats)}
	for seat := range s.Seats {
		s.Seats[seat].Cards = make([]int, HandSize)
	}
	s.redeal(game.Spectator, setup.Seed)
	return s, announce("dealt"), json.Unmarshal(setup.Options, &s.Options)
}

func (Game) Decode(text []byte) (game.State, error) {
	s := &State{}
	return s, json.Unmarshal(text, s)
}

// OpenScenario takes an encoded State.
func (g Game) OpenScenario(text []byte, _ game.Seed) (game.State, game.Setup, error) {
	s, err := g.Decode(text)
	if err != nil {
		return nil, game.Setup{}, game.Refuse("bad-scenario", "detail", err.Error())
	}
	return s, game.Setup{Seats: len(s.(*State).Seats), Options: []byte("{}")}, nil
}

// SaveScenario gives the first state, and a line for each step with the state after it.
func (Game) SaveScenario(start []byte, steps []game.Step) ([]byte, error) {
	lines := []string{string(start)}
	for _, step := range steps {
		lines = append(lines, fmt.Sprintf("%s %d %s => %s", step.Kind, step.Seat, step.Move, step.After))
	}
	return []byte(strings.Join(lines, "\n")), nil
}

func (g Game) Bots() []game.Bot {
	first := Bot{"first", func(_ context.Context, world game.State, seat game.Seat) (game.Move, error) {
		if legal := world.Legal(seat); len(legal) > 0 {
			return legal[0], nil
		}
		return "", errors.New("no legal move")
	}}
	return append([]game.Bot{first}, g.Extra...)
}

// Bot is a game.Bot made of a function.
type Bot struct {
	Key   string
	Think func(ctx context.Context, world game.State, seat game.Seat) (game.Move, error)
}

func (b Bot) Name() string { return b.Key }

func (b Bot) Choose(ctx context.Context, world game.State, seat game.Seat, _ game.Seed) (game.Move, error) {
	return b.Think(ctx, world, seat)
}
