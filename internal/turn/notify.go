package turn

import (
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// Notifier is told what players may want to hear of while they are away, in the transaction
// that stores it. An error fails that transaction. Its methods must not read from it.
type Notifier interface {
	// Subscribed is asked at every move, and must be quick. Only such players' turns are told of.
	Subscribed(player string) bool
	// RoomChanged says that a room's status has changed, which outdates all that was told of it.
	RoomChanged(tx *store.Tx, room string) error
	TableChanged(*store.Tx, OpenTable) error
	Invited(*store.Tx, Invitation) error
	// GameStarted is for a player who is not the first to move.
	GameStarted(*store.Tx, Turn) error
	TurnBegan(*store.Tx, Turn) error
	DeadlineMoved(*store.Tx, Turn) error
	// Settled says that a room no longer waits for a player's move, or their answer to an invitation.
	Settled(tx *store.Tx, room, player string) error
	GameEnded(*store.Tx, Summary) error
}

// Turn is a player's turn in a game.
type Turn struct {
	Room, Game, Player string
	// First says that the game has just started.
	First bool
	// PlanStopped says that the player's plan had a move for it, and must not make that. StopCause says why.
	PlanStopped bool
	StopCause   game.StopCause
	// Deadline is when the player's time runs out, and Limit all that they had for the turn. Both are zero unless it is ticking.
	Deadline time.Time
	Limit    time.Duration
}

// OpenTable is an open room.
type OpenTable struct {
	Room, Game     string
	Host, HostName string
	Listed, Slow   bool
	Seats, Free    int
	Pace           protocol.Pace
}

// Invitation offers players seats in an open room.
type Invitation struct {
	Room, Game string
	From       protocol.Player
	Players    []string
	Rematch    bool
}

// deadlineSlack is how far a deadline may drift before the Notifier is told.
const deadlineSlack = 2 * time.Second

// situation is all of a room that Notifier follows. Each save tells how it differs from the last.
type situation struct {
	status   protocol.Status
	table    OpenTable
	decision int
	awaited  []game.Seat
	deadline time.Time
}

// situation leaves out the deadline, which a room that has just been loaded must tell of again.
func (r *storedRoom) situation() situation {
	s := situation{status: r.status(), decision: r.match.DecisionNumber}
	if r.open() {
		s.table = r.openTable()
	} else if !r.vote.Paused {
		// Nobody is called for a decision that their plan answers.
		s.awaited = slices.DeleteFunc(slices.Clone(r.match.Awaited), r.plans.Answering)
	}
	return s
}

func (r *storedRoom) openTable() OpenTable {
	t := OpenTable{Room: r.row.ID, Game: r.row.Game, Slow: r.settings.Slow, Pace: r.settings.ChosenPace(), Seats: len(r.seating.Seats)}
	for _, seat := range r.seating.Seats {
		switch {
		case seat.Empty():
			t.Free++
		case seat.Playing() && (t.Host == "" || seat.Player == r.seating.Host):
			t.Host, t.HostName, t.Listed = seat.Player, seat.Name, r.settings.Listed
		}
	}
	return t
}

// notifications tell what has changed since the last save. A move between players with no subscription has none.
func (r *room) notifications(was, now situation) (writes []write) {
	if now.status != was.status {
		writes = append(writes, writeOf(r.hall.Notifier.RoomChanged, r.row.ID))
	}
	switch {
	case r.open() && now.table != was.table:
		writes = append(writes, writeOf(r.hall.Notifier.TableChanged, now.table))
	case now.status == protocol.StatusFinished && was.status != now.status:
		writes = append(writes, writeOf(r.hall.Notifier.GameEnded, r.summary()))
	case r.playing():
		for i := range r.seating.Seats {
			if player := r.seating.Seats[i].Player; player != "" && r.hall.Notifier.Subscribed(player) {
				writes = append(writes, r.turnNotifications(game.Seat(i), was, now)...)
			}
		}
	}
	return writes
}

func (r *room) turnNotifications(i game.Seat, was, now situation) []write {
	seat, notifier := r.seating.Seats[i], r.hall.Notifier
	turn := Turn{Room: r.row.ID, Game: r.row.Game, Player: seat.Player, First: was.status == protocol.StatusOpen}
	turn.StopCause, turn.PlanStopped = r.plans.Stopped(i)
	turn.Deadline, turn.Limit = r.clocks.Allowed(i)
	wasAwaited := slices.Contains(was.awaited, i)
	// Someone whom a stand-in plays for has had their call, and the table does not wait for them.
	awaited := slices.Contains(now.awaited, i) && seat.Playing() && !seat.Done && !seat.HasStandIn()
	switch {
	case awaited && (!wasAwaited || now.decision != was.decision):
		return []write{writeOf(notifier.TurnBegan, turn)}
	case awaited && now.deadline.Sub(was.deadline).Abs() > deadlineSlack:
		return []write{writeOf(notifier.DeadlineMoved, turn)}
	case wasAwaited && !awaited:
		return []write{func(tx *store.Tx) error { return notifier.Settled(tx, turn.Room, turn.Player) }}
	case turn.First:
		return []write{writeOf(notifier.GameStarted, turn)}
	}
	return nil
}
