package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
)

func newRoot(parts []part) *cobra.Command {
	root := cli.Group(&cobra.Command{
		Use:   "playhall",
		Short: "A game hall that anyone can host",
		Long: "A game hall that anyone can host: Evolution, Arena and a sliding puzzle.\n\n" +
			"Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 could not run,\n130 interrupted.",
		Example: "  playhall serve                # host a hall, and open the address that it prints\n" +
			"  playhall serve --addr :8080   # let friends on your network join\n" +
			"  playhall arena                # play in this terminal",
		SilenceUsage:  true,
		SilenceErrors: true,
	}, newServe(parts))
	for _, part := range parts {
		if part.command != nil {
			root.AddCommand(part.command)
		}
	}
	root.SetFlagErrorFunc(explainFlag)
	addVersion(root)
	addHelp(root)
	addCompletion(root)
	return root
}

// execute runs the command line, reports a failure on standard error and gives the exit code.
func execute(ctx context.Context, root *cobra.Command) int {
	// Cobra does not tell its own errors, which are all of usage, from a command's.
	parsed := false
	eachCommand(root, func(command *cobra.Command) {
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
	root.PrintErrln("playhall:", err)
	return cli.ExitCode(ctx, err)
}

func eachCommand(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, under := range command.Commands() {
		eachCommand(under, visit)
	}
}
