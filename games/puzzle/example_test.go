package puzzle_test

import (
	"fmt"
	"io"

	"github.com/playhall/playhall/games/puzzle"
)

// The game goes in hall.Config.Games, and the hall closes it. Without a hall, close it yourself.
func ExampleNew() {
	g := puzzle.New(puzzle.Config{})
	defer g.(io.Closer).Close()

	fmt.Println(g.Info().Key)
	// Output: puzzle
}
