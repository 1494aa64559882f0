package tournament_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func duplicate(setup protocol.TournamentSetup) protocol.TournamentSetup {
	setup.Duplicate = true
	return setup
}

func TestTablesOfARoundShareADealAndRoundsDoNot(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, duplicate(ofCards(swiss(4, 2))), 8).start()
		deal := func(table protocol.TournamentTable) (hands [][]int) {
			for _, seat := range table.Seats {
				hands = append(hands, c.players[seat.Entrant].Watch(table.Room).View().Cards)
			}
			return hands
		}
		tables := c.tables()
		first := deal(tables[0])
		r.Equal("the other table's deal", deal(tables[1]), first)
		for _, table := range tables {
			for _, seat := range table.Seats[1:] {
				p := c.players[seat.Entrant]
				p.Do(protocol.Request{Resign: p.Here()})
			}
		}
		r.Pass(moment)
		r.Equal("a winner's points, level with the other in that seat", c.line(tables[0].Seats[0].Entrant).Points, 30)
		if next := deal(c.tables()[0]); slices.EqualFunc(first, next, slices.Equal) {
			r.Fatalf("the second round has the deal %v again", next)
		}
	})
}

func TestNothingOfADuplicateRoundShowsUntilAllItsTablesAreDone(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, duplicate(swiss(2, 1)), 4).start()
		tables := c.tables()
		done, room := tables[0].Seats[0].Entrant, tables[0].Room
		winner, rival := c.players[done], c.players[tables[1].Seats[0].Entrant]
		c.win(done, tables[0])
		r.Pass(moment)

		for _, p := range []*halltest.Tab{winner, rival, c.organiser, r.Moderator()} {
			tried := 0
			for _, route := range r.Hall.Routes {
				method, path, _ := strings.Cut(strings.Replace(route.Name, "{room}", room, 1), " ")
				// A player may read again what they were shown.
				ownLog := p == winner && strings.HasSuffix(path, "/log")
				if strings.Contains(path, room) && route.Name != realtime.Route && !ownLog {
					r.Equal(route.Name, p.CallRouteRaw(method, path+"?before=9", `{"id":"a"}`, new(any)), protocol.CodeRoomSealed)
					tried++
				}
			}
			r.Equal("the routes of rooms were tried", tried >= 6, true)
			if p != winner {
				p.Refused(protocol.CodeRoomSealed, protocol.Request{Watch: &protocol.InRoom{Room: room}})
				p.Refused(protocol.CodeRoomSealed, protocol.Request{WatchChat: &protocol.InChat{Room: room}})
			}
		}
		career := func() protocol.Career {
			return halltest.Get[protocol.Career](rival, "/api/players/"+winner.Player.ID)
		}
		r.Equal("games on the profile", len(career().Games), 0)
		r.Equal("the winner's line", []int{c.line(done).Points, c.line(done).Wins}, []int{0, 0})
		tables[0].Done = true
		r.Equal("the tables", c.tables(), tables)
		r.Equal("a correction, which would show the places", c.try(c.organiser, protocol.TournamentAct{
			Action: protocol.TournamentCorrect, Round: 1, Table: 1, Places: []int{1, 1},
		}), protocol.CodeNotNow)

		c.win(tables[1].Seats[1].Entrant, tables[1])
		r.Pass(moment)
		c.wantStage(protocol.TournamentFinished, 1)
		r.Equal("games played, counted once", career().Games[0].Played, 1)
		r.Equal("the winner's points", c.line(done).Points, 60)
		r.Equal("the replay", rival.CallRouteRaw(http.MethodGet, "/api/replays/"+room, "", new(any)), protocol.Code(""))
		rival.Watch(room)
	})
}
