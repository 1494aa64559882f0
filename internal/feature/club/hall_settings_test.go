package club_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
	"github.com/playhall/playhall/web"
)

const name = `Owls & <Bats> "Совы"`

// withPages serves the real page, so that a change to it which the hall cannot fill in is caught.
func withPages(r *halltest.Rig) {
	pages := fstest.MapFS{}
	for _, file := range []string{"index.html", "manifest.webmanifest"} {
		content, err := fs.ReadFile(web.Pages(), file)
		r.Must(err)
		pages[file] = &fstest.MapFile{Data: content}
	}
	r.Config.Name, r.Config.Pages = name, pages
}

// redPNG has a private note after the picture, as a camera's file might.
func redPNG(width, height int) *string {
	picture := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.RGBA{R: 255, A: 255}})
	var file bytes.Buffer
	png.Encode(&file, picture)
	return new(base64.StdEncoding.EncodeToString(append(file.Bytes(), "taken at home"...)))
}

func TestSettingsReachEveryTabAndAreOnTheRecord(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, ann := r.Moderator(), r.Guest("Ann")
		change := webapi.ClubChange{Welcome: new(" Fridays\r\n\n\n at  7 "), Chat: new("https://t.me/owls"), Language: new("ru")}
		mod.ChangeClub(change)
		mod.ChangeClub(change)
		want := protocol.Club{Name: name, Welcome: "Fridays\nat 7", Chat: "https://t.me/owls", Language: "ru"}
		r.Equal("told", halltest.Received(ann, func(m protocol.Message) *protocol.Club { return m.Club }), []protocol.Club{want})
		r.Equal("the record", mod.AuditTrail(), []string{"Mod set-language ru", "Mod set-chat https://t.me/owls", "Mod set-welcome Fridays at 7"})
		r.RestartAfter(0)
		r.Equal("after a restart", *r.Guest("Bob").Welcome.Club, want)

		shown := func() []bool {
			page := r.Fetch(http.MethodGet, "/", "").Text
			return []bool{strings.Contains(page, "Fridays"), strings.Contains(page, "t.me")}
		}
		r.Equal("in an open hall's page", shown(), []bool{true, true})
		mod.MakeMembersOnly()
		r.Equal("in a members-only hall's", shown(), []bool{false, false})
	}, withPages)
}

func TestABadChangeIsRefusedWhole(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		for code, changes := range map[protocol.Code][]webapi.ClubChange{
			protocol.CodeBadLink: {
				{Chat: new("javascript:alert(1)")}, {Chat: new("t.me/owls")}, {Chat: new("https://t.me@other.example")},
				{Chat: new("https://t.me/\u202e")}, {Chat: new("https://t.me/" + strings.Repeat("a", 300))},
			},
			protocol.CodeBadLogo:     {{Logo: new("no base64")}, {Logo: new("PHN2Zy8+")}, {Logo: redPNG(2049, 1)}, {Logo: new((*redPNG(9, 9))[:60])}},
			protocol.CodeTooLarge:    {{Logo: new(strings.Repeat("A", 2<<20))}},
			protocol.CodeTextTooLong: {{Welcome: new(strings.Repeat("a", 501))}},
			protocol.CodeMalformed:   {{Games: &[]string{}}, {Games: &[]string{"chess"}}, {Language: new("Russian")}},
		} {
			for _, change := range changes {
				change.MembersOnly = new(true)
				r.Equal("refusal", mod.TryChangeClub(change), code)
			}
		}
		r.Equal("settings", *r.Guest("Ann").Welcome.Club, protocol.Club{Name: "playhall"})
		r.Equal("the record", mod.AuditTrail(), []string(nil))
	})
}

func TestTheNameAndLogoAreInThePageAndTheInstalledApp(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator().MakeMembersOnly()
		mod.ChangeClub(webapi.ClubChange{Logo: redPNG(40, 20)})
		var app struct {
			Name  string
			Icons []struct{ Src, Sizes string }
		}
		r.Must(json.Unmarshal([]byte(r.Fetch(http.MethodGet, "/manifest.webmanifest", "").Text), &app))
		r.Equal("the app", []any{app.Name, len(app.Icons), app.Icons[1].Sizes}, []any{name, 3, "192x192"})
		page := r.Fetch(http.MethodGet, "/", "").Text
		for _, want := range []string{"<title>Owls &amp; &lt;Bats&gt; &#34;Совы&#34;</title>", `href="` + app.Icons[0].Src, `href="` + app.Icons[1].Src} {
			r.Equal("the page has "+want, strings.Contains(page, want), true)
		}

		file := r.Fetch(http.MethodGet, app.Icons[1].Src, "").Text
		logo, err := png.Decode(strings.NewReader(file))
		r.Must(err)
		r.Equal("the logo", []any{logo.Bounds().Max, logo.At(96, 96), logo.At(96, 9), strings.Contains(file, "home")},
			[]any{image.Pt(192, 192), color.NRGBA{R: 255, A: 255}, color.NRGBA{}, false})

		mod.ChangeClub(webapi.ClubChange{Logo: new("")})
		r.Equal("once removed", r.Fetch(http.MethodGet, app.Icons[1].Src, "").StatusCode, http.StatusNotFound)
	}, withPages)
}

func TestANameThatCouldGarbleAPageOrATerminalIsRefused(t *testing.T) {
	for _, bad := range []string{"\x1b[2J", "two\nlines", " ", strings.Repeat("a", 33)} {
		if _, err := hall.Open(t.Context(), hall.Config{Name: bad, Data: t.TempDir()}); err == nil || !strings.Contains(err.Error(), "name must be") {
			t.Errorf("the name %q gives %v", bad, err)
		}
	}
}

func TestAGameOffOfferCannotBeBegunButGoesOn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		ann, bob := r.Pair(halltest.Race(2, 2))
		games := halltest.Get[webapi.ClubStatus](mod, webapi.ClubPath).Games
		mod.ChangeClub(webapi.ClubChange{Games: new(games[1:])})

		ann.Move("step")
		ann.Move("step")
		for _, request := range []protocol.Request{{Create: &protocol.Create{Game: testgame.Key}}, halltest.QuickMatch(2), {Rematch: bob.Here()}} {
			bob.Refused(protocol.CodeGameNotOffered, request)
		}
		r.Equal("playing on", bob.CallRouteRaw(http.MethodPost, "/api/replays/"+ann.Room.ID+"/play-on", `{"id":"a"}`, nil), protocol.CodeGameNotOffered)
		r.Equal("solo play", bob.CallRouteRaw(http.MethodPost, "/api/games/"+testgame.Key+"/add", "1", nil), protocol.CodeGameNotOffered)

		mod.ChangeClub(webapi.ClubChange{Games: new(games[:1])})
		bob.Host(halltest.Seats(2))
		live, _, err := bob.DialRoute(halltest.IdleGamePath)
		r.Must(err)
		defer live.CloseNow()
		_, _, err = live.Read(r.Context())
		r.Equal("a real-time room is refused", strings.Contains(err.Error(), string(protocol.CodeGameNotOffered)), true)
	}, halltest.WithIdleGame, func(r *halltest.Rig) { r.Config.Games = []game.Game{halltest.ScoreService{Closed: new(int)}} })
}
