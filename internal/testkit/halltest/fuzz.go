package halltest

import (
	"encoding/json"
	"flag"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/testkit/inspect"
	"github.com/playhall/playhall/protocol"
)

// FuzzHall serves all the inputs of a fuzz test, since opening a hall takes far longer than one.
type FuzzHall struct {
	testing.TB
	Hall     inspect.Parts
	HTTP     *http.Client
	logged   *LogBuffer
	Finished string
}

// OpenFuzzHall opens a hall on the real clock, with one finished game of Evolution.
func OpenFuzzHall(f *testing.F) FuzzHall {
	l := FuzzHall{TB: f, logged: new(LogBuffer)}
	// A hall's goroutines never cover the same code twice, so the fuzzer would spend its time shrinking inputs in vain.
	l.Must(flag.Set("test.fuzzminimizetime", "1x"))
	h, err := open(f.Context(), hall.Config{
		Games: []game.Game{evolution.New()}, Data: f.TempDir(), TrustLoopback: true,
		Log: slog.New(slog.NewTextHandler(l.logged, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}, &l.Hall)
	l.Must(err)
	listener := ListenAt("127.0.0.1:8080")
	served := make(chan error)
	go func() { served <- h.Serve(f.Context(), listener) }()
	f.Cleanup(func() {
		<-served
		h.Close()
	})
	l.HTTP = &http.Client{
		Transport:     &http.Transport{DialContext: (&Rig{listener: listener, Caller: "127.0.0.1:4000"}).Dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	ann := l.Guest()
	defer ann.Close()
	l.Finished = l.Create(ann)
	for _, request := range []protocol.Request{{Start: &protocol.Start{Room: l.Finished}}, {Resign: &protocol.InRoom{Room: l.Finished}}} {
		_, err = ann.Do(f.Context(), request)
		l.Must(err)
	}
	return l
}

// Must also fails if the hall has logged a warning or an error.
func (l FuzzHall) Must(err error) {
	l.Helper()
	if logged := l.logged.String(); err != nil || logged != "" {
		l.Fatal(err, logged)
	}
}

func (l FuzzHall) Guest() *client.Client {
	c, err := client.Dial(l.Context(), Origin, client.Options{HTTPClient: l.HTTP})
	l.Must(err)
	return c
}

func (l FuzzHall) Create(host *client.Client) string {
	created, err := host.Do(l.Context(), protocol.Request{Create: &protocol.Create{Game: "evolution", Settings: &protocol.Settings{Seats: new(2)}}})
	l.Must(err)
	return created.Room
}

// FillIn replaces the placeholders of a seed, such as $ROOM.
func FillIn(text, room, player string) string {
	return strings.NewReplacer("$ROOM", room, "$PLAYER", player, "$GAME", "evolution", "$DECISION", "1", "$LINE", "1").Replace(text)
}

func (l FuzzHall) MustNotFail(refusal *protocol.Refusal) {
	l.Helper()
	if refusal != nil && (refusal.Code == string(protocol.CodeInternal) || refusal.Code == string(protocol.CodeStoreUnavailable)) {
		l.Fatal(refusal, l.logged.String())
	}
	l.Must(nil)
}

func (l FuzzHall) Call(request *http.Request, into any) {
	response, err := l.HTTP.Do(request)
	l.Must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	l.Must(err)
	switch {
	case into != nil:
		l.Must(json.Unmarshal(text, into))
	case response.StatusCode >= http.StatusBadRequest && !strings.HasPrefix(request.URL.Path, "/api/live/"):
		refusal := new(protocol.Refusal)
		if json.Unmarshal(text, refusal) != nil || refusal.Code == "" {
			l.Fatalf("%s: %s", response.Status, text)
		}
		l.MustNotFail(refusal)
	}
}

func (l FuzzHall) CallAs(c *client.Client, method, path, body string) {
	request, err := http.NewRequest(method, Origin+path, strings.NewReader(body))
	l.Must(err)
	request.Header.Set("Authorization", "Bearer "+c.Token())
	l.Call(request, nil)
}
