package turn

import (
	"cmp"
	"context"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// Roster is what the rest of the hall may know of a stored room, and above all who has a part in it.
type Roster struct {
	ID string
	// Address is the one that lets anyone in.
	Address string
	Game    string
	Status  protocol.Status
	// Locked says that only its players, and those with a Pass that is Invited, may stay.
	Locked bool
	// Sealed says that it is a duplicate deal which other tables are still playing.
	Sealed bool
	Host   string
	// Players are the people's ids by seat, with gaps for the other seats.
	Players []string
	Full    bool
	// Waiting says that the lobby lists it while nobody is in it.
	Waiting bool
	Listing protocol.Listing

	room storedRoom
}

func (r *storedRoom) roster() Roster {
	return Roster{
		ID: r.row.ID, Address: cmp.Or(r.invite(), r.row.ID), Game: r.row.Game, Status: r.status(),
		Locked: r.settings.Locked(), Sealed: r.settings.Tournament.Sealed, Host: r.seating.Host, Players: r.seating.Players(),
		Full: r.seating.Full(), Waiting: r.waiting(), Listing: r.listing(), room: *r,
	}
}

// Rosters takes the outcome of a query for rooms, and passes over those that cannot be read.
func Rosters(rows []store.Room, err error) (rosters []Roster, _ error) {
	rooms, err := decodeRooms(rows, err)
	for _, room := range rooms {
		rosters = append(rosters, room.roster())
	}
	return rosters, err
}

// ListingFor adds what the room awaits from a player, or their rank once the game is over.
// It says false if they have no seat, or have resigned a game that goes on. The downtime is the store's.
func (r Roster) ListingFor(player string, downtime time.Duration) (protocol.Listing, bool) {
	room, listing := &r.room, r.Listing
	seat := room.seating.SeatOf(player)
	switch {
	case seat == game.Spectator:
		return listing, false
	case int(seat) < len(room.outcome.Standings):
		listing.Rank = room.outcome.Standings[seat].Rank
		return listing, true
	}
	state := room.seatState(seat)
	listing.YourTurn, listing.YourVote, listing.YourStart = state.turn, state.vote, state.start
	listing.Done = room.seating.Seats[seat].Done
	if room.skipDowntime(downtime); !room.dates.Timeout.IsZero() {
		deadline := room.clocks.DeadlineOf(seat, room.match.Awaited, room.dates.Timeout)
		listing.LeftMs = max(1, time.Until(deadline).Milliseconds())
	}
	return listing, !room.seating.Seats[seat].Resigned
}

// Admit refuses a player whom the host has just kicked.
func (r Roster) Admit(player string) error { return r.room.seating.Admit(player) }

// Roster reads a room from the store, without waking it. An error that is no
// refusal is the store's.
func (r *Rooms) Roster(ctx context.Context, address string) (Roster, error) {
	if !ValidAddress(address) {
		return Roster{}, protocol.CodeNoSuchRoom.Refuse()
	}
	row, err := r.Store.Room(ctx, IDOf(address))
	if err != nil {
		return Roster{}, store.IfNotFound(err, protocol.CodeNoSuchRoom.Refuse())
	}
	room, err := decodeRoom(row)
	if err != nil {
		return Roster{}, protocol.CodeRoomSetAside.Refuse()
	}
	return room.roster(), nil
}

// Enter is Roster for a player, or with "" for someone who has no session. It refuses whom the room would.
func (r *Rooms) Enter(ctx context.Context, address, player string) (Roster, Pass, error) {
	roster, err := r.Roster(ctx, address)
	if err != nil {
		return roster, Pass{}, err
	}
	pass, err := roster.room.admit(ctx, r.Roles, address, player)
	return roster, pass, err
}
