package myrooms_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func listsOf(p *halltest.Tab) protocol.Reply {
	return p.Do(protocol.Request{MyRooms: &protocol.Empty{}})
}

// hinted fails unless an act has a tab told to read its lists again, and gives its only room.
func hinted(p *halltest.Tab, act func()) protocol.Listing {
	p.Helper()
	before := len(p.Frames)
	act()
	p.Equal("hinted", slices.Contains(p.Frames[before:], `{"listsChanged":{}}`), true)
	lists := listsOf(p)
	return append(lists.Rooms, lists.Results...)[0]
}

func TestTheLobbyLearnsAtOnceWhatARoomAwaitsFromAPlayer(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann").Host(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22}))), r.Guest("Bob")
		ann.Do(protocol.Request{Unwatch: ann.Here()})
		r.Equal("to start", hinted(ann, func() { bob.Join(ann.Room.ID) }).YourStart, true)
		ann.Watch(ann.Room.ID).Begin("")
		bob.Do(protocol.Request{Unwatch: bob.Here()})

		r.Equal("to move", hinted(bob, func() { ann.Move("play 11") }).YourTurn, true)
		r.Equal("to vote", hinted(bob, func() { ann.AskToPause(true) }).YourVote, true)
		r.Equal("Ann to vote", listsOf(ann).Rooms[0].YourVote, false)
		paused := hinted(bob, func() { bob.AskToPause(true) })
		r.Equal("paused, to move, to vote", []bool{paused.Paused, paused.YourTurn, paused.YourVote}, []bool{true, false, false})
	})
}

func TestAResultWaitsForWhoeverWasAwayUntilTheyHaveSeenIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		for _, see := range []func(*halltest.Tab){
			func(p *halltest.Tab) { p.Watch(p.Room.ID) },
			func(p *halltest.Tab) { p.Do(protocol.Request{SeeResult: p.Here()}) },
		} {
			ann, bob := r.Pair(halltest.Race(2, 1))
			bob.Do(protocol.Request{Unwatch: bob.Here()})
			result := hinted(bob, func() { ann.Move("step") })
			r.Equal("result", []any{result.Status, result.Rank}, []any{protocol.StatusFinished, 2})
			r.Equal("Ann's results", len(listsOf(ann).Results), 0)

			r.Pass(time.Hour)
			see(bob)
			r.Equal("Bob's results", len(listsOf(bob).Results), 0)
		}
	})
}

func TestTheListOfOwnRoomsSaysWhoHasNothingLeftToResign(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.SeatAll([]*halltest.Tab{ann, bob}, "puzzle", `{"size":"2x2","difficulty":"1"}`)
		done := func() (each []bool) {
			for _, p := range []*halltest.Tab{ann, bob} {
				each = append(each, p.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms[0].Done)
			}
			return each
		}

		ann.Move("ready")
		r.Equal("done, with one ready", done(), []bool{false, false})
		bob.Move("ready")

		// One step from the goal, the tile to slide is in the last cell.
		var view struct{ Racers []struct{ Tiles []int } }
		r.Must(json.Unmarshal(ann.Update.View, &view))
		ann.Move(strconv.Itoa(view.Racers[0].Tiles[3]))
		r.Equal("done, with one finished", done(), []bool{true, false})
		ann.Refused("already-finished", protocol.Request{Resign: ann.Here()})

		r.RestartAfter(time.Minute)
		ann, bob = r.Resume(ann.Token), r.Resume(bob.Token)
		r.Equal("done, after a restart", done(), []bool{true, false})
	}, halltest.WithTheRealGames)
}
