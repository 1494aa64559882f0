package prune_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/prune"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func count(r *halltest.Rig, table string) (rows int) {
	r.SQL(`SELECT COUNT(*) FROM `+table, &rows)
	return rows
}

func TestAClosedRoomLosesItsScenarioWithinTheHourAndAnUnplayedOneGoesInAMonth(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Dealt([]int{1}, []int{2}))
		closed := ann.Here()
		ann.Do(protocol.Request{CloseRoom: closed})
		r.Guest("Bob").Host(halltest.Dealt([]int{1}, []int{2}))
		r.Equal("scenarios", count(r, "room_scenarios"), 2)

		r.RestartAfter(0)
		r.Pass(time.Hour + time.Second)
		r.Equal("scenarios", count(r, "room_scenarios"), 1)
		r.Equal("status", ann.Another().Room.Status, protocol.StatusClosed)

		r.RestartAfter(365 * halltest.Day)
		r.Pass(2 * time.Hour)
		r.Equal("after the clock has jumped", count(r, "rooms"), 2)
		r.Pass(15 * halltest.Day)
		r.Guest("Cy").Refused(protocol.CodeNoSuchRoom, protocol.Request{Watch: closed})
	})
}

func TestARoomThatAModeratorClosedIsNotPruned(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, moderator := r.Guest("Ann").Host(halltest.Dealt([]int{1}, []int{2})), r.Moderator()
		moderator.Act(webapi.Act{Action: webapi.ActionCloseRoom, Room: ann.Room.ID})
		r.RestartAfter(0)
		r.Pass(31 * halltest.Day)
		_, err := prune.OldRooms(r.Context(), r.Hall.Store, time.Now())
		r.Must(err)

		r.Resume(moderator.Token).Act(webapi.Act{Action: webapi.ActionReopenRoom, Room: ann.Room.ID})

		back := ann.Another()
		back.Begin("")
		r.Equal("cards", back.View().Cards, []int{1})
	})
}

func TestARematchOutlivesTheScenarioAndAnEarlierOffer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Dealt([]int{1}, []int{2}))
		ann.Move("play 1")
		unplayed := bob.Do(protocol.Request{Rematch: bob.Here()}).Room
		bob.Do(protocol.Request{Leave: &protocol.InRoom{Room: unplayed}})
		r.RestartAfter(0)
		r.Pass(31 * halltest.Day)
		r.Equal("scenarios and rooms", []int{count(r, "room_scenarios"), count(r, "rooms")}, []int{0, 1})

		back := ann.Another()
		back.Watch(back.Do(protocol.Request{Rematch: back.Here()}).Room).Begin("")

		r.Equal("cards", back.View().Cards, []int{1})
	})
}

func TestPruningOldGamesKeepsRatingsAndTotalsAndListsNoDeadLink(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		running, _ := r.Duel()
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.WinRace(ann, bob, true, true)
		old := ann.Here()
		ann.Do(protocol.Request{Say: &protocol.Say{Room: old.Room, Text: "well played"}})
		r.Pass(time.Second)
		cutOff := time.Now()
		halltest.WinRace(ann, bob, true, true)
		s := r.Hall.Store
		profile := "/api/players/" + ann.Player.ID
		before := halltest.Get[protocol.Career](ann, profile).Games[0]

		deleted, err := prune.OldRooms(r.Context(), s, cutOff)
		r.Must(err)

		after := halltest.Get[protocol.Career](ann, profile).Games[0]
		// The chart of ratings is drawn from the games that are left.
		after.Ratings, before.Ratings = nil, nil
		r.Equal("standings", after, before)
		r.Equal("deleted, and played", []int{deleted, after.Played}, []int{1, 2})
		listed := halltest.Get[protocol.ResultsPage](ann, profile+"/results").Results
		r.Equal("listed", []any{len(listed), listed[0].Room}, []any{1, ann.Room.ID})
		r.Equal("its chat", count(r, "chat_lines"), 0)
		r.RestartAfter(0)
		bob.Another().Refused(protocol.CodeNoSuchRoom, protocol.Request{Rematch: old})
		running.Another().Move("play 11")
	})
}
