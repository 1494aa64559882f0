package hall_test

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/protocol"
)

// lastingHall serves all the inputs of a fuzz test, since opening a hall takes far longer than one.
type lastingHall struct {
	testing.TB
	hall     *hall.Hall
	http     *http.Client
	logged   *logBook
	finished string
}

func openLastingHall(f *testing.F) lastingHall {
	l := lastingHall{TB: f, logged: new(logBook)}
	// A hall's goroutines never cover the same code twice, so the fuzzer would spend its time shrinking inputs in vain.
	l.must(flag.Set("test.fuzzminimizetime", "1x"))
	h, err := hall.Open(f.Context(), hall.Config{
		Games: []game.Game{evolution.New()}, Data: f.TempDir(), TrustLoopback: true,
		Log: slog.New(slog.NewTextHandler(l.logged, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	l.must(err)
	l.hall = h
	listener := listenAt("127.0.0.1:8080")
	served := make(chan error)
	go func() { served <- h.Serve(f.Context(), listener) }()
	f.Cleanup(func() {
		<-served
		h.Close()
	})
	l.http = &http.Client{
		Transport:     &http.Transport{DialContext: (&rig{listener: listener, caller: "127.0.0.1:4000"}).dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	ann := l.guest()
	defer ann.Close()
	l.finished = l.create(ann)
	for _, request := range []protocol.Request{{Start: &protocol.Start{Room: l.finished}}, {Resign: &protocol.InRoom{Room: l.finished}}} {
		_, err = ann.Do(f.Context(), request)
		l.must(err)
	}
	return l
}

func (l lastingHall) must(err error) {
	l.Helper()
	if logged := l.logged.String(); err != nil || logged != "" {
		l.Fatal(err, logged)
	}
}

func (l lastingHall) guest() *client.Client {
	c, err := client.Dial(l.Context(), origin, client.Options{HTTPClient: l.http})
	l.must(err)
	return c
}

func (l lastingHall) create(host *client.Client) string {
	created, err := host.Do(l.Context(), protocol.Request{Create: &protocol.Create{Game: "evolution", Settings: &protocol.Settings{Seats: new(2)}}})
	l.must(err)
	return created.Room
}

func fillIn(text, room, player string) string {
	return strings.NewReplacer("$ROOM", room, "$PLAYER", player, "$GAME", "evolution", "$DECISION", "1", "$LINE", "1").Replace(text)
}

func (l lastingHall) mustNotFail(refusal *protocol.Refusal) {
	l.Helper()
	if refusal != nil && (refusal.Code == string(protocol.CodeInternal) || refusal.Code == string(protocol.CodeStoreUnavailable)) {
		l.Fatal(refusal, l.logged.String())
	}
	l.must(nil)
}

// FuzzConversation holds that each line that a room's host sends gets one reply, and that none makes the hall fail.
func FuzzConversation(f *testing.F) {
	l := openLastingHall(f)
	var every []string
	for _, row := range permissions {
		if !strings.Contains(row.what, "/") && row.stage == "" {
			every = append(every, `{"id":"a","`+row.what+`":`+cmp.Or(row.body, "{}")+`}`)
		}
	}
	for i := 0; i < len(every); i += 3 {
		f.Add(strings.Join(every[i:min(i+3, len(every))], "\n"))
	}
	f.Add(`{"id":"a","configure":{"room":"$ROOM","settings":{"seats":3,"slow":true,"options":{"decks":["base","plants"]}}}}` + "\n" +
		`{"id":"b","start":{"room":"$ROOM","bot":"random"}}` + "\n" + `{"id":"c","move":{"room":"$ROOM","decision":1,"move":"pass"}}`)
	f.Fuzz(func(t *testing.T, lines string) {
		l := l
		l.TB = t
		ann := l.guest()
		defer ann.Close()
		room := l.create(ann)
		socket, _, err := websocket.Dial(t.Context(), origin+protocol.SocketPath, &websocket.DialOptions{HTTPClient: l.http})
		l.must(err)
		defer socket.CloseNow()
		socket.SetReadLimit(-1)
		frames := strings.Split(`{"id":"h","hello":{"version":1,"token":"`+ann.Token()+`"}}`+"\n"+fillIn(lines, room, ann.Welcome().Player.ID), "\n")
		for _, frame := range frames[:min(len(frames), 8)] {
			if len(frame) <= protocol.MaxRequestBytes {
				l.must(socket.Write(t.Context(), websocket.MessageText, []byte(frame)))
				l.mustNotFail(l.nextReply(t.Context(), socket).Refusal)
			}
		}
	})
}

func (l lastingHall) nextReply(ctx context.Context, socket *websocket.Conn) protocol.Reply {
	for {
		_, frame, err := socket.Read(ctx)
		l.must(err)
		if !utf8.Valid(frame) {
			l.Fatalf("a browser would close the socket over %q", frame)
		}
		var message protocol.Message
		if l.must(json.Unmarshal(frame, &message)); message.Reply != nil {
			return *message.Reply
		}
	}
}

// FuzzRoutes holds that any path, query and body under /api/ is answered or refused with a code, and that none makes the hall fail.
func FuzzRoutes(f *testing.F) {
	l := openLastingHall(f)
	methods := []string{http.MethodGet, http.MethodPost, http.MethodDelete}
	for _, row := range permissions {
		method, path, _ := strings.Cut(row.what, " ")
		path, isAPI := strings.CutPrefix(cmp.Or(row.path, path), "/api/")
		if isAPI && row.stage != whenClosed && row.stage != whilePlaying {
			f.Add(uint8(max(0, slices.Index(methods, method))), path, row.body, "ru, en;q=0.8")
		}
	}
	f.Add(uint8(0), "replays/$ROOM/positions?seat=1&from=1", "", "")
	f.Add(uint8(0), "players/$PLAYER/results?after=1.a", "", "")
	f.Add(uint8(1), "session", `{"name":"Zed","bearer":true}`, firefoxOnLinux)
	f.Fuzz(func(t *testing.T, method uint8, path, body, header string) {
		l := l
		l.TB = t
		if strings.ContainsFunc(header, unicode.IsControl) || len(header) > 4000 {
			return
		}
		// A guest's first call is the only one whose headers are read.
		first, _ := http.NewRequest(http.MethodPost, origin+protocol.SessionPath, strings.NewReader(`{"bearer":true}`))
		first.Header = http.Header{"User-Agent": {header}, "Accept-Language": {header}}
		var session protocol.Session
		l.call(first, &session)

		path, query, _ := strings.Cut(fillIn(path, l.finished, session.Player.ID), "?")
		address := origin + (&url.URL{Path: "/api/" + path, RawQuery: query}).RequestURI()
		request, err := http.NewRequest(methods[int(method)%len(methods)], address, strings.NewReader(fillIn(body, l.finished, session.Player.ID)))
		if err == nil && !strings.Contains(query, " ") && len(address)+len(body) < 4000 && request.URL.Path != protocol.SocketPath {
			request.Header.Set("Authorization", "Bearer "+session.Token)
			l.call(request, nil)
		}
	})
}

func (l lastingHall) call(request *http.Request, into any) {
	response, err := l.http.Do(request)
	l.must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	l.must(err)
	switch {
	case into != nil:
		l.must(json.Unmarshal(text, into))
	case response.StatusCode >= http.StatusBadRequest && !strings.HasPrefix(request.URL.Path, "/api/live/"):
		refusal := new(protocol.Refusal)
		if json.Unmarshal(text, refusal) != nil || refusal.Code == "" {
			l.Fatalf("%s: %s", response.Status, text)
		}
		l.mustNotFail(refusal)
	}
}
