package evolution_test

import (
	"fmt"

	"github.com/playhall/playhall/games/evolution"
)

// The game goes in hall.Config.Games, or is played through package game alone.
func ExampleNew() {
	info := evolution.New().Info()
	fmt.Printf("%s for %d to %d\n", info.Key, info.MinSeats, info.MaxSeats)
	// Output: evolution for 2 to 8
}
