package load_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/tools/load"
)

// underLoad fills two rooms for two seconds of the fake clock, which hold as much on any machine.
func underLoad(r *halltest.Rig, players int, game load.Game) (load.Report, error) {
	return load.Measure(r.Context(), load.Plan{Server: halltest.Origin, Dial: r.Dial, Rooms: 2, Players: players, Length: 2 * time.Second}, game)
}

func TestTheLoadToolsTurnBasedPlayersMakeOnlyLegalMoves(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		report, err := underLoad(r, 3, load.Turns("evolution", 100*time.Millisecond))
		if err != nil || report.Errors != 0 || report.Actions < 20 || report.Bytes < report.Messages {
			r.Errorf("%+v, %v", report, err)
		}
		if _, err := underLoad(r, 3, load.Turns("chess", 0)); !strings.Contains(fmt.Sprint(err), "unknown-game") {
			r.Errorf("an unknown game gave %v", err)
		}
	}, halltest.WithTheRealGames)
}

func TestTheLoadToolsFightersAreServedWithinTheBudgetOfBytes(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		report, err := underLoad(r, 16, arena.New().(load.PlayerSupplier).LoadPlayers().Fill)

		const bytesPerFrame = 1300 / 20
		if err != nil || report.Players != 32 || report.Errors != 0 || report.Actions < 32*7 || report.Bytes > report.Messages*bytesPerFrame {
			r.Errorf("%+v, %v", report, err)
		}
	}, halltest.WithTheRealGames)
}

func TestTheLoadToolPlaysATournamentToItsEnd(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		tournament := load.Tournament{Game: "evolution", Entrants: 5, Rounds: 2, Seats: 3, Think: 20 * time.Millisecond}
		report, err := tournament.Measure(r.Context(), load.Plan{Server: halltest.Origin, Dial: r.Dial})
		r.Must(err)
		points := 0
		for _, entrant := range report.Standings {
			points += entrant.Points
		}
		r.Equal("errors, entries and points", []any{report.FirstError, len(report.Standings), points}, []any{"", 5, 2 * (90 + 60)})
	}, halltest.WithTheRealGames)
}
