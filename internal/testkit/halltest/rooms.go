package halltest

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func (p *Tab) Here() *protocol.InRoom { return &protocol.InRoom{Room: p.Room.ID} }

func (p *Tab) Watch(room string) *Tab {
	p.Helper()
	p.Do(protocol.Request{Watch: &protocol.InRoom{Room: room}})
	return p
}

// Host makes a room and watches it.
func (p *Tab) Host(create protocol.Create) *Tab {
	p.Helper()
	create.Game = p.Welcome.Games[0].Key
	return p.Watch(p.Do(protocol.Request{Create: &create}).Room)
}

// Join watches a room and takes a seat.
func (p *Tab) Join(room string) *Tab {
	p.Helper()
	p.Watch(room).Do(protocol.Request{Sit: &protocol.Sit{Room: room}})
	return p
}

// Begin starts the game, with the named bot, or the default one, in any empty seat.
func (p *Tab) Begin(bot string) {
	p.Helper()
	p.Do(protocol.Request{Start: &protocol.Start{Room: p.Room.ID, Bot: bot}})
}

// Moving is the request for a move that answers the current decision.
func (p *Tab) Moving(move string) protocol.Request {
	request := protocol.Request{Move: &protocol.Move{Room: p.Room.ID, Move: move}}
	if p.Update.Decision != nil {
		request.Move.Decision = p.Update.Decision.ID
	}
	return request
}

func (p *Tab) Move(move string) {
	p.Helper()
	p.Do(p.Moving(move))
}

func (p *Tab) Undoing() protocol.Request {
	return protocol.Request{Undo: &protocol.Undo{Room: p.Room.ID, Decision: p.Update.Decision.ID}}
}

func (p *Tab) View() (view testgame.View) {
	p.Helper()
	p.Must(json.Unmarshal(p.Update.View, &view))
	return view
}

// EventTexts gives the test game's events, which are lines of text.
func (p *Tab) EventTexts() []string {
	p.Helper()
	lines := make([]string, len(p.Events))
	for i, event := range p.Events {
		p.Must(json.Unmarshal(event.Data, &lines[i]))
	}
	return lines
}

func (p *Tab) Names() (names []string) {
	for _, seat := range p.Room.Seats {
		names = append(names, seat.Name)
	}
	return names
}

// ReceivesNothing fails if an act puts anything on the tab's socket.
func (p *Tab) ReceivesNothing(act func()) {
	p.Helper()
	p.Settle()
	before := len(p.Frames)
	act()
	p.Settle()
	p.Equal("frames", p.Frames[before:], []string{})
}

// Dealt is a scenario with the given hands.
func Dealt(hands ...[]int) protocol.Create {
	state := testgame.State{Top: 50}
	for _, cards := range hands {
		state.Seats = append(state.Seats, testgame.Hand{Cards: cards})
	}
	text, _ := state.Encode()
	return protocol.Create{Scenario: string(text)}
}

// Race is a test game in which all seats move at once, and the first to take so many steps wins.
func Race(seats, steps int) protocol.Create {
	options := fmt.Appendf(nil, `{"race":%d}`, steps)
	return protocol.Create{Settings: &protocol.Settings{Seats: &seats, Options: options, Shuffle: new(false)}}
}

// Pair starts a game between Ann, in seat 0, and Bob.
func (r *Rig) Pair(create protocol.Create) (ann, bob *Tab) {
	r.Helper()
	ann = r.Guest("Ann").Host(create)
	bob = r.Guest("Bob").Join(ann.Room.ID)
	ann.Begin("")
	return ann, bob
}

// Duel is a pair in which Ann holds 11, 12, 13 and Bob 21, 22, 23.
func (r *Rig) Duel() (ann, bob *Tab) {
	r.Helper()
	return r.Pair(Dealt([]int{11, 12, 13}, []int{21, 22, 23}))
}

func Seats(count int) protocol.Create {
	return protocol.Create{Settings: &protocol.Settings{Seats: &count}}
}

func QuickMatch(seats int) protocol.Request {
	return protocol.Request{QuickMatch: &protocol.QuickMatch{Game: testgame.Key, Seats: &seats}}
}

var WatchLobby = protocol.Request{WatchLobby: &protocol.Empty{}}

func (p *Tab) AskToPause(paused bool) {
	p.Helper()
	p.Do(protocol.Request{Pause: &protocol.Pause{Room: p.Room.ID, Paused: paused}})
}

const Day = 24 * time.Hour

// SlowGame replaces a room's settings with those of a slow game.
func SlowGame(create protocol.Create) protocol.Create {
	create.Settings = &protocol.Settings{Slow: new(true)}
	return create
}

// TurnInLobby looks at a player's only unfinished room from the lobby, which does not wake it.
func (p *Tab) TurnInLobby() (yourTurn bool, left time.Duration) {
	p.Helper()
	lobby := p.Resume(p.Token)
	defer lobby.Close()
	mine := lobby.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms
	p.Equal("rooms", len(mine), 1)
	return mine[0].YourTurn, time.Duration(mine[0].LeftMs) * time.Millisecond
}

func (p *Tab) AwaitedFor(want time.Duration) {
	p.Helper()
	yourTurn, left := p.TurnInLobby()
	p.Equal("awaited, and for how long", []any{yourTurn, left}, []any{true, want})
}

// WinRace has Ann beat Bob in a new race of one step.
func WinRace(ann, bob *Tab, rated, listed bool) {
	create := Race(2, 1)
	create.Settings.Rated, create.Settings.Listed = &rated, &listed
	bob.Join(ann.Host(create).Room.ID)
	ann.Begin("")
	ann.Move("step")
}
