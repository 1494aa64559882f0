package limit_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/protocol"
)

// bystanders start a race at another address. The check makes a move, which must take no time.
func bystanders(r *halltest.Rig) (check func()) {
	var cy *halltest.Tab
	r.From("203.0.113.9:4000", func() { cy, _ = r.Pair(halltest.Race(2, 99)) })
	return func() {
		r.Helper()
		cy.Move("step")
	}
}

func TestPastARateAnAddressIsRefusedAloneAndForAWhile(t *testing.T) {
	ask := func(request protocol.Request) func(*halltest.Tab) bool {
		return func(p *halltest.Tab) bool { return halltest.CodeOf(p.Ask(request)) == protocol.CodeTooFast }
	}
	call := func(method, path, body string) func(*halltest.Tab) bool {
		return func(p *halltest.Tab) bool {
			return p.Fetch(method, path, body, "Authorization", "Bearer "+p.Token).StatusCode == http.StatusTooManyRequests
		}
	}
	for name, c := range map[string]struct {
		rate    limit.Rate
		refused func(*halltest.Tab) bool
	}{
		"create":      {limit.Rooms, ask(protocol.Request{Create: &protocol.Create{Game: testgame.Key}})},
		"quick match": {limit.Rooms, ask(halltest.QuickMatch(4))},
		"play on":     {limit.Rooms, call("POST", "/api/replays/none/play-on", `{"id":"a"}`)},
		"rename":      {limit.Renames, ask(halltest.Renaming("Zed"))},
		"watch":       {limit.Looks, ask(protocol.Request{Watch: &protocol.InRoom{Room: "none"}})},
		"lobby":       {limit.Looks, ask(halltest.WatchLobby)},
		"my rooms":    {limit.Looks, ask(protocol.Request{MyRooms: &protocol.Empty{}})},
		"socket":      {limit.Calls, call("GET", protocol.SocketPath, "")},
		"positions":   {limit.Replays, call("GET", "/api/replays/none/positions", "")},
		"download":    {limit.Downloads, call("GET", protocol.RoomsPath+"none/scenario", "")},
		"chart":       {limit.Downloads, call("GET", "/api/replays/none/population", "")},
		"chat":        {limit.Chat, ask(protocol.Request{ChatHistory: &protocol.ChatHistory{}})},
		"call":        {limit.Calls, call("GET", "/api/account", "")},
		"file":        {limit.Files, call("GET", "/", "")},
		"replay":      {limit.Replays, call("GET", "/api/replays/none", "")},
		"export":      {limit.Downloads, call("GET", "/api/account/export", "")},
		"account":     {limit.Account, call("POST", "/api/account/transfer", "")},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				r.Caller = "[2001:db8::1]:4000"
				ann := r.Guest("Ann")
				r.Pass(time.Second)
				r.Must(r.Hall.Limits.AllowN("[2001:db8::2]:4000", c.rate, c.rate.Burst-1))

				r.Equal("refused at the limit, and past it", []bool{c.refused(ann), c.refused(ann)}, []bool{false, true})
				r.From(halltest.OtherAddress, func() { r.Equal("another address is refused", c.refused(r.Resume(ann.Token)), false) })
				r.Pass(c.rate.Every)
				r.Equal("refused after a wait", c.refused(ann), false)
			})
		})
	}
}

func TestALargeScenarioCountsAsSeveralRooms(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, create := r.Guest("Ann"), halltest.Dealt([]int{1}, []int{2})
		r.Must(r.Hall.Limits.AllowN(r.Caller, limit.Rooms, limit.Rooms.Burst-5))
		large := protocol.Create{Game: testgame.Key, Scenario: create.Scenario + strings.Repeat(" ", 100_000)}
		ann.Refused(protocol.CodeTooFast, protocol.Request{Create: &large})
		ann.Host(create)
	})
}

// liveRefusal gives the reason that a real-time socket is closed with, or leaves it open.
func liveRefusal(p *halltest.Tab, room string) string {
	p.Helper()
	socket, _, err := p.DialRoute("/api/live/idle/" + room + "?v=1")
	p.Must(err)
	ended := make(chan error, 1)
	go func() {
		defer socket.CloseNow()
		for {
			if _, _, err := socket.Read(p.Context()); err != nil {
				ended <- err
				return
			}
		}
	}()
	if p.Settle(); len(ended) == 0 {
		return ""
	}
	closed, _ := errors.AsType[websocket.CloseError](<-ended)
	return fmt.Sprint(int(closed.Code), " ", closed.Reason)
}

func TestASocketPastAnAddressesLimitIsToldWhy(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		othersPlayOn := bystanders(r)
		for range limit.MaxConnections - 2 {
			r.Hall.Limits.Connect(r.Caller)
		}
		ann, bob := r.Guest("Ann"), r.Guest("Bob")

		extra := r.Connect(nil)
		r.Settle()
		r.Equal("reason", extra.Bye, "too-many-connections")
		r.Equal("real-time reason", liveRefusal(ann, "main"), "4000 too-many-connections")
		othersPlayOn()

		bob.Close()
		r.Resume(bob.Token)
	}, halltest.WithIdleGame)
}

func TestAFullNodeSaysSoAndItsGamesGoOn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Hall.Limits.Node.Sockets, r.Hall.Limits.Node.Rooms = 3, 1
		othersPlayOn := bystanders(r)
		ann := r.Guest("Ann")

		_, err := client.Dial(r.Context(), halltest.Origin, client.Options{Token: ann.Token, HTTPClient: r.HTTP})
		r.Equal("a fourth socket is told that the hall is full", errors.Is(err, protocol.CodeHallFull.Refuse()), true)
		r.Equal("real-time reason", liveRefusal(ann, "main"), "4000 hall-full")
		ann.Refused(protocol.CodeHallFull, protocol.Request{Create: &protocol.Create{Game: testgame.Key}})
		ann.Refused(protocol.CodeHallFull, halltest.QuickMatch(2))
		othersPlayOn()
	}, halltest.WithIdleGame)
}

func TestAnAddressKeepsOnlySoManyRealTimeRoomsTicking(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		for i := range limit.MaxRealtimeRooms {
			r.Equal("refusal", liveRefusal(ann, fmt.Sprint("room", i)), "")
		}
		r.Equal("one more", liveRefusal(bob, "new"), "4000 too-many-rooms")
		r.Equal("one that is in use", liveRefusal(bob, "room0"), "")
		r.From(halltest.OtherAddress, func() { r.Equal("from another address", liveRefusal(bob, "new"), "") })
	}, halltest.WithIdleGame)
}

func TestASocketWatchesOnlySoManyRoomsAndChats(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		cy, hosts := r.Guest("Cy"), []*halltest.Tab{r.Guest("Ann"), r.Guest("Bob")}
		cy.WatchChat("")
		for i := range 17 {
			room, want := hosts[i%2].Host(halltest.Seats(2)).Room.ID, protocol.Code("")
			if i == 16 {
				want = protocol.CodeTooManyRooms
			}
			cy.Refused(want, protocol.Request{Watch: &protocol.InRoom{Room: room}})
			cy.Refused(want, protocol.Request{WatchChat: &protocol.InChat{Room: room}})
		}
	})
}

func TestDeepJSONIsRefusedOnTheSocketAndInABody(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		nested := func(depth int) protocol.Request {
			options := `{"deep":` + strings.Repeat("[", depth-4) + strings.Repeat("]", depth-4) + `}`
			return protocol.Request{Create: &protocol.Create{Game: testgame.Key, Settings: &protocol.Settings{Options: json.RawMessage(options)}}}
		}
		ann.Do(nested(32))
		r.Equal("detail", ann.Ask(nested(33)).Refusal.Args["detail"], "JSON may nest 32 deep at most")

		got := r.Fetch(http.MethodPost, protocol.SessionPath, strings.Repeat("[", 33))
		r.Equal("named in the answer", strings.Contains(got.Text, "32 deep"), true)
	})
}

func TestNothingOfTheDefaultMuxIsServed(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		for _, path := range []string{"/debug/vars", "/debug/pprof/", "/metrics"} {
			r.Equal(path, r.Fetch(http.MethodGet, path, "").StatusCode, http.StatusNotFound)
		}
	})
}
