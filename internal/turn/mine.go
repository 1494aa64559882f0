package turn

import (
	"context"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/protocol"
)

// maxMine bounds a player's list of their rooms.
const maxMine = 50

// mineChanged names the players whose answer to myRooms has changed.
const mineChanged = bus.Topic[[]string]("room.mine")

// Mine lists the rooms that a player still has a part in.
func (r *Rooms) Mine(ctx context.Context, player string) (mine []protocol.Listing, err error) {
	downtime, err := r.Store.Downtime(ctx)
	if err != nil {
		return nil, err
	}
	rooms, err := readable(r.Store.RoomsOf(ctx, player, maxMine))
	for _, room := range rooms {
		seat := room.seating.SeatOf(player)
		if seat == game.Spectator || room.seating.Seats[seat].Resigned {
			continue
		}
		listing, state := room.listing(), room.seatState(seat)
		listing.YourTurn, listing.YourVote, listing.YourStart = state.turn, state.vote, state.start
		listing.Done = room.seating.Seats[seat].Done
		if room.skipDowntime(downtime); !room.dates.Timeout.IsZero() {
			deadline := room.clocks.DeadlineOf(seat, room.match.Awaited, room.dates.Timeout)
			listing.LeftMs = max(1, time.Until(deadline).Milliseconds())
		}
		mine = append(mine, listing)
	}
	return mine, err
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
