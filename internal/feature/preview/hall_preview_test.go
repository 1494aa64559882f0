package preview_test

import (
	"html"
	"net/http"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

const picture = halltest.Origin + "/previews/" + testgame.Key + ".jpg"

func withArt(r *halltest.Rig) {
	r.Config.Name = "Owls"
	r.Config.Pages = fstest.MapFS{
		"index.html":                        {Data: []byte("<head></head>")},
		"previews/" + testgame.Key + ".jpg": {},
		"previews/words.json": {Data: []byte(`{
			"en": {"hall": "A hall", "membersOnly": "Members only", "free": "{{free}} of {{seats}} free", "full": "Full",
				"playing": "On", "finished": "Over", "replay": "Replay", "tournament": "Players: {{players}}", "games": {"` + testgame.Key + `": "Race"}},
			"ru": {"free": "Свободно {{free}} из {{seats}}", "games": {"` + testgame.Key + `": "Гонка"}}}`)},
	}
}

var (
	tag       = regexp.MustCompile(`<meta property="og:(?:title|description|image)" content="([^"<>]*)" />`)
	ofTheHall = []string{"Owls", "A hall", halltest.Origin + "/icon-512.png"}
)

// previewOf gives the title, the description and the picture.
func previewOf(r *halltest.Rig, path string, headers ...string) (shown []string) {
	for _, match := range tag.FindAllStringSubmatch(r.Fetch(http.MethodGet, path, "", headers...).Text, -1) {
		shown = append(shown, html.UnescapeString(match[1]))
	}
	return shown
}

func TestAPreviewFollowsARoomToItsReplay(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		const names = `Ann, "><b>Bob`
		ann := r.Guest("Ann").Host(halltest.Race(2, 2))
		room, replay := "/r/"+ann.Room.ID, "/replay/"+ann.Room.ID
		r.Equal("open", previewOf(r, room), []string{"Race", "1 of 2 free · Ann", picture})
		r.Guest(`"><b>Bob`).Join(ann.Room.ID)
		r.Equal("full", previewOf(r, room)[1], "Full · "+names)
		ann.Begin("")
		r.Equal("playing", previewOf(r, room)[1], "On · "+names)
		r.Equal("the replay of a running game", previewOf(r, replay), ofTheHall)
		ann.Move("step")
		ann.Move("step")
		r.Equal("finished", previewOf(r, room)[1], "Over · "+names)
		r.Equal("the replay", previewOf(r, replay+"?step=1"), []string{"Race", "Replay · " + names, picture})
		r.Equal("a game's own page", previewOf(r, "/"+testgame.Key+"/rules"), []string{"Race", "A hall", picture})
	}, withArt)
}

func TestAPreviewHasTheTablesNameAndTheClubsLanguage(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		create := halltest.Seats(3)
		create.Settings.Name = new("Пятница")
		ann := r.Guest("Ann").Host(create)
		r.Moderator().ChangeClub(webapi.ClubChange{Language: new("ru")})
		r.Equal("preview", previewOf(r, "/r/"+ann.Room.ID), []string{"Пятница · Гонка", "Свободно 2 из 3 · Ann", picture})
	}, withArt)
}

func TestAPreviewShowsNothingThatItsLinkWouldNot(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(halltest.Seats(2))
		ann.Do(protocol.Request{Configure: &protocol.Configure{Room: ann.Room.ID, Settings: protocol.Settings{Listed: new(false)}}})
		asAnn := []string{"Authorization", "Bearer " + ann.Token}
		for _, address := range []string{ann.Room.ID, ann.Room.ID + "-guess", "nosuchroom", "%00"} {
			r.Equal(address, previewOf(r, "/r/"+address, asAnn...), ofTheHall)
		}
		r.Equal("with its key", previewOf(r, "/r/"+ann.Room.Invite)[0], "Race")

		r.Moderator().ChangeClub(webapi.ClubChange{MembersOnly: new(true), AdmitPlayers: true, Welcome: new("The door code is 1234")})
		r.Equal("in a members-only hall", previewOf(r, "/r/"+ann.Room.Invite, asAnn...), []string{"Owls", "Members only", ofTheHall[2]})
	}, withArt)
}

func TestATournamentsLinkShowsItsNameUnlessTheHallIsClosed(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		olga := r.Device("Olga")
		var made protocol.TournamentNews
		olga.Call(http.MethodPost, protocol.TournamentsPath, protocol.NewTournament{ID: "a", Setup: protocol.TournamentSetup{
			Name: `"Cup"`, Game: testgame.Key, Format: protocol.FormatSwiss, Rounds: 1, RoundMinutes: 1, Settings: protocol.Settings{Seats: new(2)},
		}}, &made)
		olga.Call(http.MethodPost, protocol.TournamentsPath+"/"+made.ID+"/entry", nil, nil)
		r.Equal("its link", previewOf(r, "/tournaments/"+made.ID), []string{`"Cup" · Race`, "Players: 1", picture})
		r.Equal("the form", previewOf(r, "/tournaments/new"), ofTheHall)
		r.Moderator().MakeMembersOnly()
		r.Equal("in a closed hall", previewOf(r, "/tournaments/"+made.ID)[0], "Owls")
	}, withArt)
}
