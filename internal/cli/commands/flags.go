package commands

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/playhall/playhall/internal/cli"
)

// dataFlag gives a command and those under it --data, which is also PLAYHALL_DATA.
func dataFlag(command *cobra.Command, data, usage string) *string {
	folder := command.PersistentFlags().String("data", cmp.Or(os.Getenv("PLAYHALL_DATA"), data), usage)
	cli.CompleteFolders(command, "data")
	return folder
}

// readEnvironment fills the flags that the command line did not give: those named, or else all.
func readEnvironment(flags *pflag.FlagSet, only ...string) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if len(only) > 0 && !slices.Contains(only, flag.Name) {
			return
		}
		variable := "PLAYHALL_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := os.Getenv(variable); value != "" && !flag.Changed && err == nil {
			if bad := flags.Set(flag.Name, value); bad != nil {
				err = cli.BadUsage("%s: %w", variable, bad)
			}
		}
	})
	return err
}
