package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestARefusedMoveChangesNothing(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		stranger := r.Guest("Cy").Watch(ann.Room.ID)
		stale := ann.Moving("play 11")
		stale.Move.Decision--

		ann.ReceivesNothing(func() {
			bob.Refused("not-legal", bob.Moving("play 21"))
			stranger.Refused(protocol.CodeNotSeated, stranger.Moving("play 11"))
			stranger.Refused(protocol.CodeNotSeated, protocol.Request{Resign: stranger.Here()})
		})
		bob.ReceivesNothing(func() {
			ann.Refused("not-legal", ann.Moving("play 21"))
			ann.Refused(protocol.CodeStaleDecision, stale)
			ann.Refused(protocol.CodeInternal, ann.Moving("boom"))
		})

		ann.Move("play 11")
		r.Equal("scores", bob.View().Scores, []int{11, 0})
	})
}

func TestExplainSaysWhyAndMovesNothing(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		bob.ReceivesNothing(func() {
			ann.Do(protocol.Request{Explain: ann.Moving("play 11").Move})
			why := ann.Ask(protocol.Request{Explain: ann.Moving("play 9").Move}).Refusal
			r.Equal("reason", why.Error(), `not-legal move="play 9"`)
		})
		r.Equal("cards", ann.Another().View().Cards, []int{11, 12, 13})
	})
}

func TestARepeatedMoveAppliesOnce(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 2))
		step := ann.Moving("step")
		step.ID = "first"

		ann.Do(step)
		ann.Do(step)
		ann.Another().Do(step)
		r.RestartAfter(time.Hour)
		ann = ann.Another()
		ann.Do(step)
		r.Equal("scores", ann.View().Scores, []int{1, 0})

		step.ID = "last"
		ann.Do(step)
		ann.Do(step)
		ann.Refused(protocol.CodeGameOver, ann.Moving("step"))
	})
}

func TestAnIDUsedAgainForAnotherMoveIsNotARepeat(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		for _, move := range []string{"mark", "play 11"} {
			request := ann.Moving(move)
			request.ID = "1"
			ann.Do(request)
		}
		r.Equal("log", ann.EventTexts(), []string{"0: mark", "0: play 11"})
	})
}

func TestRacersSendSixtyMovesASecondWithoutWaiting(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Race(2, 1000))
		step := ann.Moving("step")
		const seconds, perSecond = 5, 60
		for range seconds {
			for range perSecond {
				ann.Send(step)
				bob.Send(step)
			}
			r.Pass(time.Second)
		}

		r.Equal("scores", bob.View().Scores, []int{seconds * perSecond, seconds * perSecond})
		r.Equal("log", len(bob.Events), 1+2*seconds*perSecond)
		recent := bob.Another().Events
		r.Equal("recent log", recent, bob.Events[len(bob.Events)-200:])
	})
}

func TestPipelinedMovesApplyInOrder(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		mark, play := ann.Moving("mark"), ann.Moving("play 11")
		for range 100 {
			ann.Send(mark)
		}
		ann.Send(play)
		ann.Send(mark)
		r.Pass(0)

		r.Equal("marks", ann.View().Marks, 100)
		r.Equal("last reply", halltest.CodeOf(ann.Replies[len(ann.Replies)-1]), protocol.CodeStaleDecision)
	})
}

func TestResigningOneOfTwoSeatsEndsTheGame(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Do(protocol.Request{Resign: ann.Here()})
		ann.Do(protocol.Request{Resign: ann.Here()})
		r.Equal("standings", bob.Update.Standings, []protocol.Standing{{Rank: 2, Resigned: true}, {Rank: 1}})
		r.Equal("log", bob.EventTexts(), []string{"0: resign"})
	})
}

func TestPlayGoesOnWithoutASeatThatResigned(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Dealt([]int{1, 1}, []int{2, 2}, []int{3, 3}))
		ann.Do(protocol.Request{Resign: ann.Here()})

		r.Equal("awaited", bob.Update.Decision.Seats, []int{1})
		r.Equal("seat", bob.Room.Seats[0], protocol.Seat{Player: ann.Player.ID, Name: "Ann", Online: true, Resigned: true})
		r.Equal("host", bob.Room.Host, bob.Player.ID)
		r.Equal("moves", ann.Update.Legal, []string{})
		ann.Refused(protocol.CodeResigned, ann.Moving("mark"))
		r.Equal("rooms", ann.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms, []protocol.Listing{})
	})
}
