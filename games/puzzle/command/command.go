// Package command holds the sliding puzzle's commands.
package command

import (
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
)

// New returns the puzzle command with its subcommands.
func New() *cobra.Command {
	return cli.Group(&cobra.Command{
		Use:     "puzzle",
		Short:   "Deal and solve sliding puzzles",
		Example: "  playhall puzzle new --size 3x3 | playhall puzzle solve",
	}, newDeal(), newSolve())
}
