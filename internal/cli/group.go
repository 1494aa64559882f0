package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// Group makes a command one that only holds others. Alone it prints its help, and it fails on a mistyped one.
func Group(group *cobra.Command, commands ...*cobra.Command) *cobra.Command {
	group.AddCommand(commands...)
	group.SuggestionsMinimumDistance = 2
	group.Args = func(group *cobra.Command, args []string) error {
		if len(args) == 0 {
			return nil
		}
		advice := ""
		if near := group.SuggestionsFor(args[0]); len(near) > 0 {
			advice = `; did you mean "` + strings.Join(near, `" or "`) + `"?`
		}
		return BadUsage("unknown command %q%s", args[0], advice)
	}
	// Cobra checks the arguments only of a command that can run.
	group.RunE = func(group *cobra.Command, _ []string) error { return group.Help() }
	return group
}
