package turn

import (
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/plans"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

// outcome is how a room has ended, or is bound to.
type outcome struct {
	// Standings are decided once, as the game ends. Tables, profiles, replays and ratings all go by them.
	Standings []protocol.Standing
	// Unrated says why a rated game has ceased to be one.
	Unrated protocol.Unrated
	Closed  protocol.Closure
}

// rated says that the game may still move ratings.
func (r *storedRoom) rated() bool { return r.settings.Rated && r.outcome.Unrated == "" }

// inFirstRound lasts until each person has moved, unless the game says otherwise.
func (r *room) inFirstRound() bool {
	if state, ok := r.match.State().(game.FirstRound); ok {
		return state.InFirstRound()
	}
	return r.seating.AnyPlayer(func(s seating.Seat) bool { return s.Moves == 0 })
}

func (r *room) finish(result game.Result) {
	standings, unrated := r.seating.Rank(result.Standings, r.rules.About.NoStandIns)
	r.outcome.Standings = standings
	if r.rated() {
		r.outcome.Unrated = unrated
	}
	r.end(protocol.StatusFinished)
}

// close ends the room without a result.
func (r *room) close(why protocol.Closure) {
	r.outcome.Closed = why
	r.end(protocol.StatusClosed)
}

// end stops all that runs in a room.
func (r *room) end(status protocol.Status) {
	r.setStatus(status)
	r.clocks.SetRunning(false)
	r.vote.Set(false)
	r.seating.MarkAllPresent()
	r.undoOffer, r.match.Awaited, r.plans = nil, nil, plans.Plans{}
}

// CloseRoom ends any room without a result, for a moderator. Its log stays.
func (r *Rooms) CloseRoom(id string) error { return r.askAsHall("closeRoom", id) }

// CloseAsHost ends a room before its game, for a socket's player who hosts it.
func (r *Rooms) CloseAsHost(socket presence.Socket, address string) error {
	return r.askAs(socket.Player(), "closeRoom", protocol.InRoom{Room: address})
}

// ReopenRoom undoes CloseRoom. A game goes on where it stood, with its open clock full.
func (r *Rooms) ReopenRoom(id string) error { return r.askAsHall("reopenRoom", id) }

func (r *room) closeRoom(c *call, _ protocol.InRoom) error {
	switch {
	case c.Player.ID != theHall:
		r.close(protocol.ClosedByHost)
	case r.status() == protocol.StatusFinished:
		return protocol.CodeGameOver.Refuse()
	case !r.ended():
		r.close(protocol.ClosedByModerator)
	}
	return nil
}

func (r *room) reopenRoom(*call, protocol.InRoom) error {
	switch {
	case r.outcome.Closed != protocol.ClosedByModerator:
		return protocol.CodeNothingToUndo.Refuse()
	case r.inTournament():
		// Its round has gone on without it, and a duplicate deal is known by then.
		return wire.Malformed("a tournament's table cannot be reopened, but its result can be corrected")
	case r.match.Begun():
		r.setStatus(protocol.StatusPlaying)
		r.match.Awaited = r.match.Decision().Seats
		r.clocks.Refill()
	default:
		r.setStatus(protocol.StatusOpen)
	}
	r.outcome.Closed, r.dates.Seen = "", time.Now()
	return nil
}
