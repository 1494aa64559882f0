package command

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/kitbot"
	"github.com/playhall/playhall/games/evolution/internal/match"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	audited "github.com/playhall/playhall/games/evolution/internal/simulate"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/tools/simulate"
)

type simulateFlags struct {
	simulate.Flags
	decks                     []string
	everyMix, paired, mishaps bool
}

func newSimulate() *cobra.Command {
	flags := simulateFlags{Flags: simulate.Flags{Players: 4}}
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play games between bots, and check that none panics, stalls or loses a card",
		Example: "  playhall evolution simulate --games 100000\n" +
			"  playhall evolution simulate --players 2 --decks base,plants --bots greedy,random --json\n" +
			"  playhall evolution simulate --players 2 --bots 'exec:python3 bot.py,greedy' --save games",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	flags.Add(cmd, botNames())
	cmd.Flags().StringSliceVar(&flags.decks, "decks", []string{"base"}, "decks to mix: "+strings.Join(rules.AllDecks.Keys(), ", "))
	cmd.Flags().BoolVar(&flags.everyMix, "every-mix", false, "go through every mix of decks, with 2 to 8 players")
	cmd.Flags().BoolVar(&flags.paired, "paired", false, "repeat each deal and its dice until every bot has had every seat")
	cmd.Flags().BoolVar(&flags.mishaps, "mishaps", false, "mix in timeouts, resignations and secret moves")
	cmd.MarkFlagsMutuallyExclusive("every-mix", "decks")
	cmd.MarkFlagsMutuallyExclusive("every-mix", "players")
	cmd.MarkFlagsMutuallyExclusive("every-mix", "paired")
	cli.CompleteFlag(cmd, "decks", rules.AllDecks.Keys()...)
	return cmd
}

func (f *simulateFlags) run(cmd *cobra.Command) error {
	options, err := tableOptions(f.Players, f.decks)
	switch {
	case err != nil:
		return err
	case !f.NeedsKit():
		return f.runAudited(cmd, options)
	case f.everyMix || f.paired || f.mishaps:
		return cli.BadUsage("--every-mix, --paired and --mishaps take neither --save nor a program among --bots")
	}
	room, err := match.WriteOptions(options, match.DefaultSettings)
	if err != nil {
		return err
	}
	return f.RunOnKit(cmd, evolution.New(), room, kitbot.Of(allBots()))
}

// runAudited plays on the rules' own types, which is many times quicker than through the kit.
func (f *simulateFlags) runAudited(cmd *cobra.Command, options rules.Options) error {
	plan, seats := audited.Plan{Games: f.Games, Seed: f.Seed, Paired: f.paired, Mishaps: f.mishaps, Options: audited.EveryMix}, rules.MaxPlayers
	if !f.everyMix {
		plan.Options, seats = func(int) rules.Options { return options }, f.Players
	}
	names, err := f.Bots(botNames(), seats)
	if err != nil {
		return err
	}
	for _, name := range names {
		plan.Bots = append(plan.Bots, allBots()[slices.Index(botNames(), name)])
	}
	return f.Run(cmd, plan.Series())
}

// tableOptions reads the flags --players and --decks.
func tableOptions(players int, keys []string) (rules.Options, error) {
	options := rules.Options{Players: players, Decks: rules.Base}
	for _, key := range keys {
		deck, known := rules.ParseDeck(tidy(key))
		if !known {
			return options, cli.BadUsage("--decks: there is no deck %q; choose from %s", key, strings.Join(rules.AllDecks.Keys(), ", "))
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

func allBots() []bot.Kind { return append(bot.Kinds(), bot.Styles()...) }

func botNames() (names []string) {
	for _, kind := range allBots() {
		names = append(names, kind.Name)
	}
	return names
}
