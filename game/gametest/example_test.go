package gametest_test

import (
	"fmt"

	"github.com/playhall/playhall/game/gametest"
	"github.com/playhall/playhall/games/evolution"
)

// In a test, fail on the error: it names the game, the last steps and the breach.
func ExampleCheck() {
	err := gametest.Check(evolution.New(), gametest.Config{Tables: []gametest.Table{{Seats: 2}}, OneIn: 50})

	fmt.Println(err)
	// Output: <nil>
}
