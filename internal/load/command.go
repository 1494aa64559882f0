package load

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/protocol"
)

const maxLoadSeconds = 24 * 60 * 60

type loadFlags struct {
	Plan
	realtimeKey string
	realtime    Game

	game    string
	seconds float64
	think   time.Duration
	asJSON  bool
}

// NewCommand returns the load command. It plays one real-time game, which is its
// default, by the given key, and takes any other key for a turn-based game's.
func NewCommand(realtimeKey string, realtime Game) *cobra.Command {
	f := loadFlags{realtimeKey: realtimeKey, realtime: realtime}
	command := &cobra.Command{
		Use:   "load",
		Short: "Fill a hall with made-up players and measure it",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return f.run(command) },
	}
	flags := command.Flags()
	flags.StringVar(&f.Server, "server", "http://127.0.0.1:8080", "the hall's `URL`")
	flags.StringVar(&f.game, "game", realtimeKey, "the `game` to play: "+realtimeKey+", or a turn-based one")
	flags.IntVar(&f.Rooms, "rooms", 1, "the `number` of rooms")
	flags.IntVar(&f.Players, "players", 4, "the `number` of players in each room")
	flags.Float64Var(&f.seconds, "seconds", 10, "how many `seconds` to measure, once all have joined")
	flags.DurationVar(&f.think, "think", 300*time.Millisecond, "the mean time that a player of a turn-based game takes over a move")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	return command
}

func (f *loadFlags) run(command *cobra.Command) error {
	switch {
	case f.Rooms < 1 || f.Players < 1:
		return errors.New("--rooms and --players must be at least 1")
	case !(f.seconds > 0 && f.seconds <= maxLoadSeconds):
		return fmt.Errorf("--seconds must be above 0 and at most %d", maxLoadSeconds)
	case f.think < 0:
		return errors.New("--think cannot be negative")
	}
	f.Length = time.Duration(f.seconds * float64(time.Second))
	players := Turns(f.game, f.think)
	if f.game == f.realtimeKey {
		players = f.realtime
	}

	fmt.Fprintf(command.ErrOrStderr(), "Playing %s with %d players for %v…\n", f.game, f.Rooms*f.Players, f.Length)
	report, err := Measure(command.Context(), f.Plan, players)
	if err != nil {
		return adviseOnLoad(err)
	}
	if err := printLoad(command.OutOrStdout(), report, f.asJSON); err != nil || report.Errors == 0 {
		return err
	}
	return fmt.Errorf("%d errors, of which the first was: %s", report.Errors, report.FirstError)
}

func adviseOnLoad(err error) error {
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	if !refused {
		return err
	}
	switch protocol.Code(refusal.Code) {
	case protocol.CodeTooFast:
		return fmt.Errorf("%w; start the hall with --trust-loopback, and run this on its machine", err)
	case protocol.CodeBadSeatCount:
		return fmt.Errorf("--players must be from %s to %s for this game", refusal.Args["min"], refusal.Args["max"])
	case protocol.CodeUnknownGame:
		return fmt.Errorf("--game: the hall has no game %q", refusal.Args["game"])
	default:
		return err
	}
}

func printLoad(out io.Writer, r Report, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(out).Encode(r)
	}
	_, err := fmt.Fprintf(out, "players   %d\nmessages  %d\nbytes     %d (%.0f a player a second)\n"+
		"actions   %d (acknowledged in %.1f ms at the median, %.1f ms at p99)\nerrors    %d\n",
		r.Players, r.Messages, r.Bytes, r.BytesPerPlayerSecond, r.Actions, r.P50, r.P99, r.Errors)
	return err
}
