package dev

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/simple"
	"github.com/playhall/playhall/internal/testkit/testgame"
)

func wantIn(t *testing.T, got any, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if text := fmt.Sprintf("%s", got); !strings.Contains(text, part) {
			t.Errorf("%q is not in %s", part, text)
		}
	}
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestOnlyARequestStraightFromThisMachineIsAnswered(t *testing.T) {
	for _, c := range []struct{ from, host, header, value, want string }{
		{"127.0.0.1:1", "127.0.0.1:8080", "Origin", "http://127.0.0.1:8080", "<nil>"},
		{"[::1]:1", "[::1]:8080", "Accept", "*/*", "<nil>"},
		{"127.0.0.1:1", "LocalHost", "Accept", "*/*", "<nil>"},
		{"192.0.2.1:1", "localhost", "Accept", "*/*", "another address"},
		{"127.0.0.1:1", "localhost.example.com", "Accept", "*/*", `the host "localhost.example.com"`},
		{"127.0.0.1:1", "0.0.0.0:8080", "Accept", "*/*", "the host"},
		{"127.0.0.1:1", "", "Accept", "*/*", "the host"},
		{"127.0.0.1:1", "localhost:8080", "Origin", "http://localhost:3000", "a page of"},
		{"127.0.0.1:1", "localhost:8080", "Origin", "null", "a page of"},
		{"127.0.0.1:1", "localhost", "x-forwarded-for", "127.0.0.1", "a proxy"},
		{"127.0.0.1:1", "localhost", "Forwarded", "", "a proxy"},
		{"127.0.0.1:1", "localhost", "X-Real-IP", "192.0.2.1", "a proxy"},
		{"127.0.0.1:1", "localhost", "Via", "1.1 proxy", "a proxy"},
	} {
		r := &http.Request{RemoteAddr: c.from, Host: c.host, Header: http.Header{}}
		r.Header.Set(c.header, c.value)
		wantIn(t, fmt.Sprint(c, CheckRequest(r))[len(fmt.Sprint(c)):], c.want)
	}
}

func TestAPageIsServedFromItsOwnFolderAsItIsEdited(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	source := fstest.MapFS{
		"a/table.js": file("another game's"), "a/play.html": file("<p>"),
		"b/table.js": file("mine"), "b/play.html": file("<p>"), "b/hall.db": file("secrets"),
	}
	built := fstest.MapFS{"table.js": file("mine"), "play.html": file("<p>")}
	d := New(Config{GamePages: map[string]fs.FS{"mine": built}, Source: source, Log: slog.New(slog.DiscardHandler)})
	get := func(name string) string {
		r, w := httptest.NewRequest(http.MethodGet, "/", nil), httptest.NewRecorder()
		r.SetPathValue("name", name)
		d.servePage(d.pages["mine"])(w, r)
		return fmt.Sprint(w.Code, " ", w.Body)
	}
	before := d.stamp()
	source["b/hall.db"].ModTime = time.Unix(1, 0)
	wantIn(t, get("play.html"), "200 <p><script", "reload.js?stamp="+before)

	source["b/table.js"] = file("edited")
	wantIn(t, get("table.js"), "200 edited")
	wantIn(t, get("hall.db"), "404")
	if d.stamp() == before {
		t.Error("an edit left the stamp as it was")
	}
}

func playCards(t *testing.T, moves ...game.Move) turnPosition {
	script := turnScript{Seats: 2, Seed: 7}
	for _, move := range moves {
		script.Steps = append(script.Steps, step{Kind: "move", Move: move})
	}
	position, err := replayTurns(testgame.Game{}, script)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestEachSeatIsShownItsOwnViewAndTheAuthorTheWholeState(t *testing.T) {
	position := playCards(t, "mark", "draw")
	wantIn(t, asJSON(position.Viewers[0]), `"marks":1`, `"legal":["mark"]`, `"0: mark"`, `"drew `)
	wantIn(t, asJSON(position.State), `"marks":1`, `"top":`)
	for _, other := range position.Viewers[1:] {
		if shown := asJSON(other); strings.Contains(shown, "drew") || strings.Contains(shown, "0: mark") {
			t.Errorf("another viewer is shown %s", shown)
		}
	}
}

func TestAStepThatFailsLeavesThePositionBeforeItAndSaysWhy(t *testing.T) {
	before := asJSON(playCards(t, "mark").State)
	for move, cause := range map[game.Move]string{"boom": `"fault":"panic: boom`, "fly": `"refusal":{"code":"not-legal"`} {
		wantIn(t, asJSON(playCards(t, "mark", move, "draw")), `"played":1`, cause, before)
	}
	wantIn(t, playCards(t, "break views").Fault, "panic")
}

// adding sums its inputs, with chance, and fails at an input of 13.
var adding = simple.NewRealtime(simple.RealtimeRules[int, int]{
	Info:  game.RealtimeInfo{Key: "adding", MaxSeats: 2, Tick: time.Second},
	Start: func(*simple.Round) int { return 0 },
	Input: func(sum *int, r *simple.Round, _ game.Seat, n int) {
		if *sum += n * (1 + r.Rand.IntN(1000)); n == 13 {
			panic(errors.New("unlucky"))
		}
	},
	Step: func(*int, *simple.Round) {},
	View: func(sum *int) any { return sum },
})

func TestATickLooksTheSameHoweverItWasReached(t *testing.T) {
	input := func(tick int, text string) act { return act{Tick: tick, Kind: "input", Input: []byte(text)} }
	at := func(d *Dev, tick int, inputs ...act) realtimePosition {
		position, err := d.replayTicks(adding, realtimeScript{Tick: tick, Acts: append([]act{{Tick: 1, Kind: "join"}}, inputs...)})
		if err != nil {
			t.Fatal(err)
		}
		return position
	}
	running := &Dev{}
	for _, c := range []struct {
		tick int
		acts []act
	}{
		{5, nil},
		{7, []act{input(6, "1")}},
		{9, []act{input(6, "1"), input(8, "2")}},
		{7, []act{input(6, "1")}},
		{8, []act{input(6, "5")}},
		{9, []act{input(6, "5"), input(7, "3")}},
	} {
		if got, want := asJSON(at(running, c.tick, c.acts...)), asJSON(at(&Dev{}, c.tick, c.acts...)); got != want {
			t.Errorf("tick %d is %s, and played afresh %s", c.tick, got, want)
		}
	}
	before := at(running, 7, input(6, "1"))
	wantIn(t, before.Frames[0], `"seat":0`, `"playing"`)
	for text, cause := range map[string]string{"13": "unlucky", "{}": "would disconnect"} {
		failed := at(running, 9, input(6, "1"), input(8, text))
		wantIn(t, asJSON(failed), `"tick":7`, cause, asJSON(before.State))
	}
}
