// Package commands is the command line of every hall's program: serve, mod, backup and the rest.
package commands

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/tools/load"
	"github.com/playhall/playhall/internal/tools/simulate"
)

// NewRoot makes the commands of the program with this name, for the config's games.
func NewRoot(name string, config hall.Config, own ...*cobra.Command) *cobra.Command {
	// It does not follow the name, so that a renamed program still finds its hall.
	config.Data = cmp.Or(config.Data, "playhall-data")
	root := cli.Group(&cobra.Command{
		Use:   name,
		Short: "A game hall that anyone can host",
		Long: "A game hall that anyone can host. Its games: " + strings.Join(config.GameKeys(), ", ") + ".\n\n" +
			"Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 could not run,\n130 interrupted.",
		Example: "  playhall serve                # host a hall, and open the address that it prints\n" +
			"  playhall serve --addr :8080   # let friends on your network join",
		SilenceUsage:  true,
		SilenceErrors: true,
	}, newServe(config), load.NewCommand(load.GamesOf(config.Games, config.Realtime), config.GameKeys()...), modCommand(config.Data),
		backupCommand(config.Data), restoreCommand(config.Data), copyCommand(config.Data), pruneCommand(config.Data))
	if len(config.Games) > 0 {
		root.AddCommand(simulate.NewCommand(config.Games))
	}
	root.AddCommand(own...)
	root.SetFlagErrorFunc(explainFlag)
	addVersion(root)
	addHelp(root)
	addCompletion(root)
	Each(root, func(command *cobra.Command) {
		command.Long, command.Example = rename(command.Long, name), rename(command.Example, name)
	})
	return root
}

// callOfPlayhall is how help and errors, which are written for playhall, begin a command to type.
var callOfPlayhall = regexp.MustCompile(`(?m)(^  |['(])playhall `)

func rename(text, name string) string {
	return callOfPlayhall.ReplaceAllStringFunc(text, func(call string) string { return strings.Replace(call, "playhall", name, 1) })
}

// Execute runs the command line, reports a failure on standard error and gives the exit code.
func Execute(ctx context.Context, root *cobra.Command) int {
	// Cobra does not tell its own errors, which are all of usage, from a command's.
	parsed := false
	Each(root, func(command *cobra.Command) {
		explainArguments(command)
		if run := command.RunE; run != nil {
			command.RunE = func(command *cobra.Command, args []string) error {
				parsed = true
				return run(command, args)
			}
		}
	})
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return cli.ExitOK
	case !parsed:
		err = cli.BadUsage("%w\nSee '%s --help'.", err, command.CommandPath())
	case ctx.Err() != nil && (errors.Is(err, ctx.Err()) || errors.Is(err, context.Cause(ctx))):
		err = errors.New("interrupted")
	}
	if ctx.Err() != nil && cli.IsTerminal(root.ErrOrStderr()) {
		root.PrintErr("\r") // over the echoed ^C
	}
	root.PrintErrln(root.Name()+":", rename(err.Error(), root.Name()))
	return cli.ExitCode(ctx, err)
}

// Each visits a command and all those under it.
func Each(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, under := range command.Commands() {
		Each(under, visit)
	}
}
