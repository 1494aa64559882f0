package simulate

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/cli"
)

// Flags are those that every simulate command has.
type Flags struct {
	Games, Players int
	Seed           uint64

	bots        botList
	saveIn      string
	moveTimeout time.Duration
	asJSON      bool
}

// Add gives a command the flags, with f.Players as that flag's default.
func (f *Flags) Add(command *cobra.Command, bots []string) {
	flags := command.Flags()
	flags.IntVar(&f.Games, "games", 1000, "how many games to play")
	flags.IntVar(&f.Players, "players", f.Players, "seats at each table")
	flags.Var(&f.bots, "bots", "the `names` of those who fill the seats, the last repeating: "+strings.Join(bots, ", ")+", or exec:COMMAND for a program")
	flags.Uint64Var(&f.Seed, "seed", 1, "the same seed plays the same games")
	flags.StringVar(&f.saveIn, "save", "", "write each game to a file in this new `folder`")
	flags.DurationVar(&f.moveTimeout, "move-timeout", 10*time.Second, "how long a program may take over a move")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	cli.CompleteFlag(command, "bots", bots...)
	cli.CompleteFolders(command, "save")
}

// botList splits at commas alone, where pflag's own list would fail on the quotes in a command.
type botList []string

func (l *botList) Type() string { return "stringSlice" }

func (l *botList) String() string { return strings.Join(l.names(), ",") }

func (l *botList) Set(text string) error {
	for name := range strings.SplitSeq(text, ",") {
		*l = append(*l, strings.TrimSpace(name))
	}
	return nil
}

func (l *botList) names() []string {
	if len(*l) == 0 {
		return []string{randomBot{}.Name()}
	}
	return *l
}

// Bots gives the names that were asked for, as the known ones are spelt. It checks the other flags too.
func (f *Flags) Bots(known []string, seats int) ([]string, error) {
	names := slices.Clone(f.bots.names())
	switch {
	case f.Games < 1:
		return nil, cli.BadUsage("--games must be at least 1, not %d", f.Games)
	case f.moveTimeout <= 0:
		return nil, cli.BadUsage("--move-timeout must be above 0")
	case len(names) > seats:
		return nil, cli.BadUsage("--bots names %d bots, but --players gives %d seats", len(names), seats)
	}
	for i, name := range names {
		if at := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, name) }); at >= 0 {
			names[i] = known[at]
		} else if !strings.HasPrefix(name, programPrefix) {
			return nil, cli.BadUsage("--bots: there is no bot %q; choose from %s, or exec:COMMAND", name, strings.Join(known, ", "))
		}
	}
	return names, nil
}

// NeedsKit says whether the flags ask for what only RunOnKit does.
func (f *Flags) NeedsKit() bool {
	return f.saveIn != "" || slices.ContainsFunc(f.bots, func(name string) bool { return strings.HasPrefix(name, programPrefix) })
}

// RunOnKit plays a game through the kit's interfaces, with options that it has accepted, and prints the report.
func (f *Flags) RunOnKit(command *cobra.Command, g game.Game, options json.RawMessage, offered []game.Bot) error {
	names, err := f.Bots(namesOf(offered), f.Players)
	if err != nil {
		return err
	}
	table := &kitTable{game: g, options: options, seats: f.Players, seed: f.Seed, saveIn: f.saveIn}
	if f.saveIn != "" {
		if err := makeEmptyFolder(f.saveIn); err != nil {
			return err
		}
	}
	for _, name := range names {
		if !slices.Contains(namesOf(offered), name) {
			p, err := f.startProgram(command, name)
			if err != nil {
				return err
			}
			defer p.stop()
			offered, table.programs = append(slices.Clip(offered), p), append(table.programs, p)
		}
		table.bots = append(table.bots, offered[slices.Index(namesOf(offered), name)])
	}
	series := Series{Games: f.Games, Bots: names, NewTable: func() Table { return table.play }, Sequential: len(table.programs) > 0}
	report := play(command, series)
	for _, p := range table.programs {
		report.Bots[p.name] = newRecord(report.Wins[p.name], report.Games, Effort{report.Bots[p.name].Moves, p.stop()})
	}
	return f.finish(command, report)
}

func (f *Flags) startProgram(command *cobra.Command, name string) (*program, error) {
	// Windows has backslashes in its paths, so there they escape nothing.
	args, err := shlex.Split(filepath.ToSlash(strings.TrimPrefix(name, programPrefix)), true)
	if err != nil || len(args) == 0 {
		return nil, cli.BadUsage("--bots: %q needs a command after exec:, with its quotes closed and no comma", name)
	}
	p := &program{name: name, args: args, stderr: command.ErrOrStderr(), moveTimeout: f.moveTimeout}
	if err := p.start(command.Context()); err != nil {
		return nil, fmt.Errorf("the bot %q does not start: %w", name, err)
	}
	return p, nil
}

// Run plays a series and prints the report.
func (f *Flags) Run(command *cobra.Command, series Series) error {
	return f.finish(command, play(command, series))
}

func play(command *cobra.Command, series Series) Report {
	progress := cli.StartProgress(command.ErrOrStderr(), "Playing "+cli.Counted(series.Games, "game"))
	defer progress.Stop()
	series.Progress = func(done int) { progress.Set(done, series.Games) }
	return series.Run(command.Context())
}

func (f *Flags) finish(command *cobra.Command, report Report) (err error) {
	if f.asJSON {
		err = json.NewEncoder(command.OutOrStdout()).Encode(report)
	} else {
		report.print(command.OutOrStdout())
	}
	switch {
	case report.Failures > 0:
		return cli.CheckFailed("%d of %s failed", report.Failures, cli.Counted(report.Games, "game"))
	case report.Games < f.Games:
		return fmt.Errorf("stopped after %d of %d games", report.Games, f.Games)
	}
	return err
}

func namesOf(bots []game.Bot) (names []string) {
	for _, bot := range bots {
		names = append(names, bot.Name())
	}
	return names
}
