package game_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
)

// Any game can be played without a hall. Here every seat makes its first legal move.
func Example() {
	g := evolution.New()
	options, err := g.Options(3, nil)
	if err != nil {
		log.Fatal(err)
	}
	state, _, err := g.Start(game.Setup{Seats: 3, Options: options, Seed: game.Seed{1}})
	for err == nil && len(state.Decision().Seats) > 0 {
		seat := state.Decision().Seats[0]
		_, err = state.Apply(game.Play{Seat: seat, Move: state.Legal(seat)[0]})
	}
	result, over := state.Result()
	fmt.Println(over, len(result.Standings), err)
	// Output: true 3 <nil>
}

func ExampleRefuse() {
	var err error = game.Refuse("too-heavy", "max", "12")

	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		fmt.Println(refusal.Code, refusal.Args["max"])
	}
	// Output: too-heavy 12
}
