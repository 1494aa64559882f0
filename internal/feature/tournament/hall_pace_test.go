package tournament_test

import (
	"context"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestAnIdlePlayerForfeitsWhenTheirTimeIsSpent(t *testing.T) {
	for name, test := range map[string]struct {
		pace protocol.Pace
		wait time.Duration
	}{
		"a live bank": {protocol.Pace{BankSeconds: 300}, 5 * time.Minute},
		"a slow bank": {protocol.Pace{BankSeconds: 4 * 3600, IncrementSeconds: 60}, 4 * time.Hour},
		"no clock":    {protocol.Pace{NoClock: true}, protocol.MaxWaitSeconds * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				setup := ofCards(swiss(2, 1))
				setup.Settings.Pace, setup.RoundMinutes = &test.pace, 24*60
				c := organise(r, setup, 2).start()
				table := c.tables()[0]
				present, idle := table.Seats[0].Entrant, table.Seats[1].Entrant
				r.Equal("the table's pace", c.players[idle].Watch(table.Room).Room.Pace, test.pace)
				c.players[present].Watch(table.Room).Move("draw")

				r.Pass(test.wait - time.Minute)
				c.wantStage(protocol.TournamentRunning, 1)
				r.Pass(time.Minute + moment)
				r.Equal("the outcome", []any{c.line(present).Winner, c.line(idle).Status}, []any{true, protocol.EntrantAbsent})
			})
		})
	}
}

func TestALeagueEndsOnTimeEvenInANight(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := ofCards(swiss(2, 0))
		// The fake clock starts at midnight.
		setup.Format, setup.Settings.Pace = protocol.FormatLeague, &protocol.Pace{
			BankSeconds: 3 * 24 * 3600, Night: protocol.Night{From: 23 * 60, Until: 8 * 60, Zone: "UTC"},
		}
		c := organise(r, setup, 2).start()
		table := c.tables()[0]
		for _, seat := range table.Seats {
			p := c.players[seat.Entrant].Watch(table.Room)
			p.Move("draw")
			p.Close()
		}
		r.Pass(roundTime + time.Minute)
		c.wantStage(protocol.TournamentFinished, 1)
		r.Equal("played to its end", c.tables()[0].Replay, true)
	})
}

func TestOnlyWhoeverHeldATableUpForfeitsAtTheRoundsEnd(t *testing.T) {
	const playing, absent = protocol.EntrantPlaying, protocol.EntrantAbsent
	for name, test := range map[string]struct {
		firstMovesAfter time.Duration
		want            []protocol.EntrantStatus
	}{
		"the first never moves":       {0, []protocol.EntrantStatus{absent, playing, playing}},
		"the second never moves":      {time.Minute, []protocol.EntrantStatus{playing, absent, playing}},
		"the first moves at the last": {roundTime - time.Minute, []protocol.EntrantStatus{playing, playing, playing}},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				setup := ofCards(swiss(3, 1))
				setup.Settings.Pace = &protocol.Pace{BankSeconds: 24 * 3600}
				c := organise(r, setup, 3).start()
				table := c.tables()[0]
				if r.Pass(test.firstMovesAfter); test.firstMovesAfter > 0 {
					p := c.players[table.Seats[0].Entrant].Watch(table.Room)
					p.Move("draw")
					p.Close()
				}
				r.RestartAfter(time.Second)
				r.Pass(roundTime)
				c.wantStage(protocol.TournamentFinished, 1)
				var got []protocol.EntrantStatus
				for _, seat := range table.Seats {
					got = append(got, c.line(seat.Entrant).Status)
				}
				r.Equal("by seat", got, test.want)
			})
		})
	}
}

func TestOneEmptyBankGivesNoStandInToTheOthersWhoAreAwaited(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(3, 1)
		setup.Settings.Options, setup.RoundMinutes = []byte(`{"askAll":true}`), 24*60
		setup.Settings.Pace = &protocol.Pace{BankSeconds: 4 * 3600}
		c := organise(r, setup, 3).start()
		table := c.tables()[0]
		r.Pass(time.Hour)
		first := c.players[table.Seats[0].Entrant].Watch(table.Room)
		first.Move("ask")
		r.Pass(3 * time.Hour)
		seats := first.Room.Seats
		r.Equal("out of time, and stood in for", []bool{seats[0].OutOfTime, seats[1].StandIn, seats[2].StandIn}, []bool{true, false, false})
	})
}

func TestAPlannerIsNoAbsenteeAndKeepsTheirBank(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 0)
		setup.Game, setup.Format, setup.Duplicate, setup.RoundMinutes = "evolution", protocol.FormatLeague, true, 7*24*60
		setup.Settings.Options, setup.Settings.Rated = nil, new(true)
		setup.Settings.Pace = &protocol.Pace{
			BankSeconds: 4 * 3600, IncrementSeconds: 3600, Night: protocol.Night{From: 23 * 60, Until: 8 * 60, Zone: "UTC"},
		}
		c := organise(r, setup, 2).start()
		table := c.tables()[0]
		first := c.players[0].Watch(table.Room).Update.Decision.Seats[0]
		mover, planner := c.players[table.Seats[first].Entrant].Watch(table.Room), c.players[table.Seats[1-first].Entrant].Watch(table.Room)
		planner.Do(protocol.Request{Plan: &protocol.PlanDraft{
			Room: table.Room, Decision: planner.Update.Decision.ID, Plan: []byte(`{"round":1,"steps":[{"move":"animal 0 0","phase":"development"}]}`),
		}})
		planner.Close()
		mover.Move("animal 0 0")
		// The fake clock starts at midnight, so all of this is in the night.
		r.RestartAfter(time.Minute)
		r.Pass(time.Minute)
		mover = mover.Another()
		r.Equal("who is awaited", mover.Update.Decision.Seats, []int{first})
		r.Equal("hours in the planner's bank", mover.Update.Banks[1-first]/3_600_000, int64(5))

		r.Pass(halltest.Day)
		line := c.line(table.Seats[1-first].Entrant)
		r.Equal("the planner's line", []any{line.Status, line.Points}, []any{protocol.EntrantPlaying, 60})
	}, halltest.WithGame(evolution.New()))
}

// slowBots is the test game with a bot that takes a while.
type slowBots struct{ testgame.Game }

func (slowBots) Bots() []game.Bot {
	return []game.Bot{testgame.Bot{Key: "slow", Think: func(ctx context.Context, world game.State, seat game.Seat) (game.Move, error) {
		wait.For(ctx, 2*time.Second)
		return world.Legal(seat)[0], nil
	}}}
}

func TestNoBankRunsOutWhileBotsFinishARound(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := ofCards(swiss(2, 1))
		setup.Settings.Pace = &protocol.Pace{BankSeconds: int(roundTime.Seconds()) + 3}
		c := organise(r, setup, 2).start()
		table := c.tables()[0]
		for _, seat := range table.Seats {
			c.players[seat.Entrant].Watch(table.Room).Move("draw")
		}
		r.Pass(roundTime + time.Minute)
		c.wantStage(protocol.TournamentFinished, 1)
		r.Equal("out of time", c.players[0].Room.Seats[0].OutOfTime, false)
	}, halltest.WithGame(slowBots{}))
}
