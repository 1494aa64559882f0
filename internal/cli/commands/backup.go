package commands

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/backup"
	"github.com/playhall/playhall/internal/store/datafolder"
)

var errOnPostgres = errors.New("this hall keeps its data in PostgreSQL: back that up with pg_dump, and restore it with pg_restore")

func backupCommand(data string) *cobra.Command {
	command := &cobra.Command{
		Use:               "backup FILE",
		Short:             "Copy a hall's data to a new file, even while the hall runs",
		Example:           "  playhall backup friday.db\n  playhall backup friday.db --data /var/lib/playhall",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cli.CompleteFiles(),
	}
	folder := dataFlag(command, data, "the hall's data `folder`")
	command.RunE = func(command *cobra.Command, args []string) error {
		if onPostgres(command.Context(), *folder) {
			return errOnPostgres
		}
		progress := cli.StartProgress(command.ErrOrStderr(), "Checking and copying the hall")
		damaged, err := backup.Create(command.Context(), *folder, args[0])
		progress.Stop()
		switch {
		case errors.Is(err, fs.ErrExist):
			return fmt.Errorf("%s already exists, and a backup replaces nothing: choose another name", args[0])
		case errors.Is(err, datafolder.ErrNoHall):
			return fmt.Errorf("%w; name the hall's folder with --data, or use pg_dump for a hall on PostgreSQL", err)
		case errors.Is(err, datafolder.ErrCorrupt):
			return fmt.Errorf("%w; no backup was made, so keep the last one", err)
		case errors.Is(err, fs.ErrPermission):
			return fmt.Errorf("%w; run this as root, or as a user who may read the hall and write there", err)
		case err != nil:
			return err
		}
		fmt.Fprintf(command.OutOrStdout(), "The hall is backed up in %s. Keep it private: it holds every hand and chat.\n", args[0])
		if damaged > 0 {
			command.PrintErrf("The hall has damaged games (%d). Keep an older backup, and check the disk.\n", damaged)
		}
		return nil
	}
	return command
}

func restoreCommand(data string) *cobra.Command {
	command := &cobra.Command{
		Use:               "restore FILE",
		Short:             "Make a data folder from a backup",
		Example:           "  playhall restore friday.db --data restored\n  playhall serve --data restored",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cli.CompleteFiles(),
	}
	folder := dataFlag(command, data, "the data `folder` to make")
	despiteDamage := command.Flags().Bool("despite-damage", false, "restore a backup in which some games are damaged, and set those aside")
	command.RunE = func(command *cobra.Command, args []string) error {
		if onPostgres(command.Context(), *folder) {
			return errOnPostgres
		}
		progress := cli.StartProgress(command.ErrOrStderr(), "Checking and copying the backup")
		damaged, err := backup.Restore(command.Context(), args[0], *folder, *despiteDamage)
		progress.Stop()
		switch {
		case errors.Is(err, datafolder.ErrNotAHall):
			return cli.BadUsage("%s is not a file that 'playhall backup' made", args[0])
		case errors.Is(err, datafolder.ErrCorrupt):
			return cli.BadUsage("%w; restore another backup", err)
		case errors.Is(err, store.ErrDamaged):
			return cli.BadUsage("%s has damaged games (%d); restore another backup, or the rest of this one with --despite-damage", args[0], damaged)
		case errors.Is(err, fs.ErrExist) || errors.Is(err, store.ErrLocked):
			return fmt.Errorf("%s already holds a hall: stop that and move its folder away, or choose another with --data", *folder)
		case errors.Is(err, fs.ErrPermission):
			return fmt.Errorf("%w; make the folder for the hall's user, and run this as root", err)
		case err != nil:
			return err
		}
		fmt.Fprintf(command.OutOrStdout(), "The hall is restored. Open it with: %s serve --data \"%s\"\n", command.Root().Name(), *folder)
		return nil
	}
	return command
}

// onPostgres matters as a hall that has moved there leaves its old file behind, and work on that would mislead.
func onPostgres(ctx context.Context, folder string) (postgres bool) {
	_ = moderation.Control(folder).Get(ctx, moderation.PostgresPath, &postgres) // a stopped hall cannot say
	return postgres || os.Getenv("PLAYHALL_DATABASE") != ""
}
