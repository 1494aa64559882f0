package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/games/evolution/internal/exercise"
	"github.com/playhall/playhall/games/evolution/internal/mining"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/internal/cli"
)

// maxMinedGames bounds the memory that mining holds.
const maxMinedGames = 1_000_000

func newExercise() *cobra.Command {
	return cli.Group(&cobra.Command{
		Use:     "exercise",
		Short:   "Find and prove exercises, which are scenarios with a goal",
		Example: "  playhall evolution exercise mine --games 500 > found.yaml\n  playhall evolution exercise prove found.yaml",
	}, newExerciseMine(), newExerciseProve())
}

func newExerciseMine() *cobra.Command {
	var (
		plan           mining.Plan
		players        []int
		decks, besides []string
	)
	cmd := &cobra.Command{
		Use:     "mine",
		Short:   "Find exercises in games between bots, and print them as scenarios",
		Example: "  playhall evolution exercise mine --decks base,plants --seed 7 > plants.yaml",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if plan.Games < 1 || plan.Games > maxMinedGames {
				return cli.BadUsage("--games must be from 1 to %d, not %d", maxMinedGames, plan.Games)
			}
			if plan.PerTheme < 1 {
				return cli.BadUsage("--per-theme must be at least 1, not %d", plan.PerTheme)
			}
			for _, count := range players {
				table, err := tableOptions(count, decks)
				if err != nil {
					return err
				}
				plan.Tables = append(plan.Tables, table)
			}
			err := eachProved(cmd, besides, func(_ *exercise.Exercise, line exercise.Line) {
				plan.Known = append(plan.Known, line)
			})
			if err != nil {
				return err
			}
			return mine(cmd, plan)
		},
	}
	cmd.Flags().IntVar(&plan.Games, "games", 1000, "how many games to look through")
	cmd.Flags().IntSliceVar(&players, "players", []int{2, 3}, "seats at each table, from 2 to 8; several numbers take turns")
	cmd.Flags().StringSliceVar(&decks, "decks", []string{"base"}, "decks to mix: "+strings.Join(rules.AllDecks.Keys(), ", "))
	cmd.Flags().Uint64Var(&plan.Seed, "seed", 1, "the same seed finds the same exercises")
	cmd.Flags().IntVar(&plan.PerTheme, "per-theme", 15, "the most exercises to keep of any theme")
	cmd.Flags().StringSliceVar(&besides, "besides", nil, "files of exercises that the new ones must not be like")
	cli.CompleteFlag(cmd, "decks", rules.AllDecks.Keys()...)
	return cmd
}

func mine(cmd *cobra.Command, plan mining.Plan) error {
	progress := cli.StartProgress(cmd.ErrOrStderr(), "Looking through "+cli.Counted(plan.Games, "game"))
	plan.Progress = func(done int) { progress.Set(done, plan.Games) }
	found, err := mining.Mine(cmd.Context(), plan)
	progress.Stop()
	for _, e := range found {
		fmt.Fprint(cmd.OutOrStdout(), "---\n", e.File)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Found %s.\n", cli.Counted(len(found), "exercise"))
	return err
}

func newExerciseProve() *cobra.Command {
	return &cobra.Command{
		Use:               "prove FILE...",
		Short:             "Check that each exercise has one right line, and print it",
		Example:           "  playhall evolution exercise prove mine.yaml",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cli.CompleteFiles("yaml", "yml"),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return eachProved(cmd, paths, func(e *exercise.Exercise, line exercise.Line) { printLine(cmd.OutOrStdout(), e, line) })
		},
	}
}

// eachProved passes on the files' exercises with their lines, and reports those that have none.
func eachProved(cmd *cobra.Command, paths []string, each func(*exercise.Exercise, exercise.Line)) error {
	failed := 0
	for _, path := range paths {
		scenarios, err := openScenarios(cmd, path)
		if err != nil {
			return err
		}
		for _, sc := range scenarios {
			e, line, err := solve(cmd.Context(), sc)
			if err == nil {
				each(e, line)
				continue
			}
			fault, located := errors.AsType[*scenario.Error](err)
			if !located {
				fault = &scenario.Error{Line: sc.Line, Problem: sc.Name + ": " + err.Error()}
			}
			fmt.Fprintln(cmd.ErrOrStderr(), locate(path, fault))
			failed++
		}
	}
	if failed > 0 {
		return cli.CheckFailed("%s failed", cli.Counted(failed, "exercise"))
	}
	return nil
}

func solve(ctx context.Context, sc *scenario.Scenario) (*exercise.Exercise, exercise.Line, error) {
	e, err := exercise.From(sc)
	if err != nil {
		return nil, nil, err
	}
	line, err := e.Solve(ctx, exercise.MaxNodes)
	return e, line, err
}

func printLine(out io.Writer, e *exercise.Exercise, line exercise.Line) {
	fmt.Fprintf(out, "%s: seat %d to %s; theme %s, rating %d\n", e.Name, e.Seat, e.Goal, line.Theme(), line.Rating())
	for _, step := range line {
		if step.Choices() > 1 {
			fmt.Fprintf(out, "  - %s # the only one of %d\n", step, step.Choices())
		} else {
			fmt.Fprintf(out, "  - %s\n", step)
		}
	}
}
