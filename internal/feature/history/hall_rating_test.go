package history_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func leaderboard(p *halltest.Tab) protocol.Leaderboard {
	p.Helper()
	return halltest.Get[protocol.Leaderboard](p, "/api/leaderboards/cards")
}

func TestFreshGuestsFeedNobodysRating(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := regulars(r, "Ann")[0]
		for i := range 4 {
			guest := r.Guest(fmt.Sprint("Guest ", i))
			halltest.WinRace(ann, guest, true, true)
			r.Equal("a win over a guest", outcome(ann), "1 new-rivals, 2 -73")
		}
		halltest.WinRace(r.Guest("Eve"), ann, true, true)
		r.Equal("a loss to one", outcome(ann), "1 +138, 2 new-rivals")

		quitter := r.Guest("Quitter")
		r.Pass(24 * time.Hour)
		for range 4 {
			startRated(halltest.Race(2, 9), ann, quitter)
			stepEach(ann, quitter)
			resign(quitter)
			r.Equal("the rating from an old guest who only resigns", leaderboard(ann).Provisional, (*protocol.Provisional)(nil))
		}
		r.Equal("leaders", leaderboard(ann).Leaders, []protocol.Leader{})
	})
}

func TestSomeoneWhoHasSignedInIsEstablishedAtOnce(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Device("Ann").SignIn("github", halltest.AnnAtProvider).Tab(), r.Guest("Bob")
		halltest.WinRace(bob, ann, true, true)
		r.Equal("outcome", outcome(bob), "1 +138, 2 new-rivals")
	}, halltest.WithProviders)
}

func TestANewClubOfGuestsHasALeaderboardOnItsFirstEvening(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		club := []*halltest.Tab{r.Guest("Ann"), r.Guest("Bob"), r.Guest("Cy"), r.Guest("Dee")}
		var listed []int
		for range 3 {
			r.Pass(25 * time.Minute)
			startRated(halltest.Race(4, 1), club...)
			club[0].Move("step")
			listed = append(listed, len(leaderboard(club[0]).Leaders))
		}
		r.Equal("players listed after each game", listed, []int{0, 0, 4})
	})
}

func TestTheLeaderboardTakesThreeRivalsAndOneRivalTenGamesADay(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob", "Cy", "Dee")
		ann, bob := people[0], people[1]
		for range 11 {
			r.Pass(time.Minute)
			halltest.WinRace(ann, bob, true, true)
		}
		r.Equal("the eleventh", outcome(ann), "1 same-rivals, 2 same-rivals")
		r.Pass(24 * time.Hour)
		halltest.WinRace(ann, bob, true, true)
		halltest.WinRace(ann, people[2], true, true)

		board := leaderboard(ann)
		own := board.Provisional
		r.Equal("leaders", board.Leaders, []protocol.Leader{})
		r.Equal("games, rivals and rivals needed", []int{own.Played, own.Rivals, own.RivalsNeeded}, []int{12, 2, 3})
		r.Equal("the profile", halltest.Get[protocol.Career](bob, "/api/players/"+ann.Player.ID).Games[0].Provisional, own)

		halltest.WinRace(ann, people[3], true, true)
		board = leaderboard(ann)
		r.Equal("leaders", board.Leaders, []protocol.Leader{*board.Own})
		r.Equal("own line", []any{board.Own.Played, board.Own.Merit > own.Rating, board.Provisional == nil}, []any{13, true, true})
	})
}
