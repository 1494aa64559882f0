// Package turn runs the rooms of turn-based games.
//
// Each room in use is an actor: one goroutine that owns it and reads a mailbox.
// A room is loaded when someone asks for it and unloaded when idle, so the store
// is always the truth and a restart is nothing special.
//
// There are three layers:
//
//   - [Rooms] is what sockets and features call, on any node. It makes rooms, reads a [Roster] from the store,
//     and hands each [Request] to a [Dispatcher]. routes.go lists the requests.
//   - [Actors] is the Dispatcher of one node. An actor takes a room's jobs, and for each batch of them runs
//     applyAndCommit, in actor.go. It also copes with a failure, and with downtime.
//   - A room has the handlers, in files named for their requests, such as move.go and resign.go.
//     What follows from the time is in tick.go.
//
// A room coordinates parts that own their state, each in a package of its own:
//
//	catalog   the games, and their bots
//	settings  how the room is set up
//	seating   who sits where, who hosts, who is away
//	match     the position, and the steps that change it
//	gamelog   the log, and which of its events a viewer saw
//	clock     playing time
//	pause     the vote to pause
//	undo      the offer to take a move back
//	plans     the moves that players have chosen ahead
//	views     the watchers, and what each is sent
//	bots      the bots at work
//	schedule  when a room that is not in memory must be woken
//	offers    the seats in a rematch that are on offer
//	unseen    the results that players have yet to see
package turn

import (
	"context"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/unseen"
)

// Store is the storage that rooms need.
type Store interface {
	gamelog.Store
	unseen.Store
	SaveRoom(ctx context.Context, change store.Change) error
	Room(ctx context.Context, id string) (store.Room, error)
	RoomsOf(ctx context.Context, player string, limit int) ([]store.Room, error)
	Scenario(ctx context.Context, room string) ([]byte, error)
	Downtime(ctx context.Context) (time.Duration, error)
}

// Config is what rooms need of the rest of the hall.
type Config struct {
	Games catalog.Catalog
	// CheckGame refuses a game that no new room may be made for.
	CheckGame func(game string) error
	Store     Store
	Limits    *limit.Addresses
	Roles     Roles
	Lobby     Lobby
	Leases    Leases
	// Finished runs in the transaction of a game's last move, so what it writes
	// is stored exactly once. An error fails that move, and the room waits as it
	// does for a broken store. If Summary.Sealed, it runs once more on unsealing.
	Finished func(*store.Tx, Summary) error
	Notifier Notifier
	Bus      bus.Bus
	Log      *slog.Logger
	// BotDelay is the least time that a bot takes over a move.
	BotDelay time.Duration
}

// Rooms is all of a hall's rooms. Its methods may be called from many goroutines.
type Rooms struct {
	*Config
	// actors are this node's, and Dispatcher reaches those of any.
	actors     *Actors
	Dispatcher Dispatcher
	// watches has the addresses of the rooms that each of this node's sockets watches.
	watches wire.Subscriptions[struct{}]
}

func New(actors *Actors) *Rooms {
	return &Rooms{Config: actors.Config, actors: actors, Dispatcher: actors.dispatcher}
}

// Reload has a room that is in this node's memory show what a merge or a deletion has stored. It never waits.
func (r *Rooms) Reload(room string) { r.actors.reload(room) }
