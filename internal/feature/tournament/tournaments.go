// Package tournament runs tournaments of any turn-based game.
//
// The store is the only truth. Every change loads a tournament, moves it on and saves it
// in one write, in which a new round's rooms are made too: see change.go. A result
// is stored with its game's last move: see results.go. All that must be asked of rooms
// follows from what is stored and can be asked twice: see director.go. So any node
// may do any step, and a crash between two steps loses nothing.
//
// Packages pairing and scoring hold the arithmetic.
package tournament

import (
	"log/slog"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
)

type Config struct {
	Store    *store.Store
	Bus      bus.Bus
	Rooms    *turn.Rooms
	Roles    turn.Roles
	Presence *presence.Presence
	// Pending is shared with the Results that the rooms report to.
	Pending *Pending
	Log     *slog.Logger
}

// Tournaments is all of a hall's tournaments. Its methods may be called from many goroutines.
type Tournaments struct {
	Config
	// watchers are this node's sockets that watch a tournament or, under "", the list. Each watches one thing.
	watchers wire.Subscriptions[struct{}]
}

// New starts passing the news of all nodes to this node's sockets. Tournaments move on by themselves once a Director runs.
func New(config Config) *Tournaments {
	ts := &Tournaments{Config: config}
	changes.Subscribe(ts.Bus, ts.tell)
	return ts
}
