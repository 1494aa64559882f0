// Package turn runs the rooms of turn-based games.
//
// Each room in use is an actor: one goroutine that owns it and reads a mailbox.
// A room is loaded when someone asks for it and unloaded when idle, so the store
// is always the truth and a restart is nothing special.
//
// Rooms takes the players' requests, and hands each to a Dispatcher. That is
// Actors on one node, and on many a proxy for the Actors of the room's node.
//
// To follow a move, read its line in kinds, then room.move, then actor.applyAndCommit.
// A room coordinates parts that own their state, each in a package of its own:
//
//	seating  who sits where, who hosts, who is away
//	match    the position, and the steps that change it
//	gamelog  the log, and which of its events a viewer saw
//	clock    playing time
//	pause    the vote to pause
//	undo     the offer to take a move back
//	plans    the moves that players have chosen ahead
//	views    the watchers, and what each is sent
//	bots     the bots at work
package turn

import (
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// Store is the storage that rooms need.
type Store interface {
	gamelog.Store
	SaveRoom(ctx context.Context, change store.Change) error
	Room(ctx context.Context, id string) (store.Room, error)
	Rooms(ctx context.Context, clauses string, args ...any) ([]store.Room, error)
	RoomsOf(ctx context.Context, player string, limit int) ([]store.Room, error)
	Scenario(ctx context.Context, room string) ([]byte, error)
	Downtime(ctx context.Context) (time.Duration, error)
	Write(ctx context.Context, change func(*store.Tx) error) error
	QueryRow(ctx context.Context, query string, args ...any) *sql.Row
}

type Config struct {
	// Actors are this node's, and Dispatcher reaches those of any.
	Actors     *Actors
	Dispatcher Dispatcher
	Store      Store
	Limits     *limit.Addresses
	Presence   *presence.Presence
	Bus        bus.Bus
	// CheckGame refuses a game that no new room may be made for.
	CheckGame func(game string) error
	Log       *slog.Logger
}

// Rooms is all of a hall's rooms. Its methods may be called from many goroutines.
type Rooms struct {
	Config
	catalog catalog
	// watches has the addresses of the rooms that each of this node's sockets watches.
	watches wire.Subscriptions[struct{}]
}

// New starts passing the news of all nodes' rooms to this node's sockets.
func New(config Config) *Rooms {
	r := &Rooms{Config: config, catalog: config.Actors.catalog}
	offers.Subscribe(r.Bus, func(o offer) { r.Presence.Tell(protocol.Message{Offer: &o.Room}, o.Players...) })
	mineChanged.Subscribe(r.Bus, func(players []string) { r.Presence.Tell(protocol.Message{ListsChanged: &protocol.Empty{}}, players...) })
	return r
}

// Reload has a room that is in this node's memory show what a merge or a deletion has stored. It never waits.
func (r *Rooms) Reload(room string) { r.Actors.reload(room) }
