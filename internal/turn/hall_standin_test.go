package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestABotStandsInForSomeoneWhoIsGoneAndGivesTheSeatBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		bob.Close()
		r.Pass(29 * time.Second)
		r.Equal("a stand-in during a reload", ann.Room.Seats[1].StandIn, false)
		r.Pass(time.Second)
		r.Equal("what all see", visitor.Room.Seats[1], protocol.Seat{Player: bob.Player.ID, Name: "Bob", StandIn: true})

		ann.Move("ask")
		r.Pass(time.Second)
		r.Equal("a question out of turn", ann.EventTexts(), []string{"0: ask", "1: yes"})

		ann.Move("draw")
		bob = bob.Another()
		r.Pass(10 * time.Second)
		r.Equal("a stand-in", ann.Room.Seats[1].StandIn, false)
		bob.Move("play 21")
	})
}

func TestAStandInDoesNotPlayOnWhenNobodyIsLeft(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		bob.Close()
		r.Pass(time.Minute)
		ann.Move("draw")
		ann.Close()

		visitor.ReceivesNothing(func() { r.Pass(5 * time.Minute) })

		bob = bob.Another()
		r.Equal("name, seat and hand", []any{bob.Player.Name, *bob.Update.Seat, bob.View().Cards}, []any{"Bob", 1, []int{21, 22, 23}})
		r.Equal("a stand-in for Ann, who has had no time to return", bob.Room.Seats[0].StandIn, false)
	})
}

func TestNoBotStandsInForAnOpenTabOrAgainstTheSettings(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		bob.Another()
		bob.Close()
		cy, dee := r.Pair(protocol.Create{Settings: &protocol.Settings{StandIns: new(false), Shuffle: new(false)}})
		dee.Close()

		r.Pass(time.Minute)

		r.Equal("stand-ins", []bool{ann.Room.Seats[1].StandIn, cy.Room.Seats[1].StandIn}, []bool{false, false})
	})
}

func TestASpectatorIsCountedOnceAndSeesNoHand(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		second := visitor.Another()
		ann.Move("draw")

		r.Equal("spectators", ann.Room.Spectators, 1)
		r.Equal("seen", []any{visitor.EventTexts(), len(visitor.View().Cards), len(visitor.Update.Legal)}, []any{[]string{"0: draw"}, 0, 0})
		visitor.Close()
		second.Close()
		r.Equal("spectators", ann.Room.Spectators, 0)
	})
}

func TestSeatsAwaitedTogetherBothCountAndALateAnswerIsToldWhy(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Race(2, 2))
		annSteps, bobSteps := ann.Moving("step"), bob.Moving("step")

		ann.Send(annSteps)
		bob.Send(bobSteps)
		r.Settle()
		r.Equal("scores", ann.View().Scores, []int{1, 1})

		ann.Do(annSteps)
		bob.Refused(protocol.CodeGameOver, bobSteps)
	})
}
