package tournament_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestTheOrganiserPausesRemovesAndCorrectsOnTheRecord(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(2, 2), 2).start()
		pause := protocol.TournamentAct{Action: protocol.TournamentPause, Note: "Lunch"}
		r.Equal("a player's act", c.try(c.players[0], pause), protocol.CodeNotOrganiser)
		c.act(pause)
		c.act(pause)
		c.playRound()
		c.wantStage(protocol.TournamentRunning, 1)
		r.Equal("a moderator's act", c.try(r.Moderator(), protocol.TournamentAct{Action: protocol.TournamentResume}), protocol.Code(""))
		c.wantStage(protocol.TournamentRunning, 2)

		first := c.page().Rounds[0].Tables[0].Seats
		swapped := protocol.TournamentAct{Action: protocol.TournamentCorrect, Round: 1, Table: 1, Places: []int{first[1].Place, first[0].Place}}
		c.act(swapped)
		r.Equal("points", []int{c.line(0).Points, c.line(1).Points}, []int{0, 60})

		c.act(protocol.TournamentAct{Action: protocol.TournamentRemove, Entrant: 1})
		r.Pass(moment)
		c.wantStage(protocol.TournamentFinished, 2)
		r.Equal("places", []any{c.line(0).Place, c.line(0).Winner, c.line(1).Place}, []any{1, true, 0})

		var record []string
		for _, event := range c.page().Record {
			record = append(record, fmt.Sprintln(event.Act.Action, event.Act.Note, event.Moderator, event.Act.Entrant, len(event.Before)))
		}
		r.Equal("the record", strings.Join(record, ""),
			"start  false 0 0\npause Lunch false 0 0\nresume  true 0 0\ncorrect  false 0 2\nremove  false 1 0\n")
	})
}

func TestACorrectionAfterTheEndMovesTheWin(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 1)
		setup.Listed = false
		c := organise(r, setup, 2).start()
		for code, act := range map[protocol.Code]protocol.TournamentAct{
			protocol.CodeNotNow:        {Action: protocol.TournamentCorrect, Round: 1, Table: 1, Places: []int{1, 2}},
			protocol.CodeBadTournament: {Action: protocol.TournamentCorrect, Round: 1, Table: 2},
			protocol.CodeNoSuchPlayer:  {Action: protocol.TournamentRemove, Entrant: 2},
			protocol.CodeMalformed:     {Action: "rig"},
		} {
			r.Equal("refusal", c.try(c.organiser, act), code)
		}
		c.playRound()
		seats := c.tables()[0].Seats
		c.act(protocol.TournamentAct{Action: protocol.TournamentCorrect, Round: 1, Table: 1, Places: []int{seats[1].Place, seats[0].Place}})

		stranger := r.Guest("Sam")
		r.Equal("the first winner's wins", len(c.winsOf(c.players[0], stranger)), 0)
		win := c.winsOf(c.players[1], stranger)[0]
		r.Equal("what a stranger learns of a link-only one", []any{win.ID, win.Setup.Name, win.Entrants}, []any{"", "", 2})
		r.Equal("the stranger's lobby", len(halltest.Get[[]protocol.TournamentListing](stranger, protocol.TournamentsPath)), 0)
		r.Equal("a player's lobby", halltest.Get[[]protocol.TournamentListing](c.players[0], protocol.TournamentsPath)[0].ID, c.id)
	})
}

func TestCancellingCallsTheGamesOff(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 2)
		setup.Duplicate = true
		c := organise(r, setup, 2).start().do(protocol.TournamentCancel)
		c.wantStage(protocol.TournamentCancelled, 1)
		r.Equal("the room", c.organiser.Watch(c.tables()[0].Room).Room.Closed, protocol.ClosedByTournament)
	})
}

func TestBadSetupsAndLimits(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		olga := r.Guest("Olga")
		type setup = protocol.TournamentSetup
		for _, bad := range []struct {
			code  protocol.Code
			spoil func(*setup)
		}{
			{protocol.CodeTextEmpty, func(s *setup) { s.Name = " " }},
			{protocol.CodeUnknownGame, func(s *setup) { s.Game = "chess" }},
			{protocol.CodeMalformed, func(s *setup) { s.Format = "" }},
			{protocol.CodeMalformed, func(s *setup) { s.Settings.Seats = nil }},
			{protocol.CodeBadTournament, func(s *setup) { s.Rounds = 16 }},
			{protocol.CodeBadTournament, func(s *setup) { s.RoundMinutes = 0 }},
			{protocol.CodeBadTournament, func(s *setup) { s.Settings.Seats = new(-1) }},
			{protocol.CodeBadSeatCount, func(s *setup) { s.Settings.Seats = new(5) }},
			{"bad-options", func(s *setup) { s.Settings.Options = []byte("7") }},
			{protocol.CodeBadStart, func(s *setup) { s.Starts = 1 }},
			{protocol.CodeLeagueNotSlow, func(s *setup) { s.Format = protocol.FormatLeague }},
		} {
			spoilt := swiss(2, 2)
			bad.spoil(&spoilt)
			_, code := tryCreate(olga, "a", spoilt)
			r.Equal("refusal", code, bad.code)
		}
		var last string
		for _, request := range []string{"a", "b", "c", "d", "e"} {
			last, _ = tryCreate(olga, request, swiss(2, 2))
		}
		again, _ := tryCreate(olga, "e", swiss(2, 2))
		_, code := tryCreate(olga, "f", swiss(2, 2))
		r.Equal("a repeat, and a sixth", []any{again, code}, []any{last, protocol.CodeTooManyTournaments})

		league := swiss(2, 0)
		league.Format, league.Settings.Slow = protocol.FormatLeague, new(true)
		c := organise(r, league, protocol.MaxLeaguePlayers)
		r.Equal("one too many", c.entry(olga, http.MethodPost), protocol.CodeTournamentFull)
		c.entry(c.players[3], http.MethodDelete)
		c.add(olga)
		r.Equal("in a place that was given up", c.line(3).Player, olga.Player.ID)
	})
}

func TestNamesStayTextInTheExport(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(2, 1), 0)
		for _, name := range []string{"Аня, \"A\"", "=1+1", "007", "a;@b", "Mar 1", "true"} {
			c.add(r.Guest(name))
		}
		r.Equal("the file", r.Fetch(http.MethodGet, c.path+"/results.csv", "").Text, "\uFEFF"+`place,name,points,rivals,wins,final,status
1,"Аня, ""A""",0,0,0,,playing
1,'=1+1,0,0,0,,playing
1,'007,0,0,0,,playing
1,a;'@b,0,0,0,,playing
1,'Mar 1,0,0,0,,playing
1,'true,0,0,0,,playing`)
		c.start().playRound()
		r.Equal("with a round", strings.Split(r.Fetch(http.MethodGet, c.path+"/results.csv", "").Text, "\n")[1], `1,"Аня, ""A""",60,0,1,,playing,60`)
		r.Equal("as JSON", halltest.Get[protocol.Tournament](c.organiser, c.path+"/results.json").Standings, c.page().Standings)
	})
}

func TestHouseRulesAreShownAndNeverRatedAndNoTableHasACoach(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		setup := swiss(2, 1)
		setup.Game, setup.Settings.Options = "evolution", []byte(`{"without":["parasite"]}`)
		c := organise(r, setup, 2).start()
		r.Equal("house rules", c.page().About.HouseRules, true)
		p := c.players[0].Watch(c.tables()[0].Room)
		p.Refused(protocol.CodeNoCoach, protocol.Request{Forecast: p.Here()})

		setup.Settings.Rated = new(true)
		_, refusal := tryCreate(c.organiser, "rated", setup)
		r.Equal("a rated one", refusal, protocol.CodeRatedHouseRules)
	}, halltest.WithGame(evolution.New()))
}
