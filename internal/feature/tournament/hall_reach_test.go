package tournament_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestAPlayerWhoMissesTheCallIsNotifiedAndFindsTheirTable(t *testing.T) {
	var network *testnotice.Network
	halltest.Run(t, func(r *halltest.Rig) {
		r.Pass(time.Minute)
		phone := r.Device("Ann")
		var settings webapi.Notices
		phone.Call(http.MethodGet, webapi.NoticesPath, nil, &settings)
		browser := network.Subscribe(settings.PushKey)
		phone.Call(http.MethodPut, webapi.PushPath, webapi.PushRequest{
			Endpoint: browser.Endpoint, P256dh: browser.P256dh, Auth: browser.Auth, Locale: webapi.Locale{Language: "en", Zone: "Asia/Tokyo"},
		}, nil)
		c := organise(r, ofCards(swiss(2, 1)), 1)
		c.add(phone.Tab())
		c.players[1].Close()

		room := c.start().tables()[0].Room
		r.Pass(5 * time.Second)
		pushes := browser.Take()
		r.Equal("pushes", len(pushes), 1)
		r.Equal("where it leads", pushes[0].Path, "/r/"+room)
		mine := phone.Tab().Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms[0]
		r.Equal("in the lobby", []string{mine.ID, mine.Tournament}, []string{room, c.id})
	}, func(r *halltest.Rig) {
		network = testnotice.New()
		r.Network = network.Transport
	})
}

func TestOnlyMembersFindAClosedHallsTournament(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		c := organise(r, swiss(2, 1), 2).start()
		c.organiser = r.Moderator()
		c.organiser.ChangeClub(webapi.ClubChange{MembersOnly: new(true), AdmitPlayers: true})
		outsider := r.Device("Sam")
		for _, path := range []string{protocol.TournamentsPath, c.path, c.path + "/results.csv", c.path + "/results.json"} {
			outsider.Refused(protocol.CodeMembersOnly, http.MethodGet, path, nil)
		}
		outsider.Refused(protocol.CodeMembersOnly, http.MethodPost, c.path+"/entry", nil)
		c.playRound()
		c.wantStage(protocol.TournamentFinished, 1)
	})
}

func TestItsGamesShowOnProfilesOnlyIfTheLobbyShowsTheTournament(t *testing.T) {
	for _, want := range []struct {
		name              string
		listed, duplicate bool
		midRound, after   int
	}{
		{"listed", true, false, 1, 1},
		{"listed, with duplicate deals", true, true, 0, 1},
		{"found only by its link", false, false, 0, 0},
		{"found only by its link, with duplicate deals", false, true, 0, 0},
	} {
		t.Run(want.name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				stranger := r.Guest("Sam")
				stranger.Do(halltest.WatchLobby)
				setup := swiss(2, 1)
				setup.Listed, setup.Duplicate = want.listed, want.duplicate
				c := organise(r, setup, 4).start()
				table := c.tableOf(0)
				winner := c.players[0].Watch(table.Room)
				r.Pass(moment)
				r.Equal("rooms in the lobby", len(stranger.Lobby), 0)
				gamesSeenBy := func(viewer *halltest.Tab) int {
					return len(halltest.Get[protocol.ResultsPage](viewer, "/api/players/"+winner.Player.ID+"/results").Results)
				}

				c.win(0, table)
				r.Pass(moment)
				r.Equal("games that a stranger sees while a table plays on", gamesSeenBy(stranger), want.midRound)
				c.playRound()
				r.Equal("games that a stranger sees after the round", gamesSeenBy(stranger), want.after)
				r.Equal("games that their player sees", gamesSeenBy(winner), 1)
			})
		})
	}
}
