package commands

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/pgcopy"
)

func copyCommand(data string) *cobra.Command {
	var folder, database string
	command := &cobra.Command{
		Use:   "copy",
		Short: "Copy a hall from its data folder into PostgreSQL",
		Long: "Copy a stopped hall from its data folder into an empty PostgreSQL database.\n" +
			"Every row is read back and compared before any is kept. The folder stays usable.\n\n" +
			"The flags are also the variables PLAYHALL_DATA and PLAYHALL_DATABASE.",
		Example: "  playhall copy --database postgres://playhall@localhost/playhall",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := readEnvironment(command.Flags()); err != nil {
				return err
			}
			if database == "" {
				return cli.BadUsage("name the database to copy into with --database")
			}
			progress := cli.StartProgress(command.ErrOrStderr(), "Copying and comparing every row")
			copied, err := pgcopy.Copy(command.Context(), folder, database)
			progress.Stop()
			switch {
			case errors.Is(err, store.ErrBadURL):
				return cli.BadUsage("%w", err)
			case errors.Is(err, store.ErrLocked):
				return fmt.Errorf("%w; stop that first", err)
			case err != nil:
				return err
			}
			out := tabwriter.NewWriter(command.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, table := range copied {
				fmt.Fprintf(out, "%s\t%d\n", table.Name, table.Rows)
			}
			fmt.Fprintln(out, "Every row is copied and checked. Start the hall with the same --database.")
			return out.Flush()
		},
	}
	command.Flags().StringVar(&folder, "data", data, "the `folder` to copy from")
	command.Flags().StringVar(&database, "database", "", "the `URL` of the database to copy into")
	cli.CompleteFolders(command, "data")
	return command
}
