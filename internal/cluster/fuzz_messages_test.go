package cluster

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/internal/feature/lobby"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/protocol"
)

// heard is a stream that has received some lines, each as a message, and was then closed.
func heard(lines string) *stream {
	c := newStream(&peerLink{lease: &lease{}}, 1)
	for line := range strings.SplitSeq(lines, "\n") {
		c.put([]byte(line), true)
	}
	c.end(errClosed)
	return c
}

// FuzzTurnRequests holds that a room's node outlives whatever a player's node sends it.
func FuzzTurnRequests(f *testing.F) {
	s, err := store.Open(f.Context(), storetest.Folder(f))
	if err != nil {
		f.Fatal(err)
	}
	defer s.Close()
	games, _ := catalog.New([]game.Game{testgame.Game{}})
	list := lobby.New()
	defer list.Close()
	const from = `{"number":1,"room":"a","player":{"id":"ann","name":"Ann"}`
	f.Add(from + `,"deltas":true,"request":{"id":"a","watch":{"room":"a"}}}` + "\n" + from + `,"request":{"id":"","wake":{"room":"a"}}}` + "\n" + from + `}` + "\n" +
		from + `,"request":{"id":"b","rematch":{"room":"a"}}}` + "\n" + from + `,"request":{"id":"c","ping":{}}}`)
	f.Fuzz(func(_ *testing.T, lines string) {
		here := turn.NewActors(turn.Config{
			Games: games, Store: s, Lobby: list, Leases: turn.OneNode{}, Log: slog.New(slog.DiscardHandler),
		}, func(a *turn.Actors) turn.Dispatcher { return a })
		defer here.Close()
		(&turnDispatcher{actors: here}).serve(heard(lines))
	})
}

type deafPeer struct{}

func (deafPeer) Send([]byte)              {}
func (deafPeer) Context() context.Context { return context.Background() }

// FuzzTurnReplies holds that a player's node outlives whatever a room's node sends it, and answers no request twice.
func FuzzTurnReplies(f *testing.F) {
	const trouble = `o{"number":0,"reply":{"refusal":{"code":"store-unavailable"}}}`
	f.Add(`f{"room":{"id":"a"}}` + "\n" + `o{"number":1,"reply":{"id":"a"}}` + "\n" + trouble)
	f.Add(`f{"room":null}` + "\n" + `o{"number":1}` + "\n" + trouble)
	f.Fuzz(func(t *testing.T, lines string) {
		l, answers := newProxy(&turnDispatcher{}, proxyKey{"a", deafPeer{}}), 0
		l.add(&call{Request: turn.Request{Room: "a", Kind: "watch", Effect: turn.BeginsWatch}, answer: func(protocol.Reply) { answers++ }})
		l.stream = heard(lines)
		if l.drain(); answers+len(l.pending) != 1 {
			t.Fatalf("%d answers, with %d requests left", answers, len(l.pending))
		}
	})
}

// FuzzRealtimeStream holds that both ends of a link to a real-time room end, whatever the other has sent.
func FuzzRealtimeStream(f *testing.F) {
	request, _ := json.Marshal(realtime.Request{Game: "arena", Room: "a", Version: arena.New().Info().Version, Player: game.Player{ID: "ann"}})
	f.Add(string(request) + "\ni\x01\x01\x01\x01\x01\nc")
	f.Add("fframe\n" + `r{"code":"room-full"}` + "\neclosing")
	f.Fuzz(func(t *testing.T, lines string) {
		synctest.Test(t, func(*testing.T) {
			rooms := realtime.NewRooms([]game.Realtime{arena.New()}, realtime.OneNode{}, func(string, []realtime.Score) {}, slog.New(slog.DiscardHandler))
			defer rooms.Close()
			(&realtimeDispatcher{rooms: rooms}).serve(heard(lines))
			far := &remoteRoom{stream: heard(lines)}
			for _, err := far.Receive(); err == nil; {
				_, err = far.Receive()
			}
		})
	})
}
