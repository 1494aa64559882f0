package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/moderation"
	"github.com/playhall/playhall/internal/store"
)

var errOnPostgres = errors.New("this hall keeps its data in PostgreSQL: back that up with pg_dump, and restore it with pg_restore")

func backupCommand() *cobra.Command {
	command := &cobra.Command{
		Use:               "backup FILE",
		Short:             "Copy a hall's data to a new file, even while the hall runs",
		Example:           "  playhall backup friday.db\n  playhall backup friday.db --data /var/lib/playhall",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cli.CompleteFiles(),
	}
	folder := dataFlag(command, "the hall's data `folder`")
	command.RunE = func(command *cobra.Command, args []string) error {
		// A hall that has moved to PostgreSQL leaves its old file behind, and a backup of that would mislead.
		postgres := os.Getenv("PLAYHALL_DATABASE") != ""
		_ = moderation.Control(*folder).Get(command.Context(), moderation.PostgresPath, &postgres) // a stopped hall cannot say
		if postgres {
			return errOnPostgres
		}
		progress := cli.StartProgress(command.ErrOrStderr(), "Checking and copying the hall")
		err := store.Backup(command.Context(), *folder, args[0])
		progress.Stop()
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s already exists, and a backup replaces nothing: choose another name", args[0])
		}
		if _, ofFolder := errors.AsType[*store.FolderError](err); ofFolder {
			return fmt.Errorf("%w; name the hall's folder with --data, or use pg_dump for a hall on PostgreSQL", err)
		}
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "The hall is backed up in %s. Keep it private: it holds every hand and chat.\n", args[0])
		}
		return err
	}
	return command
}

func restoreCommand() *cobra.Command {
	command := &cobra.Command{
		Use:               "restore FILE",
		Short:             "Make a data folder from a backup",
		Example:           "  playhall restore friday.db --data restored\n  playhall serve --data restored",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cli.CompleteFiles(),
	}
	folder := dataFlag(command, "the data `folder` to make")
	command.RunE = func(command *cobra.Command, args []string) error {
		if os.Getenv("PLAYHALL_DATABASE") != "" {
			return errOnPostgres
		}
		progress := cli.StartProgress(command.ErrOrStderr(), "Checking and copying the backup")
		err := store.Restore(command.Context(), args[0], *folder)
		progress.Stop()
		if errors.Is(err, store.ErrNotAHall) {
			return cli.BadUsage("%s is not a file that 'playhall backup' made", args[0])
		}
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s already holds a hall: stop that and move its folder away, or choose another with --data", *folder)
		}
		if err == nil {
			fmt.Fprintf(command.OutOrStdout(), "The hall is restored. Open it with: playhall serve --data \"%s\"\n", *folder)
		}
		return err
	}
	return command
}
