package command

import (
	"crypto/rand"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/internal/cli"
)

var usualSizes = []string{"3x3", "4x4", "5x5"}

type dealOptions struct {
	size, difficulty, seed string
	json                   bool
}

func newDeal() *cobra.Command {
	var options dealOptions
	cmd := &cobra.Command{
		Use:   "new",
		Short: "Deal a board that can be solved",
		Long: "Deal a board that can be solved and is not solved already. 0 is the blank.\n" +
			"A seed gives the same board here and in the npm component.",
		Example: "  playhall puzzle new --size 5x3 --difficulty 40 --seed monday\n" +
			"  playhall puzzle new | playhall puzzle solve",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("seed") {
				options.seed = rand.Text()
			}
			return options.run(cmd)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.size, "size", "4x4", "`WxH`, from 2x2 to 10x10")
	flags.StringVar(&options.difficulty, "difficulty", "max", "scramble `steps`, or max for any solvable board")
	flags.StringVar(&options.seed, "seed", "", "any `text` or number (default random)")
	flags.BoolVar(&options.json, "json", false, "print width, height, tiles and seed as JSON")
	cli.CompleteFlag(cmd, "size", usualSizes...)
	cli.CompleteFlag(cmd, "difficulty", "10", "40", "max")
	return cmd
}

func (o dealOptions) run(cmd *cobra.Command) error {
	size, err := board.ParseSize(o.size)
	if err != nil {
		return cli.BadUsage("--size: %w", err)
	}
	difficulty, err := board.ParseDifficulty(o.difficulty, board.MaxSteps)
	if err != nil {
		return cli.BadUsage("--difficulty: %w", err)
	}
	dealt := board.Deal(size, difficulty, o.seed)
	if o.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(struct {
			board.Board
			Seed string `json:"seed"`
		}{dealt, o.seed})
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), dealt)
	return err
}
