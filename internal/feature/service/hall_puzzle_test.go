package service_test

import (
	"encoding/json"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func callPuzzle(p *halltest.Tab, name string, args map[string]any, into any) {
	p.Helper()
	p.Equal("refusal", p.CallRoute(http.MethodPost, "/api/games/puzzle/"+name, args, into), protocol.Code(""))
}

// solveSmallest takes the blank round a 2x2 board until the tiles are in order.
func solveSmallest(p *halltest.Tab, taking time.Duration) {
	p.Helper()
	var dealt struct {
		ID    string
		Tiles []int
	}
	callPuzzle(p, "deal", map[string]any{"size": "2x2", "difficulty": "max"}, &dealt)
	var moves []int
	for tiles := dealt.Tiles; !slices.Equal(tiles, []int{1, 2, 3, 0}); {
		blank := slices.Index(tiles, 0)
		from := []int{1, 3, 0, 2}[blank]
		moves, tiles[blank], tiles[from] = append(moves, tiles[from]), tiles[from], 0
	}
	p.Pass(taking)
	callPuzzle(p, "finish", map[string]any{"attempt": dealt.ID, "moves": moves}, &struct{}{})
}

func TestAStruckTimeStaysOffTheLeaderboardUntilItIsPutBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, bob := r.Moderator(), r.Guest("Bob")
		shown := func() (times []int64) {
			var stats struct {
				Leaderboard struct{ Places []struct{ Ms int64 } }
			}
			callPuzzle(mod, "stats", map[string]any{"size": "2x2"}, &stats)
			for _, place := range stats.Leaderboard.Places {
				times = append(times, place.Ms/1000)
			}
			return times
		}
		solveSmallest(bob, 9*time.Second)
		solveSmallest(bob, time.Second)
		strike := webapi.Act{Action: webapi.ActionStrike, Player: bob.Player.ID, Game: "puzzle", List: "size/2x2", Text: ": a solver"}
		r.Equal("a player's strike", bob.TryAct(strike), protocol.CodeNotModerator)
		mod.Act(strike)
		r.Equal("the next best", shown(), []int64{9})

		var trail []webapi.AuditEntry
		mod.CallRoute(http.MethodGet, webapi.ModerationAuditPath, nil, &trail)
		done := trail[0].Act
		r.Equal("the entry", []any{done.Game, done.List, done.Score / 1000}, []any{"puzzle", "size/2x2", int64(1)})
		r.Equal("the same strike again", mod.TryAct(done), protocol.CodeNoSuchScore)
		for _, list := range []string{"size/3x3", "\x00", ""} {
			wrong := strike
			wrong.List = list
			r.Equal("a strike in another list", mod.TryAct(wrong), protocol.CodeNoSuchScore)
		}
		solveSmallest(bob, 5*time.Second)
		r.Equal("after a later solve", shown(), []int64{5})

		done.Action, done.Text = webapi.ActionUnstrike, ""
		mod.Act(done)
		r.Equal("put back", shown(), []int64{1})
		r.Equal("put back twice", mod.TryAct(done), protocol.CodeNothingToUndo)
		r.Equal("the trail", mod.AuditTrail(), []string{"Mod unstrike Bob", "Mod strike Bob: a solver"})
	}, halltest.WithTheRealGames)
}

func TestAPausedRaceSendsNobodyItsBoard(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.SeatAll([]*halltest.Tab{ann, bob}, "puzzle", `{"size":"3x3"}`)
		ann.Move("ready")
		bob.Move("ready")
		tilesSeen := func(tabs ...*halltest.Tab) (count int) {
			for _, p := range tabs {
				var view struct{ Racers []struct{ Tiles []int } }
				r.Must(json.Unmarshal(p.Update.View, &view))
				count += len(view.Racers[0].Tiles) + len(view.Racers[1].Tiles)
			}
			return count
		}
		running := string(ann.Update.View)

		ann.AskToPause(true)
		bob.AskToPause(true)
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		r.Equal("tiles in a pause", tilesSeen(ann, bob, visitor), 0)
		ann.AskToPause(false)
		bob.AskToPause(false)
		r.Equal("the view after it", string(ann.Update.View), running)
		r.Equal("a spectator's tiles", tilesSeen(visitor), 18)

		// The clock also stops while none of the racers is there.
		r.RestartAfter(time.Minute)
		visitor = r.Guest("Di").Watch(ann.Room.ID)
		r.Equal("tiles with the racers away", tilesSeen(visitor), 0)
		r.Equal("tiles with one back", tilesSeen(ann.Another(), visitor), 36)
	}, halltest.WithTheRealGames)
}

func TestAGuestsLookAtTheDailyBoardCountsOnceTheySignIn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, phone := r.Device("Ann").SignIn("discord", halltest.AnnAtProvider), r.Device("Visitor")
		minutesShown := func(d *halltest.Device) int64 {
			var daily struct{ Attempt struct{ ShownMs int64 } }
			d.Call(http.MethodPost, "/api/games/puzzle/open-daily", struct{}{}, &daily)
			return daily.Attempt.ShownMs / time.Minute.Milliseconds()
		}
		minutesShown(phone)
		r.Pass(5 * time.Minute)
		r.Equal("the account's own look", minutesShown(laptop), int64(0))
		phone.SignIn("discord", halltest.AnnAtProvider)
		r.Equal("with the guest's", minutesShown(laptop), int64(5))
	}, halltest.WithProviders, halltest.WithTheRealGames)
}
