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
	"github.com/playhall/playhall/internal/inspect"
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
	h := FuzzHall{TB: f, logged: new(LogBuffer)}
	// A hall's goroutines never cover the same code twice, so the fuzzer would spend its time shrinking inputs in vain.
	h.Must(flag.Set("test.fuzzminimizetime", "1x"))
	listener, stop := serve(f, hall.Config{
		Games: []game.Game{evolution.New()}, Data: f.TempDir(), TrustLoopback: true,
		Log: slog.New(slog.NewTextHandler(h.logged, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}, nil, &h.Hall)
	f.Cleanup(stop)
	h.HTTP = &http.Client{
		Transport:     &http.Transport{DialContext: (&Rig{listener: listener, Caller: "127.0.0.1:4000"}).Dial, DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	ann := h.Guest()
	defer ann.Close()
	h.Finished = h.Create(ann)
	for _, request := range []protocol.Request{{Start: &protocol.Start{Room: h.Finished}}, {Resign: &protocol.InRoom{Room: h.Finished}}} {
		_, err := ann.Do(f.Context(), request)
		h.Must(err)
	}
	return h
}

// Must also fails if the hall has logged a warning or an error.
func (h FuzzHall) Must(err error) {
	h.Helper()
	if logged := h.logged.String(); err != nil || logged != "" {
		h.Fatal(err, logged)
	}
}

func (h FuzzHall) Guest() *client.Client {
	c, err := client.Dial(h.Context(), Origin, client.Options{HTTPClient: h.HTTP})
	h.Must(err)
	return c
}

func (h FuzzHall) Create(host *client.Client) string {
	created, err := host.Do(h.Context(), protocol.Request{Create: &protocol.Create{Game: "evolution", Settings: &protocol.Settings{Seats: new(2)}}})
	h.Must(err)
	return created.Room
}

// FillIn replaces the placeholders of a seed, such as $ROOM.
func FillIn(text, room, player string) string {
	return strings.NewReplacer("$ROOM", room, "$PLAYER", player, "$GAME", "evolution", "$DECISION", "1", "$LINE", "1").Replace(text)
}

func (h FuzzHall) MustNotFail(refusal *protocol.Refusal) {
	h.Helper()
	if refusal != nil && (refusal.Code == string(protocol.CodeInternal) || refusal.Code == string(protocol.CodeStoreUnavailable)) {
		h.Fatal(refusal, h.logged.String())
	}
	h.Must(nil)
}

func (h FuzzHall) Call(request *http.Request, into any) {
	response, err := h.HTTP.Do(request)
	h.Must(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	h.Must(err)
	switch {
	case into != nil:
		h.Must(json.Unmarshal(text, into))
	case response.StatusCode >= http.StatusBadRequest && !strings.HasPrefix(request.URL.Path, "/api/live/"):
		refusal := new(protocol.Refusal)
		if json.Unmarshal(text, refusal) != nil || refusal.Code == "" {
			h.Fatalf("%s: %s", response.Status, text)
		}
		h.MustNotFail(refusal)
	}
}

func (h FuzzHall) CallAs(c *client.Client, method, path, body string) {
	request, err := http.NewRequest(method, Origin+path, strings.NewReader(body))
	h.Must(err)
	request.Header.Set("Authorization", "Bearer "+c.Token())
	h.Call(request, nil)
}
