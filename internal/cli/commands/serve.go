package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/feature/dev"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/datafolder"
	"github.com/playhall/playhall/internal/transport/gateway"
	"github.com/playhall/playhall/web"
)

func newServe(config hall.Config) *cobra.Command {
	addr := "127.0.0.1:8080"
	var domain *domainFlags
	var backupDays uint16
	command := &cobra.Command{
		Use:   "serve",
		Short: "Host a hall",
		Long: "Host a hall. Games are kept in the data folder, and go on after a restart.\n\n" +
			"Every flag is also an environment variable: --public-url is PLAYHALL_PUBLIC_URL.",
		Example: "  playhall serve                             # play on this machine\n" +
			"  playhall serve --addr :8080                # let friends on your network join\n" +
			"  playhall serve --domain play.example.org   # host it on the internet, with HTTPS",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := readEnvironment(command.Flags()); err != nil {
				return err
			}
			if config.Dev {
				if err := checkDevAddress(addr, domain.site.Domain); err != nil {
					return err
				}
			}
			if config.BotDelay == 0 {
				config.BotDelay = -1
			}
			config.BackupDays = cmp.Or(int(backupDays), -1)
			config.Log = cmp.Or(config.Log, slog.New(slog.NewTextHandler(command.ErrOrStderr(), nil)))
			slog.SetDefault(config.Log)
			config = withUsualParts(config)
			if domain.site.Domain == "" {
				return serve(command.Context(), addr, config, command.OutOrStdout())
			}
			if !command.Flags().Changed("addr") {
				addr = ":443"
			}
			return domain.serve(command.Context(), addr, config, command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.Var((*address)(&addr), "addr", "the `address` to listen on; :8080 takes players from other machines")
	flags.StringVar(&config.Name, "name", config.Name, "the hall's `name`, such as your club's, in place of playhall")
	flags.StringVar(&config.Data, "data", config.Data, "the `folder` to keep players and games in")
	flags.Uint16Var(&backupDays, "backup-days", uint16(max(0, cmp.Or(config.BackupDays, hall.DefaultBackupDays))),
		"for how many `days` to keep the daily backups in the data folder; 0 makes none")
	flags.StringVar(&config.Database, "database", config.Database, "the `URL` of a PostgreSQL database to keep them in instead")
	flags.StringVar(&config.NATS, "nats", config.NATS, "the `URL` of a NATS server, to be one of many nodes with the same --database")
	flags.StringVar(&config.PublicURL, "public-url", config.PublicURL, "the `URL` that players open, if the hall is behind a proxy")
	flags.BoolVar(&config.TrustLoopback, "trust-loopback", config.TrustLoopback, "lift the per-address limits for this machine, as for a load test")
	flags.DurationVar(&config.BotDelay, "bot-delay", max(0, cmp.Or(config.BotDelay, hall.DefaultBotDelay)), "the least time that a bot takes over a move")
	flags.Var((*address)(&config.SSH), "ssh", "an `address`, such as :2222, on which anyone may play the hall's terminal game with ssh")
	flags.BoolVar(&config.Dev, "dev", config.Dev, "for writing a game, on this machine only: reload its page on each edit, and play every seat at /dev")
	domain = newDomainFlags(flags)
	addHostingFlags(command, &config)
	addAccountsFlags(command, &config.Accounts)
	addNoticesFlags(command, &config.Notices)
	cli.CompleteFolders(command, "data")
	cli.CompleteFlag(command, "addr", "127.0.0.1:8080", ":8080")
	return command
}

// checkDevAddress comes before the listening, so that no other machine is ever let connect.
func checkDevAddress(addr, domain string) error {
	if domain != "" {
		return cli.BadUsage("--dev is for this machine alone, so it does not go with --domain")
	}
	if err := dev.CheckAddress(addr); err != nil {
		return cli.BadUsage("%w", err)
	}
	return nil
}

// withUsualParts adds what serve gives every hall: the web client, the socket for mod, and folders for games to cache in.
func withUsualParts(config hall.Config) hall.Config {
	if config.Pages == nil {
		config.Pages = web.Pages()
	}
	config.Commands = true
	for _, g := range config.Games {
		if caching, ok := g.(interface{ CacheIn(folder string) }); ok {
			caching.CacheIn(filepath.Join(config.Data, "cache", g.Info().Key))
		}
	}
	return config
}

func serve(ctx context.Context, addr string, config hall.Config, out io.Writer) error {
	listener, err := listen(addr, anotherPort)
	if err != nil {
		return err
	}
	defer listener.Close()
	h, err := openHall(ctx, config)
	if err != nil {
		return err
	}
	listening := listener.Addr().(*net.TCPAddr)
	urls := gateway.URLsOf(listening)
	announce(out, urls.Own, howFriendsJoin(listening, urls, config.PublicURL), config)
	return errors.Join(h.Serve(ctx, listener), h.Close())
}

func openHall(ctx context.Context, config hall.Config) (*hall.Hall, error) {
	h, err := hall.Open(ctx, config)
	if err != nil {
		return nil, adviseOnOpening(err)
	}
	// Migrating leaves 12 MB in pools, which would double the heap's first goal.
	// Emptying a pool takes two collections.
	runtime.GC()
	debug.FreeOSMemory()
	return h, nil
}

func adviseOnOpening(err error) error {
	_, ofConfig := errors.AsType[hall.ConfigError](err)
	_, ofFolder := errors.AsType[*datafolder.Error](err)
	switch {
	case ofConfig || errors.Is(err, store.ErrBadURL):
		return cli.BadUsage("%w", err)
	case errors.Is(err, store.ErrLocked) && !ofFolder:
		return fmt.Errorf("%w; stop that one, wait 10 seconds if its machine has crashed, or give every node --nats", err)
	case errors.Is(err, store.ErrNewer) && !ofFolder:
		return fmt.Errorf("%w; upgrade playhall", err)
	case errors.Is(err, store.ErrLocked):
		return fmt.Errorf("%w; stop that one, or choose another folder with --data", err)
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w; upgrade playhall, or choose another folder with --data", err)
	case errors.Is(err, datafolder.ErrCorrupt):
		return fmt.Errorf("%w; move the folder away, and use 'playhall restore' or begin a new hall", err)
	case errors.Is(err, datafolder.ErrOnNetwork):
		return fmt.Errorf("%w; move it to a local disk, or keep the hall in PostgreSQL with --database", err)
	case errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("%w; free some space there", err)
	case ofFolder && !errors.Is(err, datafolder.ErrUnwritable):
		return fmt.Errorf("%w; choose a folder that you can write to with --data", err)
	}
	return err
}
