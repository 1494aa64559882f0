package arena_test

import (
	"fmt"

	"github.com/playhall/playhall/games/arena"
)

// The game goes in hall.Config.Realtime.
func ExampleNew() {
	info := arena.New().Info()
	fmt.Println(info.Key, "steps every", info.Tick)
	// Output: arena steps every 50ms
}
