package command_test

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/games/puzzle/command"
)

// A program of your own can offer the game's command too.
func ExampleNew() {
	root, tools := &cobra.Command{Use: "myhall"}, command.New()
	root.AddCommand(tools)

	fmt.Println(tools.CommandPath())
	// Output: myhall puzzle
}
