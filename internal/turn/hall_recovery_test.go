package turn_test

import (
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestAGameGoesOnFromTheSameQuestionAfterARestart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("draw")
		bob.Move("ask")

		r.RestartAfter(time.Hour)

		r.Equal("bye", ann.Bye, string(protocol.CodeShuttingDown))
		back := ann.Another()
		r.Equal("player", back.Player, ann.Player)
		r.Equal("view", back.View(), ann.View())
		r.Equal("decision", back.Update.Decision, ann.Update.Decision)
		r.Equal("log", back.Events, ann.Events)
		back.Move("yes")
	})
}

func TestWhileTheStoreFailsPlayersAreToldAndTheGameWaits(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		r.SQL(`CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
		move := ann.Moving("play 11")

		ann.Refused(protocol.CodeStoreUnavailable, move)
		r.Equal("trouble", bob.Room.Trouble, protocol.CodeStoreUnavailable.Refuse())
		bob.ReceivesNothing(func() { r.Pass(testgame.TurnTime + time.Second) })
		r.Equal("lines logged", strings.Count(r.Logged.String(), "the disk is full"), 1)

		r.SQL(`DROP TRIGGER full`)
		r.Pass(2 * time.Second)
		r.Equal("trouble", bob.Room.Trouble == nil, true)
		r.Equal("scores", bob.View().Scores, []int{0, 0})
		ann.Do(move)
		r.Equal("log", bob.EventTexts(), []string{"0: play 11"})
	})
}

func TestARoomThatCannotBeReadIsSetAsideAndTheRestLoad(t *testing.T) {
	for name, damage := range map[string]string{
		"damaged state":  `UPDATE entries SET state = x'0200000000ff' WHERE seq = 1`,
		"missing entry":  `DELETE FROM entries WHERE seq = 0 AND room_id IN (SELECT room_id FROM entries WHERE seq = 1)`,
		"damaged events": `UPDATE entries SET events = '{' WHERE seq = 1`,
		"newer record":   `UPDATE rooms SET record = '{"version":99}' WHERE id IN (SELECT room_id FROM entries WHERE seq = 1)`,
		"unknown game":   `UPDATE rooms SET game = 'gone' WHERE id IN (SELECT room_id FROM entries WHERE seq = 1)`,
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				ann, _ := r.Duel()
				ann.Move("play 11")
				other, _ := r.Duel()
				r.Stop()
				r.SQL(damage)
				r.Start()

				r.Resume(ann.Token).Refused(protocol.CodeRoomSetAside, protocol.Request{Watch: ann.Here()})
				other.Another().Move("play 12")
			})
		})
	}
}

func TestARoomThatKeepsPanickingIsSetAsideWithItsLogIntact(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")

		ann.Refused(protocol.CodeInternal, ann.Moving("break views"))
		r.Equal("log after a restart of the room", bob.EventTexts(), []string{"0: play 11"})
		ann.Refused(protocol.CodeInternal, ann.Moving("break views"))
		ann.Refused(protocol.CodeRoomSetAside, ann.Moving("break views"))
		r.Equal("trouble", bob.Room.Trouble, protocol.CodeRoomSetAside.Refuse())
		bob.Refused(protocol.CodeRoomSetAside, bob.Moving("play 21"))

		r.RestartAfter(0)
		bob.Another().Move("play 21")
	})
}

func TestAnIdleRoomIsUnloadedAndLoadsAgain(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")
		ann.Close()
		bob.Close()
		r.Pass(3 * time.Minute)
		// Only a room that has left memory can show this.
		r.SQL(`UPDATE rooms SET record = replace(CAST(record AS TEXT), '"Ann"', '"Stored"')`)

		back := bob.Another()

		r.Equal("names", back.Names(), []string{"Stored", "Bob"})
		r.Equal("log", back.Events, bob.Events)
	})
}
