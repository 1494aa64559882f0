package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestASlowClockRunsUnwatchedButNotWhileTheHallIsDown(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22})))
		bob.Close()
		r.Pass(time.Minute)
		r.Equal("a stand-in", ann.Room.Seats[1].StandIn, false)
		ann.Close()

		r.Pass(10*time.Hour - time.Minute)
		r.RestartAfter(30 * halltest.Day)
		ann.AwaitedFor(14 * time.Hour)
		r.Pass(4 * time.Hour)
		r.Equal("time left at the table", timeLeft(ann), 10*time.Hour)
		r.Pass(11 * time.Hour)

		bob.AwaitedFor(23 * time.Hour)
		yourTurn, _ := ann.TurnInLobby()
		r.Equal("Ann's turn", yourTurn, false)
		r.Equal("log", bob.Another().EventTexts(), []string{"timeout"})
	})
}

func TestABotOfASlowGameMovesUnwatchedAfterARestart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22})))
		ann.Begin("")
		ann.Move("draw")

		r.RestartAfter(time.Hour)
		r.Pass(time.Second)

		yourTurn, _ := ann.TurnInLobby()
		r.Equal("Ann's turn", yourTurn, true)
	})
}

func TestAPausedSlowGameLosesNoTime(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22})))
		ann.AskToPause(true)
		bob.AskToPause(true)
		ann.AskToPause(false)
		ann.Close()
		bob.Close()

		r.Pass(halltest.Day + time.Hour)

		ann.AwaitedFor(23 * time.Hour)
	})
}

func TestAbandonedRoomsAreClearedAwayAndTheirLogsStay(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")
		never := ann.Do(protocol.Request{Create: &protocol.Create{Game: ann.Room.Game}}).Room
		unfinished := func() (rooms int) {
			r.SQL(`SELECT COUNT(*) FROM rooms WHERE status IN ('open', 'playing')`, &rooms)
			return rooms
		}

		r.RestartAfter(60 * halltest.Day)
		r.Pass(3*halltest.Day - time.Minute)
		r.Equal("rooms", unfinished(), 2)
		r.Pass(time.Minute)
		r.Equal("rooms", unfinished(), 1)
		r.Pass(11 * halltest.Day)
		r.Equal("rooms", unfinished(), 0)

		bob = bob.Another()
		r.Equal("game", []any{bob.Room.Closed, bob.EventTexts()}, []any{protocol.ClosedAbandoned, []string{"0: play 11"}})
		bob.Refused(protocol.CodeRoomClosed, bob.Moving("play 21"))
		r.Equal("invitation", bob.Watch(never).Room.Closed, protocol.ClosedAbandoned)
	})
}

func TestASlowGameLosesNoTurnToANightWithAFullDisk(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.SlowGame(halltest.Dealt([]int{11, 12}, []int{21, 22})))
		ann.Close()
		bob.Close()
		r.Pass(20 * time.Hour)

		tables := []string{"rooms", "room_plans", "hall_uptime"}
		for _, table := range tables {
			r.SQL(`CREATE TRIGGER full_` + table + ` BEFORE UPDATE ON ` + table + ` BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
		}
		r.Pass(10*time.Hour + time.Minute)
		for _, table := range tables {
			r.SQL(`DROP TRIGGER full_` + table)
		}

		ann.AwaitedFor(4 * time.Hour)
		r.Equal("time left at the table", timeLeft(ann), 4*time.Hour)
	})
}
