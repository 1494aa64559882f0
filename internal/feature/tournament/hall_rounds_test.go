package tournament_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func TestASwissRunsItselfFromItsStartToItsFinal(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 2)
		setup.Final, setup.Starts, setup.BreakSeconds = true, time.Now().Add(time.Hour).UnixMilli(), 30
		c := organise(r, setup, 23)
		c.organiser.Do(protocol.Request{WatchTournament: &protocol.WatchTournament{ID: c.id}})
		r.Pass(time.Hour + moment)
		c.wantStage(protocol.TournamentRunning, 1)
		r.Equal("eleven tables, more than a host may have, and a bye", len(c.tables()), 12)
		for number, p := range c.players {
			table := c.tableOf(number)
			called := slices.ContainsFunc(heard(p), func(m protocol.Message) bool { return m.Table != nil && m.Table.Room == table.Room })
			r.Equal("called to a table", called, len(table.Seats) == 2)
		}

		for round := 1; round <= 2; round++ {
			c.playRound()
			c.wantStage(protocol.TournamentRunning, round)
			r.Pass(30 * time.Second)
		}
		leaders, final := c.page().Standings, c.tables()[0]
		r.Equal("tables in the final", len(c.tables()), 1)
		r.Equal("the finalists' points", []int{c.line(final.Seats[0].Entrant).Points, c.line(final.Seats[1].Entrant).Points}, []int{120, 120})
		r.Equal("the first finalist's place", c.line(final.Seats[0].Entrant).Place, leaders[0].Place)
		second := final.Seats[1].Entrant
		c.win(second, final)
		r.Pass(moment)

		c.wantStage(protocol.TournamentFinished, 3)
		page, messages := c.page(), heard(c.organiser)
		r.Equal("the winner", []any{page.Standings[0].Number, page.Standings[0].Winner, page.Standings[1].Place}, []any{second, true, 2})
		r.Equal("the last news", messages[len(messages)-1].Tournament, &protocol.TournamentNews{ID: c.id, Version: page.Version})
		r.Equal("on the profile", c.winsOf(c.players[second], c.organiser)[0].Setup.Name, "Saturday")
		r.Equal("on the runner-up's", len(c.winsOf(c.players[final.Seats[0].Entrant], c.organiser)), 0)
		r.Equal("the replay", halltest.Get[protocol.Replay](c.organiser, "/api/replays/"+final.Room).Result.Seats[1].Standing.Rank, 1)
	})
}

func TestALeagueHasEveryoneMeetAndGivesAWalkoverForAWithdrawal(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 0)
		setup.Format, setup.Settings.Slow = protocol.FormatLeague, new(true)
		c := organise(r, setup, 4).start()
		r.Equal("a late entry", c.entry(r.Guest("Late"), http.MethodPost), protocol.CodeEntriesClosed)
		c.playRound()
		c.entry(c.players[3], http.MethodDelete)
		c.playRound()
		r.Equal("the last round", []any{c.seated(), len(c.tables())}, []any{[]int{0, 1, 2}, 2})
		c.playRound()

		c.wantStage(protocol.TournamentFinished, 3)
		for number, points := range []int{180, 120, 60, 0} {
			r.Equal("points", c.line(number).Points, points)
		}
	})
}

func TestLateEntriesAndWithdrawalsCountFromTheNextRound(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(4, 3), 3).start()
		c.add(r.Guest("Late"))
		c.entry(c.players[0], http.MethodDelete)
		r.Equal("round 1", c.seated(), []int{0, 1, 2})
		c.playRound()
		r.Equal("round 2", c.seated(), []int{1, 2, 3})
		r.Equal("points", []int{c.line(0).Points, c.line(3).Points}, []int{60, 0})
		c.entry(c.players[0], http.MethodPost)
		c.playRound()
		r.Equal("round 3", c.seated(), []int{0, 1, 2, 3})
		r.Equal("an entry in the last round", c.entry(r.Guest("Later"), http.MethodPost), protocol.CodeEntriesClosed)
	})
}

// playCards has a player play a card whenever they can, until their game ends.
func playCards(p *halltest.Tab, step time.Duration) {
	for p.Update.Decision != nil {
		if len(p.Update.Legal) > 1 {
			p.Move(p.Update.Legal[0])
		} else {
			p.Pass(step)
		}
	}
	p.Pass(moment)
}

func TestAnAbsenteeForfeitsAndHoldsNobodyUp(t *testing.T) {
	hourly := protocol.Pace{MoveSeconds: 3600}
	for name, test := range map[string]struct {
		pace         protocol.Pace
		pageOpen     bool
		step, within time.Duration
	}{
		"away":             {step: time.Second, within: time.Minute},
		"with a page open": {pageOpen: true, step: 5 * time.Second, within: 3 * testgame.TurnTime},
		"in a slow game":   {pace: hourly, step: 10 * time.Minute, within: 90 * time.Minute},
		"slow, page open":  {pace: hourly, pageOpen: true, step: 10 * time.Minute, within: 150 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				setup := ofCards(swiss(2, 3))
				setup.Settings.Pace, setup.RoundMinutes, setup.BreakSeconds = &test.pace, 7*24*60, 7200
				c, began := organise(r, setup, 2).start(), time.Now()
				room := c.tables()[0].Room
				if test.pageOpen {
					c.players[1].Watch(room)
				}
				present := c.players[0].Watch(room)
				// Drawing keeps the game going until the stand-in has played.
				for !present.Room.Seats[1-*present.Update.Seat].StandIn {
					if len(present.Update.Legal) > 1 {
						present.Move("draw")
					}
					r.Pass(test.step)
				}
				r.Equal("soon enough", time.Since(began) < test.within, true)
				playCards(present, test.step)
				r.Equal("points", []int{c.line(0).Points, c.line(1).Points}, []int{60, 0})
				r.Equal("status", c.line(1).Status, protocol.EntrantAbsent)

				c.add(r.Guest("Late"))
				r.Pass(2 * time.Hour)
				r.Equal("round 2", entrantsOf(c.page().Rounds[1].Tables[0]), entrantsOf(c.tableOf(0)))
				r.Equal("who plays it", c.seated(), []int{0, 2})
			})
		})
	}
}

func TestATableThatNobodyComesToEndsEvenOverARestart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, ofCards(swiss(2, 2)), 2).start()
		r.RestartAfter(time.Minute)
		r.Pass(2 * time.Minute)
		c.wantStage(protocol.TournamentFinished, 1)
		r.Equal("a winner", c.page().Standings[0].Winner, false)
	})
}

func TestBotsFinishAGameThatOutlastsItsRound(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, ofCards(swiss(2, 1)), 2).start()
		table := c.tables()[0]
		for _, seat := range table.Seats {
			c.players[seat.Entrant].Watch(table.Room).Move("draw")
		}
		for _, p := range c.players {
			p.AskToPause(true)
		}
		// Neither the organiser's pause nor the hall's downtime uses the round's time.
		c.do(protocol.TournamentPause)
		r.Pass(time.Hour)
		c.do(protocol.TournamentResume)
		r.RestartAfter(time.Hour)
		r.Pass(roundTime - time.Minute)
		c.wantStage(protocol.TournamentRunning, 1)

		r.Pass(time.Minute)
		c.wantStage(protocol.TournamentFinished, 1)
		table = c.tables()[0]
		r.Equal("played to its end", []bool{table.Replay, table.Void}, []bool{true, false})
		r.Equal("points", table.Seats[0].Points+table.Seats[1].Points, 60)
	})
}

func TestAClosedTableIsVoid(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(2, 1), 2).start()
		moderator, room := r.Moderator(), &protocol.InRoom{Room: c.tables()[0].Room}
		moderator.Do(protocol.Request{CloseRoom: room})
		r.Pass(time.Minute)
		moderator.Refused(protocol.CodeMalformed, protocol.Request{ReopenRoom: room})
		c.wantStage(protocol.TournamentFinished, 1)
		r.Equal("the table", []any{c.tables()[0].Void, c.line(0).Points, c.line(1).Points}, []any{true, 30, 30})
	})
}

func TestOneThatCannotStartIsCancelledAndLaterDeleted(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 1)
		setup.Starts = time.Now().Add(time.Hour).UnixMilli()
		c := organise(r, setup, 1)
		r.Equal("starting", c.try(c.organiser, protocol.TournamentAct{Action: protocol.TournamentStart}), protocol.CodeTooFewEntrants)
		r.Pass(time.Hour)
		c.wantStage(protocol.TournamentCancelled, 0)
		// Open sockets would be pinged all month.
		c.organiser.Close()
		c.players[0].Close()
		r.Pass(30 * halltest.Day)
		r.Equal("a month on", r.Fetch(http.MethodGet, c.path, "").StatusCode, http.StatusNotFound)
	})
}
