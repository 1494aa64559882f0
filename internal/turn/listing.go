package turn

import (
	"reflect"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

// ListsChanged names the players whose own lists of rooms have changed.
const ListsChanged = bus.Topic[[]string]("room.mine")

// Lobby is told which rooms to list. Its methods must not block.
type Lobby interface {
	Put(protocol.Listing)
	Remove(id string)
	// SetPlanning is called in pairs, as a player's plan comes to a table and leaves it.
	SetPlanning(player protocol.Person, atTable bool)
}

// lobbyEntry keeps one room's line up to date, in the lobby and in its players' own lists.
type lobbyEntry struct {
	lobby Lobby
	bus   bus.Bus
	// listed is nil while the room is not in the lobby.
	listed *protocol.Listing
	// planners are those whom the lobby shows as present for the sake of their plans.
	planners []protocol.Person
	// seats and waiting are as of the room's loading or its last commit.
	seats   []seatState
	waiting bool
}

// loaded takes a room that has just been read, of which nobody need be told.
func (e *lobbyEntry) loaded(r *room) {
	e.noteSeats(r)
	e.waiting = r.waiting()
}

// update follows a commit. A listing is part of the room's description, so it changes only with that.
func (e *lobbyEntry) update(r *room, descriptionChanged bool) {
	if absent := e.noteSeats(r); absent != nil {
		ListsChanged.Publish(e.bus, absent)
	}
	if descriptionChanged && (e.waiting || r.waiting()) {
		e.waiting = r.waiting()
		schedule.WaitingChanged.Publish(e.bus, struct{}{})
	}
	e.showPlanners(r.presentPlanners())
	switch {
	case !r.belongsInLobby():
		e.unlist()
	case e.listed == nil || descriptionChanged:
		if listing := r.listing(); !reflect.DeepEqual(&listing, e.listed) {
			e.listed = &listing
			e.lobby.Put(listing)
		}
	}
}

func (e *lobbyEntry) showPlanners(now []protocol.Person) {
	if slices.Equal(now, e.planners) {
		return
	}
	for _, player := range now {
		e.lobby.SetPlanning(player, true)
	}
	for _, player := range e.planners {
		e.lobby.SetPlanning(player, false)
	}
	e.planners = now
}

// noteSeats gives the people whose seat's state has changed since it last ran, and who are not there to see that.
func (e *lobbyEntry) noteSeats(r *room) (absent []string) {
	if len(e.seats) != len(r.seating.Seats) {
		e.seats = make([]seatState, len(r.seating.Seats))
	}
	for i, seat := range r.seating.Seats {
		now := r.seatState(game.Seat(i))
		if now != e.seats[i] && seat.Playing() && !r.online.Has(seat) {
			absent = append(absent, seat.Player)
		}
		e.seats[i] = now
	}
	return absent
}

// remove takes all that the room has put in the lobby.
func (e *lobbyEntry) remove() {
	e.showPlanners(nil)
	e.unlist()
}

func (e *lobbyEntry) unlist() {
	if e.listed != nil {
		e.lobby.Remove(e.listed.ID)
		e.listed = nil
	}
}

// belongsInLobby leaves out a room that is in memory only because it was due.
func (r *room) belongsInLobby() bool {
	switch {
	case !r.settings.Listed:
		return false
	case r.open():
		return r.seating.Any(seating.Seat.Playing) && time.Since(r.dates.Seen) < 2*seenEvery
	case r.settings.Pace.NoClock && time.Since(r.dates.Seen) >= 2*seenEvery:
		return false
	case r.vote.Paused:
		return r.attended()
	}
	return r.clocks.Running() && (r.attended() || !r.settings.Slow)
}

// waiting is true of an open slow game, which stays in the lobby while nobody is in it.
func (r *storedRoom) waiting() bool {
	return r.open() && r.settings.Slow && r.settings.Listed && r.seating.Any(seating.Seat.Playing)
}

func (r *storedRoom) listing() protocol.Listing {
	listing := protocol.Listing{
		ID: r.row.ID, Game: r.row.Game, Status: r.status(), Created: r.row.Created.UnixMilli(),
		Name: r.settings.Name.Text, Players: []string{}, Seats: len(r.seating.Seats), Rated: r.rated(),
		Options: r.settings.Options, Slow: r.settings.Slow, Quick: r.settings.Quick, Scenario: r.settings.Scenario,
		Paused: r.vote.Paused, Pace: r.settings.ChosenPace(), Tournament: r.settings.Tournament.ID,
		HouseRules: r.settings.HouseRules,
	}
	for _, seat := range r.seating.Seats {
		if seat.Deleted() {
			seat.Name = ""
		}
		if seat.IsBot() {
			listing.Bots++
		}
		if !seat.Empty() {
			listing.Players = append(listing.Players, seat.Name)
		}
		if seat.Player == r.seating.Host {
			listing.Host = seat.Name
		}
	}
	return listing
}

// seatState is where a room stands for one seat, and what it awaits from it. All of it is public.
type seatState struct {
	status            protocol.Status
	paused            bool
	turn, vote, start bool
}

func (r *storedRoom) seatState(seat game.Seat) seatState {
	return seatState{
		status: r.status(),
		paused: r.vote.Paused,
		turn:   !r.vote.Paused && slices.Contains(r.match.Awaited, seat) && !r.plans.Answering(seat),
		vote:   r.vote.Asks(seat),
		start:  r.open() && !r.settings.Quick && r.seating.Seats[seat].Player == r.seating.Host && r.seating.Full(),
	}
}
