package views_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/transport/patch"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/plans"
	"github.com/playhall/playhall/internal/turn/views"
	"github.com/playhall/playhall/protocol"
)

const seats = 4

// socket keeps the updates that it is sent.
type socket struct{ updates []string }

func (*socket) Context() context.Context { return context.Background() }

func (s *socket) Send(frame []byte) {
	if strings.HasPrefix(string(frame), `{"update"`) {
		s.updates = append(s.updates, string(frame))
	}
}

// table is an audience with a socket for each of some viewers.
type table struct {
	views.Audience
	history *gamelog.History
	sockets map[game.Seat]*socket
}

func playerAt(seat game.Seat) string { return "player " + strconv.Itoa(int(seat)) }

func newTable(viewers ...game.Seat) *table {
	t := &table{history: gamelog.NewHistory(seats), sockets: map[game.Seat]*socket{}}
	for _, seat := range viewers {
		t.sockets[seat] = &socket{}
		t.Add(t.sockets[seat], views.Pass{Player: playerAt(seat), Address: "room"}, true, func() bool { return true })
	}
	return t
}

func (at *table) show(t *testing.T, state game.State) {
	room := &protocol.Room{ID: "room"}
	for seat := range game.Seat(seats) {
		room.Seats = append(room.Seats, protocol.Seat{Player: playerAt(seat)})
	}
	isSeat := func(seat game.Seat) bool { return seat != game.Spectator }
	out, err := at.Draw(views.Source{
		Room: room, Admits: func(views.Pass) bool { return true },
		Game: &views.Game{
			State: state, History: at.history, Changed: true, MayMove: isSeat, MayUndo: isSeat,
			Plan: new(plans.Plans).Shown, Clock: new(clock.Clocks).Shown,
		},
	})
	must(t, err)
	at.Send(out)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// randomGame gives the positions of a game of Evolution that has hidden traits.
func randomGame(t *testing.T) (positions []game.State) {
	state, _, err := evolution.New().Start(game.Setup{Seats: seats, Options: []byte(`{"decks":["base","time-to-fly","plants"],"cardCap":48}`)})
	for chance := rand.New(rand.NewPCG(1, 1)); ; {
		must(t, err)
		positions = append(positions, state.Clone())
		awaited := state.Decision().Seats
		if len(awaited) == 0 {
			return positions
		}
		legal := state.Legal(awaited[0])
		_, err = state.Apply(game.Play{Seat: awaited[0], Move: legal[chance.IntN(len(legal))]})
	}
}

// wantView applies the updates that have come since it was last called, and compares the result with a view.
func (s *socket) wantView(t *testing.T, base *patch.Base, view any) {
	t.Helper()
	var got, want any
	text, _ := json.Marshal(view)
	must(t, json.Unmarshal(text, &want))
	for _, frame := range s.updates {
		var message protocol.Message
		must(t, json.Unmarshal([]byte(frame), &message))
		must(t, base.Complete(message.Update))
		must(t, json.Unmarshal(message.Update.View, &got))
	}
	if s.updates = nil; !cmp.Equal(got, want) {
		t.Fatal(cmp.Diff(want, got))
	}
}

func TestPatchesOfSharedPartsGiveEachViewerTheirOwnView(t *testing.T) {
	at, bases := newTable(game.Spectator, 0, 1, 2, 3), make([]patch.Base, 1+seats)
	for _, position := range randomGame(t) {
		at.show(t, position)
		for seat, s := range at.sockets {
			if len(s.updates) > 0 {
				s.wantView(t, &bases[1+seat], position.View(seat))
			}
		}
	}
}

func TestAViewersBytesDependNeitherOnSecretsNorOnWhoElseWatches(t *testing.T) {
	positions, together := randomGame(t), newTable(game.Spectator, 0, 1, 2, 3)
	for _, position := range positions {
		together.show(t, position)
	}
	for seat, s := range together.sockets {
		alone := newTable(seat)
		for i, position := range positions {
			alone.show(t, position.Sample(seat, game.Seed{byte(i)}))
		}
		if diff := cmp.Diff(alone.sockets[seat].updates, s.updates); diff != "" || len(s.updates) < 50 {
			t.Errorf("seat %d has %d updates: %s", seat, len(s.updates), diff)
		}
	}
}

// given is a position that is nothing but its parts, and the view that they make.
type given struct {
	game.State
	view  string
	parts []game.ViewPart
}

func (g given) View(game.Seat) any               { return json.RawMessage(g.view) }
func (g given) PublicParts() []game.ViewPart     { return g.parts }
func (given) OwnParts(game.Seat) []game.ViewPart { return nil }

func TestPartsThatCannotBeEditedOneByOneStillGiveTheView(t *testing.T) {
	rest := func(text string) game.ViewPart { return game.ViewPart{Value: json.RawMessage(text)} }
	first, second := game.ViewPart{Path: "/list/0", Value: "a"}, game.ViewPart{Path: "/list/1", Value: "b"}
	at := newTable(game.Spectator)
	var base patch.Base
	for _, position := range []given{
		{view: `{"n":1,"list":["a"]}`, parts: []game.ViewPart{rest(`{"n":1}`), first}},
		// To replace the first part would be shorter than to edit it.
		{view: `{"m":2,"list":["a"]}`, parts: []game.ViewPart{rest(`{"m":2}`), first}},
		{view: `{"m":2,"list":["a","b"]}`, parts: []game.ViewPart{rest(`{"m":2}`), first, second}},
		{view: `{"a/b":3,"list":["a","b"]}`, parts: []game.ViewPart{rest(`{"a/b":3}`), first, second}},
	} {
		at.show(t, position)
		at.sockets[game.Spectator].wantView(t, &base, position.View(game.Spectator))
	}
}
