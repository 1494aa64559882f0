package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

const hour = 3600

// paced gives a room a pace. Without one, Ann and Bob have three cards each.
func paced(pace protocol.Pace, create ...protocol.Create) protocol.Create {
	c := append(create, halltest.Dealt([]int{11, 12, 13}, []int{21, 22, 23}))[0]
	if c.Settings == nil {
		c.Settings = &protocol.Settings{}
	}
	c.Settings.Pace = &pace
	return c
}

func banks(p *halltest.Tab) (left []time.Duration) {
	fresh := p.Another()
	defer fresh.Close()
	for _, ms := range fresh.Update.Banks {
		left = append(left, time.Duration(ms)*time.Millisecond)
	}
	return left
}

func configuring(p *halltest.Tab, settings protocol.Settings) protocol.Request {
	return protocol.Request{Configure: &protocol.Configure{Room: p.Room.ID, Settings: settings}}
}

func TestABankPaysForThinkingAndForAnUndoButNotForAPauseOrARestart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(paced(protocol.Pace{BankSeconds: 600, IncrementSeconds: 5}))
		has := func(what string, ofAnn, ofBob int) {
			r.Helper()
			r.Equal(what, banks(bob), []time.Duration{time.Duration(ofAnn) * time.Second, time.Duration(ofBob) * time.Second})
		}
		r.Pass(200 * time.Second)
		ann.Move("mark")
		has("after a secret move", 400, 600)
		ann.Move("play 11")
		r.Pass(20 * time.Second)
		has("after a move", 405, 580)
		ann.Do(ann.Undoing())
		has("after an undo", 380, 600)

		ann.AskToPause(true)
		bob.AskToPause(true)
		r.Pass(time.Hour)
		ann.AskToPause(false)
		bob.AskToPause(false)
		r.Pass(10 * time.Second)
		r.RestartAfter(time.Hour)
		ann, bob = ann.Another(), bob.Another()
		has("after a pause and a restart", 370, 600)

		r.Pass(370*time.Second - time.Millisecond)
		r.Equal("status", bob.Room.Status, protocol.StatusPlaying)
		r.Pass(time.Millisecond)
		r.Equal("standings", bob.Update.Standings, []protocol.Standing{
			{Rank: 2, Resigned: true, Absence: protocol.AbsenceOutOfTime}, {Rank: 1},
		})

		rematch := ann.Do(protocol.Request{Rematch: ann.Here()}).Room
		bob.Join(rematch)
		ann.Watch(rematch).Begin("")
		r.Equal("banks of the rematch", bob.Update.Banks, []int64{600_000, 600_000})
	})
}

func TestBanksThatRunOutTogetherLeaveNoWinner(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(paced(protocol.Pace{BankSeconds: 60, IncrementSeconds: 5}, halltest.Race(2, 9)))
		ann.Move("step")

		r.Pass(time.Minute)

		r.Equal("ranks", []int{ann.Update.Standings[0].Rank, ann.Update.Standings[1].Rank}, []int{2, 2})
	})
}

func TestASlowBankOutlastsAHolidayAndTheOthersPlayOn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(paced(protocol.Pace{BankSeconds: 20 * 24 * hour}, halltest.Dealt([]int{11}, []int{21}, []int{31})))
		bob, cy := r.Guest("Bob").Join(ann.Room.ID), r.Guest("Cy").Join(ann.Room.ID)
		ann.Begin("")
		for _, p := range []*halltest.Tab{ann, bob, cy} {
			p.Close()
		}

		r.Pass(19 * halltest.Day)
		r.RestartAfter(3 * halltest.Day)
		ann.AwaitedFor(halltest.Day)
		r.Pass(2 * halltest.Day)

		bob.AwaitedFor(19 * halltest.Day)
		r.Equal("out of time", bob.Another().Room.Seats[0].OutOfTime, true)
	})
}

func TestNightsAreLeftOffTheClockInTheLobbyAndAtTheTable(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		// It is made 20:00 in Tokyo.
		r.Pass(time.Until(time.Now().Truncate(halltest.Day).Add(35 * time.Hour)))
		night := protocol.Night{From: 23 * 60, Until: 8 * 60, Zone: "Asia/Tokyo"}
		ann, bob := r.Pair(paced(protocol.Pace{MoveSeconds: 4 * hour, Night: night}))
		ann.AwaitedFor(13 * time.Hour)
		r.Equal("clock", bob.Update.Clock.LeftMs, (13 * time.Hour).Milliseconds())
		r.Pass(3 * time.Hour)
		r.Equal("night", bob.Update.Clock.Night, true)

		ann.Move("play 11")
		ann.Close()
		bob.Close()
		r.Pass(10 * time.Hour)
		r.RestartAfter(time.Hour)
		bob.AwaitedFor(3 * time.Hour)
		r.Equal("time left at the table", timeLeft(bob), 3*time.Hour)
		r.Pass(3*time.Hour + time.Minute)

		ann = ann.Another()
		r.Equal("log", ann.EventTexts(), []string{"0: play 11", "timeout"})
		r.Equal("the last event that Ann saw", ann.Update.Seen, ann.Events[0].Key)
	})
}

func TestWithNoClockNobodyHoldsAPublicGame(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		_, bob := r.Pair(paced(protocol.Pace{NoClock: true}))

		bob.ReceivesNothing(func() { r.Pass(10*time.Minute - time.Second) })
		r.Equal("a clock", bob.Update.Clock != nil, false)
		r.Pass(time.Second)
		r.Equal("the warning", bob.Update.Clock.LeftMs, int64(300_000))
		r.Pass(5 * time.Minute)

		r.Equal("Ann", bob.Update.Standings[0].Absence, protocol.AbsenceOutOfTime)
	})
}

func TestWithNoClockBotsWaitButAForgottenTabKeepsNoRoom(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(paced(protocol.Pace{NoClock: true}))
		ann.Begin("")
		r.Pass(time.Hour)
		r.Equal("log", ann.EventTexts(), []string{})
		ann.Move("mark")
		ann.Close()

		r.Pass(14*halltest.Day - time.Minute)
		ann = ann.Another()
		r.Equal("status", ann.Room.Status, protocol.StatusPlaying)
		r.Pass(time.Minute)
		r.Equal("closed", ann.Room.Closed, protocol.ClosedAbandoned)
	})
}

func TestChoosingAPace(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(2))
		bank, dayAMove := protocol.Pace{BankSeconds: 72 * hour}, protocol.Pace{MoveSeconds: 24 * hour}
		for _, step := range []struct {
			wanted protocol.Settings
			pace   protocol.Pace
			slow   bool
		}{
			{protocol.Settings{Slow: new(true)}, dayAMove, true},
			{protocol.Settings{Slow: new(false), Pace: &bank}, bank, true},
			{protocol.Settings{Slow: new(true)}, bank, true},
			{protocol.Settings{Slow: new(false), Rated: new(true)}, protocol.Pace{}, false},
		} {
			ann.Do(configuring(ann, step.wanted))
			r.Equal("pace", []any{ann.Room.Pace, ann.Room.Slow}, []any{step.pace, step.slow})
		}

		ann.Refused(protocol.CodeRatedNeedsClock, configuring(ann, protocol.Settings{Pace: &protocol.Pace{NoClock: true}}))
		for field, pace := range map[string]protocol.Pace{
			"moveSeconds":      {MoveSeconds: 60},
			"bankSeconds":      {BankSeconds: 1 << 30},
			"incrementSeconds": {IncrementSeconds: 5},
			"noClock":          {NoClock: true, BankSeconds: 60},
			"night":            {BankSeconds: 600, Night: protocol.Night{Until: 60, Zone: "UTC"}},
			"zone":             {MoveSeconds: hour, Night: protocol.Night{Until: 60, Zone: "Local"}},
		} {
			r.Equal("refusal", ann.Ask(configuring(ann, protocol.Settings{Pace: &pace})).Refusal, protocol.CodeBadPace.Refuse("field", field))
		}
	})
}
