package turn_test

import (
	"slices"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestFriendsAndABotPlayToTheFinalScore(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		jose := r.Guest("José").Host(halltest.Seats(3))
		alyona := r.Guest("Алёна").Join(jose.Room.ID)
		visitor := r.Guest("").Watch(jose.Room.ID)
		jose.Begin("")
		r.Equal("names", slices.Sorted(slices.Values(visitor.Names())), []string{"Bolt", "José", "Алёна"})
		r.Equal("spectators", visitor.Room.Spectators, 1)

		for range 4 * testgame.HandSize {
			for _, p := range []*halltest.Tab{jose, alyona} {
				if d := p.Update.Decision; d != nil && d.Seats[0] == *p.Update.Seat {
					p.Move(p.Update.Legal[0])
				}
			}
			r.Pass(3 * time.Second)
		}

		r.Equal("status", visitor.Room.Status, protocol.StatusFinished)
		r.Equal("spectator's cards", visitor.View().Cards, []int{})
		r.Equal("standings", len(jose.Update.Standings), 3)
		for seat, score := range visitor.View().Scores {
			r.Equal("score", alyona.Update.Standings[seat].Score, score)
		}
	})
}

func TestOnlyTheHostArrangesARoom(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(3))
		id := ann.Room.ID
		bob := r.Guest("Bob").Join(id)
		requests := []protocol.Request{
			{AddBot: &protocol.AddBot{Room: id}},
			{RemoveBot: &protocol.RemoveBot{Room: id, Seat: 2}},
			{Configure: &protocol.Configure{Room: id, Settings: protocol.Settings{Slow: new(true)}}},
			{Start: &protocol.Start{Room: id}},
		}
		for _, request := range requests {
			ann.ReceivesNothing(func() { bob.Refused(protocol.CodeNotHost, request) })
			ann.Do(request)
		}
		for _, request := range requests {
			ann.Refused(protocol.CodeAlreadyStarted, request)
		}
		r.Guest("Late").Refused(protocol.CodeAlreadyStarted, protocol.Request{Sit: &protocol.Sit{Room: id}})
		bob.Refused(protocol.CodeAlreadyStarted, protocol.Request{Leave: bob.Here()})
	})
}

func TestSeatsAreTakenChangedAndRefused(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(3))
		id := ann.Room.ID
		bob := r.Guest("Bob").Join(id)
		sit := func(seat int) protocol.Request { return protocol.Request{Sit: &protocol.Sit{Room: id, Seat: &seat}} }

		bob.Refused(protocol.CodeSeatTaken, sit(0))
		bob.Refused(protocol.CodeNoSuchSeat, sit(3))
		bob.Refused(protocol.CodeNoSuchSeat, sit(-1))
		bob.Do(sit(2))
		bob.Do(sit(2))
		r.Equal("names", ann.Names(), []string{"Ann", "", "Bob"})

		ann.Refused(protocol.CodeUnknownBot, protocol.Request{AddBot: &protocol.AddBot{Room: id, Bot: "deep"}})
		ann.Refused(protocol.CodeNotABot, protocol.Request{RemoveBot: &protocol.RemoveBot{Room: id, Seat: 2}})
		ann.Refused(protocol.CodeNoSuchSeat, protocol.Request{RemoveBot: &protocol.RemoveBot{Room: id, Seat: 9}})
		ann.Do(protocol.Request{AddBot: &protocol.AddBot{Room: id}})
		r.Guest("Cy").Refused(protocol.CodeRoomFull, protocol.Request{Sit: &protocol.Sit{Room: id}})
	})
}

func TestFewerSeatsNeverUnseatAPerson(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(4))
		id := ann.Room.ID
		configure := func(settings protocol.Settings) protocol.Request {
			return protocol.Request{Configure: &protocol.Configure{Room: id, Settings: settings}}
		}
		ann.Do(protocol.Request{AddBot: &protocol.AddBot{Room: id}})
		r.Guest("Bob").Join(id)
		r.Guest("Cy").Join(id)

		ann.Refused(protocol.CodeSeatsInUse, configure(protocol.Settings{Seats: new(2)}))
		ann.Refused(protocol.CodeBadSeatCount, configure(protocol.Settings{Seats: new(5)}))
		ann.Refused("bad-options", configure(protocol.Settings{Seats: new(3), Options: []byte(`7`), Listed: new(false)}))
		r.Equal("names", ann.Another().Names(), []string{"Ann", "Bolt", "Bob", "Cy"})
		r.Equal("listed", ann.Room.Listed, true)

		ann.Do(configure(protocol.Settings{Seats: new(3), Options: []byte(`{"race": 5}`)}))
		r.Equal("names", ann.Names(), []string{"Ann", "Bob", "Cy"})
		r.Equal("options", string(ann.Room.Options), `{"race":5}`)
	})
}

func TestSeatsAreDealtAtRandomByDefault(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		for range 16 {
			ann.Host(halltest.Seats(4)).Begin("")
			if *ann.Update.Seat != 0 {
				return
			}
			ann.Do(protocol.Request{Unwatch: ann.Here()})
		}
		r.Fatal("the host sat first in 16 games of 16")
	})
}

func TestTheRoomPassesOnWhenItsHostLeavesAndClosesWithTheLast(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(3))
		bob := r.Guest("Bob").Join(ann.Room.ID)

		ann.Do(protocol.Request{Leave: ann.Here()})
		r.Equal("host", bob.Room.Host, bob.Player.ID)

		bob.Do(protocol.Request{Leave: bob.Here()})
		r.Equal("status", ann.Room.Status, protocol.StatusClosed)
		ann.Refused(protocol.CodeRoomClosed, protocol.Request{Sit: &protocol.Sit{Room: ann.Room.ID}})
	})
}

func TestAHostWhoClosedThePageLosesTheRoomAfterAWhile(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(2))
		bob := r.Guest("Bob").Join(ann.Room.ID)
		ann.Close()

		r.Pass(50 * time.Second)
		r.Equal("host", bob.Room.Host, ann.Player.ID)
		r.Pass(10 * time.Second)
		r.Equal("host", bob.Room.Host, bob.Player.ID)
	})
}

func TestTwoTabsShareOneSeat(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		second := ann.Another()
		late := second.Moving("play 12")

		ann.Move("play 11")
		second.Refused(protocol.CodeStaleDecision, late)
		r.Equal("cards", second.View().Cards, []int{12, 13})

		bob.ReceivesNothing(ann.Close)
		second.Close()
		r.Equal("online", bob.Room.Seats[0].Online, false)
	})
}

func TestTheWholeTableIsOfferedOneRematch(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Dealt([]int{1}, []int{2}, []int{3}))
		rematch := protocol.Request{Rematch: ann.Here()}
		ann.Refused(protocol.CodeNotFinished, rematch)
		ann.Move("play 1")
		cy := r.Guest("Cy").Watch(ann.Room.ID)
		cy.Refused(protocol.CodeNotSeated, rematch)

		next := bob.Do(rematch).Room
		r.Equal("offer", ann.Room.Rematch, next)
		r.Equal("a spectator's offer", cy.Room.Rematch, "")
		r.Equal("room", ann.Do(rematch).Room, next)

		r.Equal("names", bob.Watch(next).Names(), []string{"Ann", "Bob", "Bolt"})
		bob.Begin("")
		r.Equal("cards", bob.View().Cards, []int{2})
	})
}

func TestARematchThatWasAbandonedIsOfferedAnew(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Dealt([]int{1}, []int{2}))
		ann.Move("play 1")
		first := bob.Do(protocol.Request{Rematch: bob.Here()}).Room
		bob.Do(protocol.Request{Leave: &protocol.InRoom{Room: first}})

		second := ann.Do(protocol.Request{Rematch: ann.Here()}).Room

		r.Equal("offer", bob.Room.Rematch, second)
		r.Equal("status", ann.Watch(second).Room.Status, protocol.StatusOpen)
	})
}

func TestARepeatedCreateMakesOneRoom(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		create := protocol.Request{ID: "once", Create: &protocol.Create{Game: testgame.Key}}
		room := ann.Do(create).Room

		r.RestartAfter(0)
		ann = r.Resume(ann.Token)

		r.Equal("room", ann.Do(create).Room, room)
		r.Equal("rooms", len(ann.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms), 1)
	})
}

func TestAScenarioFixesSeatsAndOptions(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		ann.Refused("bad-scenario", protocol.Request{Create: &protocol.Create{Game: testgame.Key, Scenario: "?"}})
		ann.Host(halltest.Dealt([]int{1}, []int{2}, []int{3}))
		ann.Refused(protocol.CodeFixedByScenario,
			protocol.Request{Configure: &protocol.Configure{Room: ann.Room.ID, Settings: protocol.Settings{Seats: new(2)}}})
		r.Equal("names", ann.Names(), []string{"Ann", "", ""})
	})
}
