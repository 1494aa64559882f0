package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestAPauseByVoteStopsTheClockAndOutlastsARestart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		visitor.Refused(protocol.CodeNotSeated, protocol.Request{Pause: &protocol.Pause{Room: ann.Room.ID, Paused: true}})
		ann.AskToPause(true)
		r.Pass(20 * time.Second)
		r.Equal("a proposal", []bool{bob.Room.Seats[0].Voted, bob.Room.Paused}, []bool{true, false})

		bob.AskToPause(true)
		r.Pass(5 * time.Minute)
		r.RestartAfter(time.Hour)
		ann = ann.Another()
		r.Pass(5 * time.Minute)

		r.Equal("held, and a stand-in", []bool{ann.Room.Held, ann.Room.Seats[1].StandIn}, []bool{true, false})
		r.Equal("legal moves", ann.Update.Legal, []string{})
		ann.Refused(protocol.CodePaused, ann.Moving("play 11"))
		ann.AskToPause(false)
		bob.Another().AskToPause(false)
		r.Equal("time left", ann.Update.Clock.LeftMs, int64(80_000))
		ann.Move("play 11")
	})
}

func TestAProposalToPauseIsTurnedDownOrLapses(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.AskToPause(true)
		bob.AskToPause(false)
		r.Equal("after a no", ann.Room.Seats[0].Voted, false)
		ann.Refused(protocol.CodeTooFast, protocol.Request{Pause: &protocol.Pause{Room: ann.Room.ID, Paused: true}})

		r.Pass(time.Minute)
		ann.AskToPause(true)
		r.Pass(2 * time.Minute)
		r.Equal("after silence", []bool{ann.Room.Seats[0].Voted, ann.Room.Paused}, []bool{false, false})
	})
}

func TestNobodyCanKeepAGamePausedAgainstAnother(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.AskToPause(true)
		bob.AskToPause(true)

		bob.AskToPause(false)
		ann.AskToPause(true)
		r.Pass(2*time.Minute - time.Second)
		r.Equal("held", bob.Room.Held, true)
		r.Pass(time.Second)
		r.Equal("held", bob.Room.Held, false)
	})
}

func TestBotsHaveNoVoteAndStopForAPause(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Dealt([]int{1, 2}, []int{3, 4}))
		ann.Begin("")
		ann.Move("draw")

		ann.AskToPause(true)
		ann.ReceivesNothing(func() { r.Pass(time.Minute) })

		ann.AskToPause(false)
		r.Pass(time.Second)
		r.Equal("scores", ann.View().Scores, []int{0, 3})
	})
}

func TestAllAreToldWhoTurnedAPauseDown(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		want := func(p *halltest.Tab, paused bool) []bool {
			p.Do(protocol.Request{Pause: &protocol.Pause{Room: p.Room.ID, Paused: paused}})
			return []bool{ann.Room.Seats[0].Declined, ann.Room.Seats[1].Declined}
		}

		r.Equal("with no proposal", want(bob, false), []bool{false, false})
		want(ann, true)
		r.Equal("turned down", want(bob, false), []bool{false, true})
		r.Equal("under the next proposal", want(bob, true), []bool{false, false})
	})
}
