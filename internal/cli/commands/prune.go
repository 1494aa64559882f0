package commands

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/feature/prune"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
)

const maxKeepDays = 100 * 365

func pruneCommand(data string) *cobra.Command {
	var folder, database string
	var days int
	var confirmed bool
	command := &cobra.Command{
		Use:   "prune",
		Short: "Delete old games, even while the hall runs",
		Long: "Delete the finished and closed games whose last move is older than --keep-days, with their\n" +
			"replays and chat. Ratings, totals and leaderboards stay as they are. Without --yes, it only counts.\n\n" +
			"--data and --database are also the variables PLAYHALL_DATA and PLAYHALL_DATABASE.",
		Example: "  playhall prune --keep-days 365\n  playhall prune --keep-days 365 --yes",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := readEnvironment(command.Flags(), "data", "database"); err != nil {
				return err
			}
			if days < 1 || days > maxKeepDays {
				return cli.BadUsage("say with --keep-days how many days of games to keep, from 1 to %d", maxKeepDays)
			}
			s, err := attach(command.Context(), folder, database)
			if err != nil {
				return err
			}
			defer s.Close()
			return runPrune(command, s, days, confirmed)
		},
	}
	flags := command.Flags()
	flags.StringVar(&folder, "data", data, "the hall's data `folder`")
	flags.StringVar(&database, "database", "", "the `URL` of the hall's PostgreSQL database, if it has one")
	flags.IntVar(&days, "keep-days", 0, "keep the games of this many `days`")
	flags.BoolVar(&confirmed, "yes", false, "delete the games, which only a backup brings back")
	cli.CompleteFolders(command, "data")
	return command
}

func attach(ctx context.Context, folder, database string) (s *store.Store, err error) {
	switch {
	case database != "":
		s, err = store.AttachPostgres(ctx, database)
	case onPostgres(ctx, folder):
		return nil, cli.BadUsage("this hall keeps its data in PostgreSQL: name that with --database")
	default:
		s, err = store.Attach(ctx, folder)
	}
	switch {
	case errors.Is(err, store.ErrBadURL):
		return nil, cli.BadUsage("%w", err)
	case errors.Is(err, datafolder.ErrNoHall):
		return nil, fmt.Errorf("%w; name the hall with --data or --database", err)
	}
	return s, err
}

func runPrune(command *cobra.Command, s *store.Store, days int, confirmed bool) error {
	ctx, out := command.Context(), command.OutOrStdout()
	now, err := s.TrustedNow(ctx)
	if err != nil {
		return err
	}
	before := now.AddDate(0, 0, -days)
	day := before.Format(time.DateOnly)
	if !confirmed {
		count, err := prune.CountOldRooms(ctx, s, before)
		if err == nil {
			fmt.Fprintf(out, "Games from before %s: %d. Nothing is deleted without --yes.\n", day, count)
		}
		return err
	}
	progress := cli.StartProgress(command.ErrOrStderr(), "Deleting old games")
	deleted, err := prune.OldRooms(ctx, s, before)
	progress.Stop()
	fmt.Fprintf(out, "Deleted the games from before %s: %d.\n", day, deleted)
	return err
}
