package account_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func withScores(r *halltest.Rig) { halltest.WithGame(halltest.ScoreService{Closed: new(0)})(r) }

// raceOf starts a race, with the first as host.
func raceOf(steps int, players ...*halltest.Tab) (room string) {
	room = players[0].Host(halltest.Race(len(players), steps)).Room.ID
	for _, p := range players[1:] {
		p.Join(room)
	}
	players[0].Begin("")
	return room
}

// traces names the columns of the database in which a text is found.
func traces(r *halltest.Rig, text string) (found []string) {
	r.Helper()
	if r.Config.Database != "" {
		r.Skip("the search reads SQLite's own tables")
	}
	var columns string
	r.SQL(`SELECT group_concat(t.name || '.' || c.name, ' ') FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`, &columns)
	var searches []string
	for column := range strings.FieldsSeq(columns) {
		table, _, _ := strings.Cut(column, ".")
		searches = append(searches, `SELECT '`+column+`' AS place FROM `+table+` WHERE instr(CAST(`+column+` AS BLOB), CAST('`+text+`' AS BLOB))`)
	}
	r.SQL(`SELECT COALESCE(group_concat(place, ' '), '') FROM (`+strings.Join(searches, " UNION ")+`)`, &columns)
	return strings.Fields(columns)
}

func TestAGuestsGamesComeAlongToAnAccountOnAnotherDevice(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, phone, bob := r.Device("Ann").SignIn("discord", halltest.AnnAtProvider), r.Device("Visitor"), r.Guest("Bob")
		ann, guest := laptop.Account().Player, phone.Tab()
		finished := raceOf(1, guest, bob)
		guest.Move("step")
		r.Pass(time.Second)
		running := raceOf(2, guest, bob)
		guest.Move("step")
		laptop.CallService("add", 9)
		phone.CallService("add", 4)

		phone.SignIn("discord", halltest.AnnAtProvider)

		r.Equal("the guest's socket", guest.Closed, true)
		r.Equal("what Bob sees", []any{bob.Names(), bob.Room.Host, bob.Room.Trouble == nil}, []any{[]string{"Ann", "Bob"}, ann.ID, true})
		laptop.Tab().Watch(running).Move("step")
		r.Equal("status", bob.Room.Status, protocol.StatusFinished)
		export, _ := phone.Export()
		r.Equal("rooms", export.Rooms, []struct{ Room, Status string }{{finished, "finished"}, {running, "finished"}})
		results := r.Fetch(http.MethodGet, "/api/players/"+ann.ID+"/results", "").Text
		r.Equal("results", []bool{strings.Contains(results, finished), strings.Contains(results, running)}, []bool{true, true})
		r.Equal("the better score", laptop.CallService("ranking", nil), "[1Ann4 1Ann4] of 1")
		r.Equal("what is left of the guest", traces(r, guest.Player.ID), []string{})
	}, halltest.WithProviders, withScores)
}

func TestAGuestAndTheirAccountAtOneTableKeepOneSeat(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, phone := r.Device("Ann"), r.Device("Visitor")
		bob, cat, dan := r.Guest("Bob"), r.Guest("Cat"), r.Guest("Dan")
		running := raceOf(3, phone.Tab(), laptop.Tab(), bob)
		quitter := laptop.Tab()
		givenUp := raceOf(3, phone.Tab(), quitter, cat)
		quitter.Do(protocol.Request{Resign: quitter.Here()})
		open := phone.Tab().Host(halltest.Race(3, 3)).Room.ID
		laptop.Tab().Join(open)
		dan.Join(open)

		link := laptop.Transfer()
		link.Merge = true
		phone.Call(http.MethodPost, webapi.TransferAcceptPath, link, nil)

		r.Equal("running", []any{bob.Names(), bob.Room.Seats[0].Resigned}, []any{[]string{"?", "Ann", "Bob"}, true})
		r.Equal("given up", []any{cat.Names(), cat.Room.Seats[0].Resigned}, []any{[]string{"Ann", "?", "Cat"}, false})
		r.Equal("open", []any{dan.Names(), dan.Room.Host}, []any{[]string{"", "Ann", "Dan"}, quitter.Player.ID})
		phone.Tab().Watch(running).Move("step")
		phone.Tab().Watch(givenUp).Move("step")
	})
}

func TestAPlayerExportsAndDeletesTheirDataAndOthersKeepTheirGames(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, bob, cat := r.Device("Алёна").SignIn("github", halltest.AnnAtProvider), r.Guest("Bob"), r.Guest("Cat")
		own := laptop.Tab()
		finished := raceOf(1, own, bob)
		own.Move("step")
		raceOf(2, own, bob, cat)
		laptop.CallService("add", 9)
		own.Say("", "Алёна was here")

		export, text := laptop.Export()
		r.Equal("export", []any{export.Player, len(export.Rooms)}, []any{own.Player, 2})
		for _, part := range []string{`"subject":"101"`, `"score":9`, `"name":"Firefox, Linux"`, `"results":`, "was here"} {
			r.Equal(part, strings.Contains(text, part), true)
		}
		r.Equal("the token is in it", strings.Contains(text, laptop.Cookie.Value), false)

		laptop.Call(http.MethodDelete, webapi.AccountPath, nil, nil)

		r.Equal("their socket", own.Closed, true)
		r.Equal("the running game", []any{cat.Names(), cat.Room.Seats[0].Resigned}, []any{[]string{"?", "Bob", "Cat"}, true})
		cat.Move("step")
		r.RestartAfter(0)
		bob = r.Resume(bob.Token).Watch(finished)
		r.Equal("the finished game", []any{bob.Names(), bob.Room.Status}, []any{[]string{"?", "Bob"}, protocol.StatusFinished})
		r.Equal("its replay", r.Fetch(http.MethodGet, "/api/replays/"+finished, "").StatusCode, http.StatusOK)
		again := r.Device("Anew").SignIn("github", halltest.AnnAtProvider)
		r.Equal("the same login", again.Account().Player.Name, "Anew")
		r.Equal("the search finds others", len(traces(r, "Bob")) > 1, true)
		r.Equal("traces", append(traces(r, "Алёна"), traces(r, own.Player.ID)...), []string{})
	}, halltest.WithProviders, withScores)
}

func TestDeletingWaitsForABanOrAMuteToEnd(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		for action, code := range map[webapi.Action]protocol.Code{webapi.ActionBan: protocol.CodeBanned, webapi.ActionMute: protocol.CodeMuted} {
			guest := r.Device("Bob")
			mod.Act(webapi.Act{Action: action, Player: guest.Account().Player.ID, Minutes: 5})
			guest.Refused(code, http.MethodDelete, webapi.AccountPath, nil)
			r.Pass(5 * time.Minute)
			guest.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		}
	})
}

func TestAReportOutlastsItsPlayersUntilItIsSettled(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, ann, bob := r.Moderator(), r.Device("Ann"), r.Device("Bob")
		rude := bob.Tab()
		rude.Say("", "harmless")
		ann.Tab().Do(protocol.Request{Report: &protocol.Report{Line: rude.Say("", "rude"), Reason: "an insult"}})

		bob.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		ann.Call(http.MethodDelete, webapi.AccountPath, nil, nil)

		r.Equal("the chat", halltest.Transcript(mod.WatchChat("").Lines), []string{": "})
		reports := mod.ModerationStatus().Reports
		r.Equal("reports", len(reports), 1)
		r.Equal("report", []string{reports[0].Line.Text, reports[0].Line.Player, reports[0].Reason}, []string{"rude", "", "an insult"})
		mod.Act(webapi.Act{Action: webapi.ActionSettle, Report: reports[0].ID})
		r.Equal("traces", append(traces(r, "rude"), traces(r, "an insult")...), []string{})
	})
}
