package tournament_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/feature/prune"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

var ann = signintest.User{ID: "1", Name: "Ann"}

func TestAGuestWhoSignsInKeepsTheirEntry(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		account, phone := r.Device("Ann").SignIn("github", ann).Tab(), r.Device("Phone")
		c := organise(r, swiss(2, 1), 1)
		c.add(phone.Tab())
		c.start()
		c.players[1] = phone.SignIn("github", ann).Tab()
		c.win(1, c.tables()[0])
		r.Pass(moment)
		r.Equal("the account's wins", len(c.winsOf(account, account)), 1)
	}, halltest.WithProviders)
}

func TestAMergeNeverGivesOnePlayerTwoTablesOfADeal(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, duplicate(swiss(2, 2)), 0)
		var devices []*halltest.Device
		for _, name := range []string{"Al", "Bo", "Cy", "Di"} {
			devices = append(devices, r.Device(name))
			c.add(devices[len(devices)-1].Tab())
		}
		tables := c.start().tables()
		own, other := tables[0].Seats[0].Entrant, tables[1].Seats[0].Entrant
		devices[own].SignIn("github", ann)
		merged := devices[other].SignIn("github", ann).Tab()

		merged.Watch(tables[0].Room)
		merged.Refused(protocol.CodeRoomSealed, protocol.Request{Watch: &protocol.InRoom{Room: tables[1].Room}})
		r.Equal("the entries", []any{c.line(own).Player, c.line(other).Player, c.line(other).Status},
			[]any{merged.Player.ID, "", protocol.EntrantWithdrawn})
	}, halltest.WithProviders)
}

func TestExportDeletionAndPruningLeaveTheResults(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		olga := r.Device("Olga")
		c := &cup{Rig: r, organiser: olga.Tab()}
		c.id, _ = tryCreate(c.organiser, "a", swiss(2, 1))
		c.path = protocol.TournamentsPath + "/" + c.id
		c.add(c.organiser)
		c.add(r.Guest("Bob"))
		c.act(protocol.TournamentAct{Action: protocol.TournamentStart, Note: "All here"})
		c.playRound()
		own := []string{"Saturday", "All here", "Olga"}
		_, export := olga.Export()
		r.Equal("missing from the export", slices.ContainsFunc(own, func(text string) bool { return !strings.Contains(export, text) }), false)

		olga.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		c.organiser = c.players[1]
		page := r.Fetch(http.MethodGet, c.path, "").Text
		r.Equal("left on the page", slices.ContainsFunc(own, func(text string) bool { return strings.Contains(page, text) }), false)

		r.Pass(time.Minute)
		_, err := prune.OldRooms(r.Context(), r.Hall.Store, time.Now())
		r.Must(err)
		r.Equal("the table's room, and the points", []any{c.tables()[0].Room, c.line(0).Points}, []any{"", 60})
	})
}

func TestPruningWaitsForATournamentToEnd(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, duplicate(swiss(2, 1)), 4).start()
		table := c.tables()[0]
		winner := c.players[table.Seats[0].Entrant]
		c.win(table.Seats[0].Entrant, table)
		r.Pass(time.Second)
		_, err := prune.OldRooms(r.Context(), r.Hall.Store, time.Now())
		r.Must(err)
		c.playRound()
		career := halltest.Get[protocol.Career](winner, "/api/players/"+winner.Player.ID)
		r.Equal("a replay, and a game on the profile", []any{c.tables()[0].Replay, len(career.Games)}, []any{true, 1})
	})
}

func TestNamesakesAreToldApart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(2, 1), 0)
		for _, name := range []string{"Ann", "Bob", "ann"} {
			c.add(r.Guest(name))
		}
		want := []string{"Ann #" + c.players[0].Player.ID[:4], "Bob", "ann #" + c.players[2].Player.ID[:4]}
		r.Equal("names", []string{c.line(0).Name, c.line(1).Name, c.line(2).Name}, want)
	})
}

func TestABannedPlayerForfeitsOneGameAndGetsNoMore(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, ofCards(swiss(3, 2)), 3).start()
		r.Moderator().Act(webapi.Act{Action: webapi.ActionBan, Player: c.players[2].Player.ID})
		room := c.tables()[0].Room
		c.players[0].Watch(room)
		c.players[1].Watch(room)
		for c.page().About.Round == 1 {
			for _, p := range c.players[:2] {
				if len(p.Update.Legal) > 1 {
					p.Move(p.Update.Legal[0])
				}
			}
			r.Pass(10 * time.Second)
		}
		r.Equal("who has a table, and the banned player's points", []any{c.seated(), c.line(2).Points}, []any{[]int{0, 1}, 0})
	})
}
