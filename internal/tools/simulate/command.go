package simulate

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/search"
	"github.com/playhall/playhall/internal/cli"
)

// NewCommand returns the simulate command for one or more games. The first is its default.
func NewCommand(games []game.Game) *cobra.Command {
	var keys []string
	for _, g := range games {
		keys = append(keys, g.Info().Key)
	}
	var key, options string
	flags := Flags{Players: games[0].Info().DefaultSeats}
	command := &cobra.Command{
		Use:   "simulate",
		Short: "Play games between bots, which may be programs in any language",
		Long: "Play games between bots, with no hall. A bot named exec:COMMAND is a program that is started once.\n" +
			"It reads a JSON line for each decision, with seat, view, legal and events, and answers with one\n" +
			"of the legal moves on a line. A line with no legal ends a game, and needs no answer.",
		Example: "  playhall simulate --game " + keys[0] + " --games 100\n" +
			"  playhall simulate --bots 'exec:python3 bot.py,random' --save games --json",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !slices.Contains(keys, key) {
				return cli.BadUsage("--game: there is no turn-based game %q; choose from %s", key, strings.Join(keys, ", "))
			}
			g := games[slices.Index(keys, key)]
			info := g.Info()
			if !command.Flags().Changed("players") {
				flags.Players = info.DefaultSeats
			}
			if flags.Players < info.MinSeats || flags.Players > info.MaxSeats {
				return cli.BadUsage("--players must be from %d to %d, not %d", info.MinSeats, info.MaxSeats, flags.Players)
			}
			checked, err := g.Options(flags.Players, json.RawMessage(options))
			if refusal, ok := errors.AsType[*game.Refusal](err); ok && refusal.Args["detail"] != "" {
				return cli.BadUsage("--options: %s", refusal.Args["detail"])
			}
			if err != nil {
				return cli.BadUsage("--options: %w", err)
			}
			return flags.RunOnKit(command, g, checked, botsOf(g))
		},
	}
	command.Flags().StringVar(&key, "game", keys[0], "the `key` of the game: "+strings.Join(keys, ", "))
	command.Flags().StringVar(&options, "options", "", "a room's options, as `JSON`")
	cli.CompleteFlag(command, "game", keys...)
	flags.Add(command, namesOf(botsOf(games[0])))
	return command
}

// botsOf gives those that a hall would offer, and one that moves at random.
func botsOf(g game.Game) []game.Bot {
	bots := g.Bots()
	if len(bots) == 0 {
		bots = search.Bots()
	}
	if slices.Contains(namesOf(bots), randomBot{}.Name()) {
		return bots
	}
	return append([]game.Bot{randomBot{}}, bots...)
}
