package halltest

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

func (tab *Tab) Here() *protocol.InRoom { return &protocol.InRoom{Room: tab.Room.ID} }

func (tab *Tab) Watch(room string) *Tab {
	tab.Helper()
	tab.Do(protocol.Request{Watch: &protocol.InRoom{Room: room}})
	return tab
}

// Host makes a room and watches it.
func (tab *Tab) Host(create protocol.Create) *Tab {
	tab.Helper()
	create.Game = tab.Welcome.Games[0].Key
	return tab.Watch(tab.Do(protocol.Request{Create: &create}).Room)
}

// Join watches a room and takes a seat.
func (tab *Tab) Join(room string) *Tab {
	tab.Helper()
	tab.Watch(room).Do(protocol.Request{Sit: &protocol.Sit{Room: room}})
	return tab
}

// Begin starts the game, with the named bot, or the default one, in any empty seat.
func (tab *Tab) Begin(bot string) {
	tab.Helper()
	tab.Do(protocol.Request{Start: &protocol.Start{Room: tab.Room.ID, Bot: bot}})
}

// Moving is the request for a move that answers the current decision.
func (tab *Tab) Moving(move string) protocol.Request {
	request := protocol.Request{Move: &protocol.Move{Room: tab.Room.ID, Move: move}}
	if tab.Update.Decision != nil {
		request.Move.Decision = tab.Update.Decision.ID
	}
	return request
}

func (tab *Tab) Move(move string) {
	tab.Helper()
	tab.Do(tab.Moving(move))
}

func (tab *Tab) Undoing() protocol.Request {
	return protocol.Request{Undo: &protocol.Undo{Room: tab.Room.ID, Decision: tab.Update.Decision.ID}}
}

func (tab *Tab) View() (view testgame.View) {
	tab.Helper()
	tab.Must(json.Unmarshal(tab.Update.View, &view))
	return view
}

// EventTexts gives the test game's events, which are lines of text.
func (tab *Tab) EventTexts() []string {
	tab.Helper()
	lines := make([]string, len(tab.Events))
	for i, event := range tab.Events {
		tab.Must(json.Unmarshal(event.Data, &lines[i]))
	}
	return lines
}

func (tab *Tab) Names() (names []string) {
	for _, seat := range tab.Room.Seats {
		names = append(names, seat.Name)
	}
	return names
}

// ReceivesNothing fails if an act puts anything on the tab's socket.
func (tab *Tab) ReceivesNothing(act func()) {
	tab.Helper()
	tab.Settle()
	before := len(tab.Frames)
	act()
	tab.Settle()
	tab.Equal("frames", tab.Frames[before:], []string{})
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

func (tab *Tab) AskToPause(paused bool) {
	tab.Helper()
	tab.Do(protocol.Request{Pause: &protocol.Pause{Room: tab.Room.ID, Paused: paused}})
}

const Day = 24 * time.Hour

// SlowGame replaces a room's settings with those of a slow game.
func SlowGame(create protocol.Create) protocol.Create {
	create.Settings = &protocol.Settings{Slow: new(true)}
	return create
}

// TurnInLobby reads a player's only unfinished room from the lobby, which does not load it.
func (tab *Tab) TurnInLobby() (yourTurn bool, left time.Duration) {
	tab.Helper()
	lobby := tab.Resume(tab.Token)
	defer lobby.Close()
	mine := lobby.Do(protocol.Request{MyRooms: &protocol.Empty{}}).Rooms
	tab.Equal("rooms", len(mine), 1)
	return mine[0].YourTurn, time.Duration(mine[0].LeftMs) * time.Millisecond
}

func (tab *Tab) AwaitedFor(want time.Duration) {
	tab.Helper()
	yourTurn, left := tab.TurnInLobby()
	tab.Equal("awaited, and for how long", []any{yourTurn, left}, []any{true, want})
}

// WinRace has Ann beat Bob in a new race of one step.
func WinRace(ann, bob *Tab, rated, listed bool) {
	create := Race(2, 1)
	create.Settings.Rated, create.Settings.Listed = &rated, &listed
	bob.Join(ann.Host(create).Room.ID)
	ann.Begin("")
	ann.Move("step")
}
