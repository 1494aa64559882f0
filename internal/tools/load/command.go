package load

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/protocol"
)

const (
	maxLoadSeconds = 24 * 60 * 60
	maxChurn       = 60_000
)

type loadFlags struct {
	Plan
	// realtime is nil for a turn-based game.
	realtime Game

	game    string
	seconds float64
	think   time.Duration
	asJSON  bool

	entrants, rounds int
}

// NewCommand returns the load command. The games' keys are for its help.
func NewCommand(games Games, keys ...string) *cobra.Command {
	f := loadFlags{Plan: Plan{Visits: slices.Concat(lobbyVisits, games.Visits)}}
	command := &cobra.Command{
		Use:   "load",
		Short: "Fill a hall with made-up players and measure it",
		Long: "Fill a hall with made-up players over real sockets, and report what they received\n" +
			"and how long their moves waited. In a turn-based game they make random legal moves.\n" +
			"In Arena each turns and shoots twice a second, and in other real-time games they only\n" +
			"receive. Their guests and games stay in the hall's data folder, so use a hall that was\n" +
			"started for the purpose.",
		Example: "  playhall serve --data /tmp/load --trust-loopback   # in another terminal\n" +
			"  playhall load --rooms 20 --seconds 30\n" +
			"  playhall load --game " + cmp.Or(keys...) + " --rooms 100 --think 5s --reconnect --seconds 60   # restart the hall meanwhile\n" +
			"  playhall load --rooms 0 --lobby 500 --churn 120",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if f.game == "" {
				return cli.BadUsage("--game cannot be empty")
			}
			if players, known := games.players[f.game]; known && !command.Flags().Changed("players") {
				f.Players = players
			}
			f.realtime = games.Realtime[f.game]
			return f.run(command)
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.Server, "server", "http://127.0.0.1:8080", "the hall's `URL`")
	flags.StringVar(&f.game, "game", games.Default, "the key of the `game` to play")
	flags.IntVar(&f.Rooms, "rooms", 1, "the `number` of rooms")
	flags.IntVar(&f.Players, "players", usualPlayers, "the `number` of players in each room; the default gives way to what the game seats")
	flags.IntVar(&f.entrants, "tournament", 0, "play a Swiss tournament of this `number` of players to its end, at tables of --players, in place of --rooms")
	flags.IntVar(&f.rounds, "rounds", 4, "the `number` of rounds of a --tournament")
	flags.Float64Var(&f.seconds, "seconds", 10, "how many `seconds` to measure, after the joining")
	flags.DurationVar(&f.JoinWithin, "join-within", time.Minute, "how long the joining may take, after which those who have joined are measured")
	flags.DurationVar(&f.think, "think", 300*time.Millisecond, "the mean time that a player of a turn-based game takes over a move; "+tournamentThink.String()+" in a --tournament")
	flags.IntVar(&f.Watchers, "lobby", 0, "the `number` of further players who stay in the lobby")
	flags.Float64Var(&f.Churn, "churn", 0, "the `number` of visitors a minute, who chat, watch, make rooms, play any game and go")
	flags.BoolVar(&f.Reconnect, "reconnect", false, "come back after a lost link as the web client does, and report how long that took")
	flags.StringVar(&f.Metrics, "metrics", "", "the `URL` of the hall's --metrics, to report its CPU time, memory and goroutines")
	flags.DurationVar(&f.Settle, "settle", 0, "with --metrics, how long to wait after everybody has left before a last reading")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	cli.CompleteFlag(command, "game", keys...)
	return command
}

func (f *loadFlags) run(command *cobra.Command) error {
	switch {
	case f.Watchers < 0:
		return cli.BadUsage("--lobby cannot be negative")
	case f.Churn != 0 && !(f.Churn >= 1 && f.Churn <= maxChurn):
		return cli.BadUsage("--churn must be from 1 to %d", maxChurn)
	case f.Players < 1 || f.Rooms < 0 || f.Rooms == 0 && f.Watchers == 0 && f.Churn == 0:
		return cli.BadUsage("--rooms and --players must be at least 1, though --rooms may be 0 beside --lobby or --churn")
	case f.Settle < 0 || f.Settle > 0 && f.Metrics == "":
		return cli.BadUsage("--settle needs --metrics, and cannot be negative")
	case !(f.seconds > 0 && f.seconds <= maxLoadSeconds):
		return cli.BadUsage("--seconds must be above 0 and at most %d", maxLoadSeconds)
	case f.JoinWithin <= 0:
		return cli.BadUsage("--join-within must be above 0")
	case f.think < 0:
		return cli.BadUsage("--think cannot be negative")
	}
	if err := f.checkTournament(command.Flags().Changed); err != nil {
		return err
	}
	f.Server, f.Metrics = cli.HallURL(f.Server), cli.HallURL(f.Metrics)
	f.Length = time.Duration(f.seconds * float64(time.Second))
	f.Progress = command.ErrOrStderr()

	report, full, err := f.measure(command.Context())
	switch {
	case err != nil:
		return adviseOnLoad(err)
	case f.asJSON:
		err = json.NewEncoder(command.OutOrStdout()).Encode(full)
	default:
		_, err = io.WriteString(command.OutOrStdout(), full.text())
	}
	if err != nil {
		return err
	}
	if !report.Reached {
		return cli.CheckFailed("the load asked for was not reached: %d of %d players joined; "+
			"ask for fewer --rooms, or a longer --think or --join-within", report.Players, report.PlayersAsked)
	}
	if report.Errors == 0 {
		return command.Context().Err() // an interrupted run reports what it saw, but is no success
	}
	return cli.CheckFailed("%d errors, of which the first was: %s", report.Errors, report.FirstError)
}

func (f *loadFlags) checkTournament(given func(flag string) bool) error {
	switch {
	case !given("tournament") && given("rounds"):
		return cli.BadUsage("--rounds needs --tournament")
	case !given("tournament"):
		return nil
	case f.entrants < 2 || f.entrants > protocol.MaxTournamentPlayers:
		return cli.BadUsage("--tournament must be from 2 to %d", protocol.MaxTournamentPlayers)
	case f.rounds < 1 || f.rounds > protocol.MaxTournamentRounds:
		return cli.BadUsage("--rounds must be from 1 to %d", protocol.MaxTournamentRounds)
	case f.Players < 2 || f.Players > protocol.MaxTournamentSeats:
		return cli.BadUsage("--players must be from 2 to %d in a --tournament", protocol.MaxTournamentSeats)
	case f.realtime != nil:
		return cli.BadUsage("--tournament needs a turn-based --game")
	case given("rooms") || given("seconds"):
		return cli.BadUsage("--tournament makes its own rooms and plays to its end, so it takes neither --rooms nor --seconds")
	case !given("think"):
		f.think = tournamentThink
	}
	return nil
}

// measure also gives the report to print, which for a tournament has more.
func (f *loadFlags) measure(ctx context.Context) (Report, interface{ text() string }, error) {
	if f.entrants > 0 {
		report, err := Tournament{Game: f.game, Entrants: f.entrants, Rounds: f.rounds, Seats: f.Players, Think: f.think}.Measure(ctx, f.Plan)
		return report.Report, report, err
	}
	players := f.realtime
	if players == nil {
		players = Turns(f.game, f.think)
	}
	report, err := Measure(ctx, f.Plan, players)
	return report, report, err
}

func adviseOnLoad(err error) error {
	refusal, refused := errors.AsType[*protocol.Refusal](err)
	if !refused {
		return err
	}
	switch protocol.Code(refusal.Code) {
	case protocol.CodeTooFast, protocol.CodeTooManyConnections:
		return fmt.Errorf("%w; start the hall with --trust-loopback, and run this on its machine", err)
	case protocol.CodeBadSeatCount:
		return cli.BadUsage("--players must be from %s to %s for this game", refusal.Args["min"], refusal.Args["max"])
	case protocol.CodeUnknownGame:
		return cli.BadUsage("--game: the hall has no game %q", refusal.Args["game"])
	default:
		return err
	}
}
