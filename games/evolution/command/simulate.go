package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/simulate"
	"github.com/playhall/playhall/internal/cli"
)

type simulateFlags struct {
	games, players            int
	decks, bots               []string
	seed                      uint64
	everyMix, mishaps, asJSON bool
}

func newSimulate() *cobra.Command {
	var flags simulateFlags
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play games between bots, and check that none panics, stalls or loses a card",
		Example: "  playhall evolution simulate --games 100000\n" +
			"  playhall evolution simulate --players 2 --decks base,plants --bots greedy,random --json",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	cmd.Flags().IntVar(&flags.games, "games", 1000, "how many games to play")
	cmd.Flags().IntVar(&flags.players, "players", 4, "seats at each table, from 2 to 8")
	cmd.Flags().StringSliceVar(&flags.decks, "decks", []string{"base"}, "decks to mix: "+strings.Join(deckKeys(), ", "))
	cmd.Flags().StringSliceVar(&flags.bots, "bots", []string{"random"},
		"who fills the seats, the last repeating: "+strings.Join(botNames(), ", "))
	cmd.Flags().Uint64Var(&flags.seed, "seed", 1, "the same seed plays the same games")
	cmd.Flags().BoolVar(&flags.everyMix, "every-mix", false, "go through every mix of decks, with 2 to 8 players")
	cmd.Flags().BoolVar(&flags.mishaps, "mishaps", false, "mix in timeouts, resignations and secret moves")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the report as JSON")
	cmd.MarkFlagsMutuallyExclusive("every-mix", "decks")
	cmd.MarkFlagsMutuallyExclusive("every-mix", "players")
	cli.CompleteFlag(cmd, "decks", deckKeys()...)
	cli.CompleteFlag(cmd, "bots", botNames()...)
	return cmd
}

func (f *simulateFlags) run(cmd *cobra.Command) error {
	plan, err := f.plan()
	if err != nil {
		return err
	}
	progress := cli.StartProgress(cmd.ErrOrStderr(), "Playing "+counted(plan.Games, "game"))
	plan.Progress = func(done int) { progress.Set(done, plan.Games) }
	report := simulate.Run(cmd.Context(), plan)
	progress.Stop()
	if f.asJSON {
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	} else {
		printReport(cmd.OutOrStdout(), report)
	}
	switch {
	case report.Failures > 0:
		return cli.CheckFailed("%d of %d games failed", report.Failures, report.Games)
	case report.Games < plan.Games:
		return fmt.Errorf("stopped after %d of %d games", report.Games, plan.Games)
	}
	return err
}

func (f *simulateFlags) plan() (simulate.Plan, error) {
	plan := simulate.Plan{Games: f.games, Seed: f.seed, Mishaps: f.mishaps, Options: simulate.EveryMix}
	switch {
	case f.games < 1:
		return plan, cli.BadUsage("--games must be at least 1, not %d", f.games)
	case len(f.bots) == 0:
		return plan, cli.BadUsage("--bots needs at least one name")
	case len(f.bots) > f.players && !f.everyMix:
		return plan, cli.BadUsage("--bots names %d bots, but --players gives %d seats", len(f.bots), f.players)
	}
	for _, name := range f.bots {
		i := slices.Index(botNames(), tidy(name))
		if i < 0 {
			return plan, cli.BadUsage("--bots: there is no bot %q; choose from %s", name, strings.Join(botNames(), ", "))
		}
		plan.Bots = append(plan.Bots, allBots()[i])
	}
	if f.everyMix {
		return plan, nil
	}
	options, err := tableOptions(f.players, f.decks)
	plan.Options = func(int) rules.Options { return options }
	return plan, err
}

// tableOptions reads the flags --players and --decks.
func tableOptions(players int, keys []string) (rules.Options, error) {
	options := rules.Options{Players: players, Decks: rules.Base}
	for _, key := range keys {
		deck, known := rules.ParseDeck(tidy(key))
		if !known {
			return options, cli.BadUsage("--decks: there is no deck %q; choose from %s", key, strings.Join(deckKeys(), ", "))
		}
		options.Decks |= deck
	}
	err := options.Check()
	if refusal, refused := errors.AsType[*game.Refusal](err); refused && refusal.Code == rules.TwoContinents {
		err = cli.BadUsage("--decks: continents holds all of continents-short; choose one of them")
	} else if refused {
		err = cli.BadUsage("--players must be from %d to %d, not %d", rules.MinPlayers, rules.MaxPlayers, players)
	}
	return options, err
}

func tidy(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

func deckKeys() []string { return (^rules.DeckSet(0)).Keys() }

func allBots() []bot.Kind { return append(bot.Kinds(), bot.Styles()...) }

func botNames() (names []string) {
	for _, kind := range allBots() {
		names = append(names, kind.Name)
	}
	return names
}

func printReport(out io.Writer, report simulate.Report) {
	fmt.Fprintf(out, "%d games, %d moves, %d failures\n", report.Games, report.Moves, report.Failures)
	for _, name := range slices.Sorted(maps.Keys(report.Wins)) {
		record := report.Bots[name]
		fmt.Fprintf(out, "%s won %d (%.1f%%; 95%% interval %.1f%% to %.1f%%)",
			name, report.Wins[name], 100*record.WinRate, 100*record.WinRate95[0], 100*record.WinRate95[1])
		if record.CPUPerMove > 0 {
			fmt.Fprintf(out, ", using %.2f ms of CPU a move", record.CPUPerMove)
		}
		fmt.Fprintln(out)
	}
	for _, failure := range report.Failed {
		fmt.Fprintf(out, "game %d: %s\n", failure.Game, failure.Cause)
	}
}
