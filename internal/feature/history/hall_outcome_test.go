package history_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// regulars makes guests who are established, by an hour and two games each of the test game.
func regulars(r *halltest.Rig, names ...string) (tabs []*halltest.Tab) {
	for _, name := range names {
		p := r.Guest(name)
		for range 2 {
			p.Host(halltest.Race(2, 1)).Begin("")
			p.Move("step")
		}
		tabs = append(tabs, p)
	}
	r.Pass(time.Hour)
	return tabs
}

// startRated starts a rated game with the tabs in their order.
func startRated(create protocol.Create, tabs ...*halltest.Tab) {
	create.Settings.Rated = new(true)
	create.Game = cmp.Or(create.Game, testgame.Key)
	tabs[0].Watch(tabs[0].Do(protocol.Request{Create: &create}).Room)
	for _, p := range tabs[1:] {
		p.Join(tabs[0].Room.ID)
	}
	tabs[0].Begin("")
}

func resign(p *halltest.Tab) { p.Do(protocol.Request{Resign: p.Here()}) }

func stepEach(tabs ...*halltest.Tab) {
	for _, p := range tabs {
		p.Move("step")
	}
}

// outcome puts the tab's finished game into words, seat by seat, having checked that table and history agree.
func outcome(p *halltest.Tab) string {
	p.Helper()
	var words []string
	for seat, s := range halltest.Get[protocol.Replay](p, "/api/replays/"+p.Room.ID).Result.Seats {
		p.Equal("the table's standing", p.Update.Standings[seat], s.Standing)
		text := fmt.Sprint(s.Standing.Rank, " ", s.Standing.Absence, " ", s.Unrated)
		if s.Standing.Resigned {
			text += " resigned"
		}
		if s.Rating != nil {
			text += fmt.Sprintf(" %+d", s.Rating.After-s.Rating.Before)
		}
		words = append(words, strings.Join(strings.Fields(text), " "))
	}
	return strings.Join(words, ", ")
}

func TestSomeoneWhoDroppedBeatsAResignerEverywhere(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann, bob := people[0], people[1]
		startRated(halltest.Race(2, 1000), ann, bob)
		stepEach(ann, bob)
		ann.Close()
		r.Pass(40 * time.Second)
		r.Equal("the stand-in has made most of the moves", bob.View().Scores[0] > 3, true)
		ann = ann.Another()
		resign(bob)

		r.Equal("outcome", outcome(ann), "1 +138, 2 resigned -73")
		career := halltest.Get[protocol.Career](ann, "/api/players/"+ann.Player.ID).Games[0]
		r.Equal("all wins, and rated ones", []int{career.Wins, career.Provisional.Wins}, []int{3, 1})
	})
}

func TestAStandInsWinIsNotThePlayersAndResignersComeLastInTheirOrder(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob", "Cy", "Dee")
		ann, bob, cy, dee := people[0], people[1], people[2], people[3]
		startRated(halltest.Race(4, 6), people...)
		stepEach(ann, bob, cy, dee, cy)
		resign(cy)
		resign(dee)
		ann.Close()
		r.Pass(time.Minute)

		r.Equal("scores", bob.View().Scores, []int{6, 1, 2, 1})
		r.Equal("outcome", outcome(bob), "2 stand-in +81, 1 +120, 4 resigned -132, 3 resigned +17")
		r.Equal("Ann's wins, from before", halltest.Get[protocol.Career](bob, "/api/players/"+ann.Player.ID).Games[0].Wins, 2)
	})
}

func TestAShortDropCostsNoPlaceAndTiesStand(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann, bob := people[0], people[1]
		startRated(halltest.Race(2, 1000), ann, bob)
		for range 5 {
			stepEach(ann, bob)
		}
		ann.Close()
		r.Pass(32 * time.Second)
		ann = ann.Another()
		r.Equal("the stand-in has moved", ann.View().Scores[0] > 5, true)
		for bob.View().Scores[1] < bob.View().Scores[0] {
			bob.Move("step")
		}
		r.Pass(2 * time.Minute)

		r.Equal("outcome", outcome(ann), "1 +32, 1 +32")
	})
}

func TestAGameLeftInItsFirstRoundMovesNoRating(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob", "Cy")
		ann, bob, cy := people[0], people[1], people[2]
		startRated(halltest.Race(3, 2), people...)
		ann.Move("step")
		resign(cy)
		r.Equal("what those who play on are told", []any{ann.Room.Rated, ann.Room.Unrated}, []any{false, protocol.UnratedLeftEarly})
		stepEach(bob, ann)
		r.Equal("after a resignation", outcome(ann), "1 left-early, 2 left-early, 3 left-early resigned")

		startRated(halltest.Race(2, 9), ann, bob)
		bob.Close()
		r.Pass(32 * time.Second)
		r.RestartAfter(0)
		ann = ann.Another()
		for ann.Update.Standings == nil {
			ann.Move("step")
		}
		r.Equal("after a closed tab", outcome(ann), "1 left-early, 2 stand-in left-early")
	})
}

func TestComingBackAfterTheFirstRoundKeepsAGameRated(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann, bob := people[0], people[1]
		startRated(halltest.Race(2, 1000), ann, bob)
		bob.Close()
		ann.Move("step")
		r.Pass(35 * time.Second)
		resign(bob.Another())

		r.Equal("outcome", outcome(ann), "1 +138, 2 resigned -73")
	})
}

func TestASlowGameIsLeftByMissingItsFirstRoundAndNotByBeingAway(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		people := regulars(r, "Ann", "Bob")
		ann, bob := people[0], people[1]
		slow := halltest.Race(2, 9)
		slow.Settings.Slow = new(true)
		startRated(slow, ann, bob)
		bob.Move("step")
		bob.Close()
		r.Pass(time.Hour)
		ann.Move("step")
		resign(ann)
		r.Equal("away between moves", outcome(ann), "2 resigned -73, 1 +138")

		ann, bob = r.Resume(ann.Token), r.Resume(bob.Token)
		startRated(slow, ann, bob)
		bob.Close()
		ann.Move("step")
		r.Pass(25 * time.Hour)
		r.Equal("never there", outcome(ann), "1 left-early, 2 left-early")
	})
}

// slide makes moves in a race, far too few to solve it.
func slide(p *halltest.Tab, times int) {
	for range times {
		p.Move(p.Update.Legal[0])
	}
}

func TestARaceHasNoStandInAndALeaverCannotWinIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		begin := func() (ann, bob *halltest.Tab) {
			ann, bob = r.Guest("Ann"), r.Guest("Bob")
			startRated(protocol.Create{Game: "puzzle", Settings: &protocol.Settings{Shuffle: new(false)}}, ann, bob)
			ann.Move("ready")
			bob.Move("ready")
			slide(bob, 16)
			slide(ann, 2)
			ann.Close()
			r.Pass(time.Minute)
			return ann, bob
		}
		_, bob := begin()
		var view struct{ Racers []struct{ Moves int } }
		r.Must(json.Unmarshal(bob.Update.View, &view))
		r.Equal("stand-ins, and the leaver's moves", []any{bob.Room.StandIns, bob.Room.Seats[0].StandIn, view.Racers[0].Moves}, []any{false, false, 2})
		r.Pass(16 * time.Minute)
		r.Equal("when time runs out", outcome(bob), "2 left new-rivals, 1 new-rivals")

		_, bob = begin()
		resign(bob)
		r.Equal("when the other resigns", outcome(bob), "2 left all-left, 2 all-left resigned")

		ann, bob := begin()
		ann.Another()
		resign(bob)
		r.Equal("when the leaver is back", outcome(bob), "1 new-rivals, 2 new-rivals resigned")
	}, halltest.WithTheRealGames)
}

func TestADeletedWinnersSeatIsMarked(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, bob := r.Device("Ann"), r.Guest("Bob")
		halltest.WinRace(laptop.Tab(), bob, false, true)
		laptop.Call(http.MethodDelete, webapi.AccountPath, nil, nil)

		r.Equal("former players", []bool{bob.Room.Seats[0].Former, bob.Room.Seats[1].Former}, []bool{true, false})
		r.Equal("outcome", outcome(bob), "1, 2")
	})
}

func TestAFinisherWinsThoughEverybodyThenLeaves(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.SeatAll([]*halltest.Tab{ann, bob}, "puzzle", `{"size":"10x10","difficulty":"1"}`)
		ann.Move("ready")
		bob.Move("ready")
		var view struct{ Racers []struct{ Tiles []int } }
		r.Must(json.Unmarshal(ann.Update.View, &view))
		ann.Move(strconv.Itoa(view.Racers[0].Tiles[99]))
		ann.Close()
		bob.Close()
		// The others' five minutes are longer than an idle room stays in memory.
		r.Pass(5 * time.Minute)

		bySeatOfAnn := []string{"1, 2 left", "2 left, 1"} // seats are shuffled
		r.Equal("outcome", outcome(ann.Another()), bySeatOfAnn[*ann.Update.Seat])
	}, halltest.WithTheRealGames)
}

func TestEvolutionIsRatedFromItsSecondRound(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		for round, want := range map[int]string{1: "1 left-early, 2 left-early resigned", 2: "1 new-rivals, 2 new-rivals resigned"} {
			people := []*halltest.Tab{r.Guest("Ann"), r.Guest("Bob")}
			startRated(protocol.Create{Game: "evolution", Settings: &protocol.Settings{Seats: new(2), Shuffle: new(false)}}, people...)
			var view struct{ Round int }
			for moves := 0; moves < 2 || view.Round < round; moves++ {
				p := people[people[0].Update.Decision.Seats[0]]
				p.Move(p.Update.Legal[0])
				r.Must(json.Unmarshal(p.Update.View, &view))
			}
			resign(people[1])
			r.Equal(fmt.Sprint("a resignation in round ", view.Round), outcome(people[0]), want)
		}
	}, halltest.WithTheRealGames)
}
