package commands

import (
	"bufio"
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testacme"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/https"
	"github.com/playhall/playhall/protocol"
)

func TestAHallOnItsDomainIsPlayedOverHTTPS(t *testing.T) {
	t.Parallel()
	const address = "https://play.example.test"
	secure, plain := testacme.Listen(t), testacme.Listen(t)
	authority := testacme.Start(t, secure, 90*24*time.Hour)
	network := testacme.Network{Addresses: []string{"203.0.113.7"}, Open: map[string]net.Listener{"203.0.113.7:443": secure, "203.0.113.7:80": plain}}
	flags := domainFlags{site: https.Config{Domain: "play.example.test", Authority: authority.URL, Roots: authority.Roots, Network: network}}
	var logged halltest.LogBuffer
	config := hall.Config{
		Data: t.TempDir(), Games: []game.Game{testgame.Game{}}, Realtime: []game.Realtime{arena.New()}, Log: slog.New(slog.NewTextHandler(&logged, nil)),
	}
	// Only a broken hall meets this deadline.
	ctx, stop := context.WithTimeout(t.Context(), 2*time.Minute)
	printed, out := io.Pipe()
	served := make(chan error, 1)
	go func() {
		served <- flags.serveOn(ctx, secure, plain, config, out)
		out.Close()
	}()
	defer func() {
		stop()
		must(t, <-served)
	}()
	if line, _ := bufio.NewReader(printed).ReadString('\n'); line != "The hall is open at "+address+"\n" {
		t.Fatalf("it printed %q and logged:\n%s", line, logged.String())
	}

	browser := authority.Browser(network)
	redirect, err := browser.Get("http://play.example.test/r/abc")
	must(t, err)
	defer redirect.Body.Close()
	if got := redirect.Header.Get("Location"); got != address+"/r/abc" {
		t.Errorf("plain HTTP leads to %q", got)
	}
	session, err := browser.Post(address+protocol.SessionPath, "application/json", strings.NewReader("{}"))
	must(t, err)
	defer session.Body.Close()
	if cookies := session.Cookies(); len(cookies) == 0 || !cookies[0].Secure || session.Header.Get("Strict-Transport-Security") == "" {
		t.Errorf("a session comes with %v", session.Header)
	}

	ann, err := client.Dial(ctx, address, client.Options{HTTPClient: browser})
	must(t, err)
	defer ann.Close()
	if got := ann.Welcome().Invite; got != address {
		t.Errorf("invitations start with %q", got)
	}
	_, err = ann.Do(ctx, protocol.Request{Create: &protocol.Create{Game: testgame.Key}})
	must(t, err)

	fight, _, err := websocket.Dial(ctx, address+"/api/live/arena/main?v=1", &websocket.DialOptions{
		HTTPClient: browser, HTTPHeader: http.Header{"Authorization": {"Bearer " + ann.Token()}, "Origin": {address}},
	})
	must(t, err)
	defer fight.CloseNow()
	for range 3 {
		_, _, err = fight.Read(ctx)
		must(t, err)
	}
	// The game's own refusal shows that an input reaches it.
	must(t, fight.Write(ctx, websocket.MessageBinary, []byte{0xff}))
	for err == nil {
		_, _, err = fight.Read(ctx)
	}
	if !strings.Contains(err.Error(), "bad-input") {
		t.Errorf("Arena's socket ends with %v", err)
	}
	// The hall's own probe has failed a handshake, as scanners do all day.
	if text := logged.String(); strings.Contains(text, "WARN") || strings.Contains(text, "ERROR") {
		t.Errorf("it logged:\n%s", text)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
