package hall_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/protocol"
)

const fullDay = 24 * time.Hour

func slowly(create protocol.Create) protocol.Create {
	create.Settings = &protocol.Settings{Slow: new(true)}
	return create
}

// glance looks at a player's only unfinished room from the lobby, which does not wake it.
func (p *tab) glance() (yourTurn bool, left time.Duration) {
	p.Helper()
	lobby := p.resume(p.token)
	defer lobby.close()
	mine := lobby.do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms
	p.equal("rooms", len(mine), 1)
	return mine[0].YourTurn, time.Duration(mine[0].LeftMs) * time.Millisecond
}

func (p *tab) awaitedFor(want time.Duration) {
	p.Helper()
	yourTurn, left := p.glance()
	p.equal("awaited, and for how long", []any{yourTurn, left}, []any{true, want})
}

func TestASlowClockRunsUnwatchedButNotWhileTheHallIsDown(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.pair(slowly(dealt([]int{11, 12}, []int{21, 22})))
		bob.close()
		r.pass(time.Minute)
		r.equal("a stand-in", ann.room.Seats[1].StandIn, false)
		ann.close()

		r.pass(10*time.Hour - time.Minute)
		r.restartAfter(30 * fullDay)
		ann.awaitedFor(14 * time.Hour)
		r.pass(4 * time.Hour)
		r.equal("time left at the table", ann.timeLeft(), 10*time.Hour)
		r.pass(11 * time.Hour)

		bob.awaitedFor(23 * time.Hour)
		yourTurn, _ := ann.glance()
		r.equal("Ann's turn", yourTurn, false)
		r.equal("log", bob.another().story(), []string{"timeout"})
	})
}

func TestABotOfASlowGameMovesUnwatchedAfterARestart(t *testing.T) {
	inHall(t, func(r *rig) {
		ann := r.guest("Ann").host(slowly(dealt([]int{11, 12}, []int{21, 22})))
		ann.begin("")
		ann.move("draw")

		r.restartAfter(time.Hour)
		r.pass(time.Second)

		yourTurn, _ := ann.glance()
		r.equal("Ann's turn", yourTurn, true)
	})
}

func TestAPausedSlowGameLosesNoTime(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.pair(slowly(dealt([]int{11, 12}, []int{21, 22})))
		ann.wantPause(true)
		bob.wantPause(true)
		ann.wantPause(false)
		ann.close()
		bob.close()

		r.pass(fullDay + time.Hour)

		ann.awaitedFor(23 * time.Hour)
	})
}

func TestAbandonedRoomsAreClearedAwayAndTheirLogsStay(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.duel()
		ann.move("play 11")
		never := ann.do(protocol.Request{Create: &protocol.Create{Game: ann.room.Game}}).Room
		unfinished := func() (rooms int) {
			r.sql(`SELECT COUNT(*) FROM rooms WHERE status IN ('open', 'playing')`, &rooms)
			return rooms
		}

		r.restartAfter(60 * fullDay)
		r.pass(3*fullDay - time.Minute)
		r.equal("rooms", unfinished(), 2)
		r.pass(time.Minute)
		r.equal("rooms", unfinished(), 1)
		r.pass(11 * fullDay)
		r.equal("rooms", unfinished(), 0)

		bob = bob.another()
		r.equal("game", []any{bob.room.Closed, bob.story()}, []any{protocol.ClosedAbandoned, []string{"0: play 11"}})
		bob.refused(protocol.CodeRoomClosed, bob.moving("play 21"))
		r.equal("invitation", bob.watch(never).room.Closed, protocol.ClosedAbandoned)
	})
}

func TestARecordOfVersionOneGoesOnFromTheSameQuestion(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.duel()
		ann.move("ask")
		r.stop()
		r.sql(`UPDATE rooms SET record = json_set(
			json_remove(CAST(record AS TEXT), '$.dates', '$.awaited', '$.started', '$.seats[0].moves'), '$.version', 1)`)
		r.sql(`UPDATE room_plans SET due_at = 1`)
		r.start()
		r.pass(time.Hour)

		bob.another().move("yes")
	})
}

func TestASlowGameLosesNoTurnToANightWithAFullDisk(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.pair(slowly(dealt([]int{11, 12}, []int{21, 22})))
		ann.close()
		bob.close()
		r.pass(20 * time.Hour)

		tables := []string{"rooms", "room_plans", "hall_uptime"}
		for _, table := range tables {
			r.sql(`CREATE TRIGGER full_` + table + ` BEFORE UPDATE ON ` + table + ` BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
		}
		r.pass(10*time.Hour + time.Minute)
		for _, table := range tables {
			r.sql(`DROP TRIGGER full_` + table)
		}

		ann.awaitedFor(4 * time.Hour)
		r.equal("time left at the table", ann.timeLeft(), 4*time.Hour)
	})
}
