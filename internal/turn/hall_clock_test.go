package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func timeLeft(p *halltest.Tab) time.Duration {
	fresh := p.Another()
	defer fresh.Close()
	return time.Duration(fresh.Update.Clock.LeftMs) * time.Millisecond
}

func TestATimeoutPlaysTheDefaultAndIsLoggedWithItsDecision(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		late := ann.Moving("play 11")

		bob.ReceivesNothing(func() { r.Pass(testgame.TurnTime - time.Millisecond) })
		r.Pass(time.Millisecond)

		r.Equal("log", bob.EventTexts(), []string{"timeout"})
		r.Equal("clock", bob.Update.Clock, &protocol.Clock{LeftMs: 100_000, LimitMs: 100_000})
		ann.Refused(protocol.CodeStaleDecision, late)
		var decision int
		r.SQL(`SELECT decision FROM entries WHERE kind = 'timeout'`, &decision)
		r.Equal("decision", decision, late.Move.Decision)
	})
}

func TestATurnsClockStopsForAQuestion(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		r.Pass(40 * time.Second)
		ann.Move("ask")
		r.Equal("question", timeLeft(bob), testgame.QuestionTime)

		r.Pass(testgame.QuestionTime)

		r.Equal("kind", ann.Update.Decision.Kind, "turn")
		r.Equal("turn", timeLeft(ann), 60*time.Second)
	})
}

func TestAGameWaitsWhileNobodyIsThere(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		visitor := r.Guest("Cy").Watch(ann.Room.ID)
		r.Pass(10 * time.Second)
		ann.Close()
		r.Pass(10 * time.Second)
		bob.Close()

		r.Pass(10 * time.Minute)
		r.Equal("paused", []any{visitor.Room.Paused, visitor.Update.Clock == nil}, []any{true, true})

		r.Equal("time left", timeLeft(ann.Another()), 80*time.Second)
		r.Equal("paused", visitor.Room.Paused, false)
	})
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 9))
		r.Pass(45 * time.Second)

		r.RestartAfter(24 * time.Hour)
		ann = ann.Another()

		r.Equal("time left", timeLeft(ann), 55*time.Second)
		r.Pass(time.Second)
		ann.Move("step")
		r.Equal("playing time", ann.View().Elapsed, 46*time.Second)
	})
}

func TestARestartLeavesTimeToComeBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Duel()
		ann.Move("ask")
		r.Pass(testgame.QuestionTime - time.Second)

		r.RestartAfter(time.Minute)
		ann = ann.Another()
		r.Pass(29 * time.Second)

		r.Equal("kind", ann.Update.Decision.Kind, "question")
		r.Pass(time.Second)
		r.Equal("log", ann.EventTexts(), []string{"0: ask", "timeout"})
	})
}
