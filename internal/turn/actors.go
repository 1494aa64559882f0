package turn

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/bots"
	"github.com/playhall/playhall/protocol"
)

type ActorsConfig struct {
	Games  []game.Game
	Store  Store
	Roles  Roles
	Lobby  Lobby
	Leases Leases
	// Finished runs in the transaction of a game's last move, so what it writes
	// is stored exactly once. An error fails that move, and the room waits as it
	// does for a broken store. If Summary.Sealed, it runs once more on unsealing.
	Finished func(*store.Tx, Summary) error
	News     News
	// Bus carries offers of a rematch to the players' nodes.
	Bus bus.Bus
	Log *slog.Logger
	// BotDelay is the least time that a bot takes over a move.
	BotDelay time.Duration
}

// Actors runs the rooms that are on this node. It is a Dispatcher, whose methods
// may be called from many goroutines.
type Actors struct {
	ActorsConfig
	catalog catalog
	botPool *bots.Pool

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	actors map[string]*actor
}

func NewActors(config ActorsConfig) (*Actors, error) {
	catalog, err := newCatalog(config.Games)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	return &Actors{ActorsConfig: config, catalog: catalog, botPool: bots.NewPool(), ctx: ctx, stop: stop, actors: map[string]*actor{}}, nil
}

// Dispatch posts a request to its room's mailbox.
func (r *Actors) Dispatch(q Request, answer func(protocol.Reply)) {
	r.post(q.Room, kindNamed(q.Kind).job(q, answer))
}

// Close saves every running clock, and waits for all rooms and bots to stop.
func (r *Actors) Close() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.running.Wait()
}

// Loaded counts the rooms in this node's memory.
func (r *Actors) Loaded() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.actors)
}

// post hands a job to a room, which it wakes if need be. It waits while the
// mailbox is full: that slows the sender's socket, and keeps its moves in order.
func (r *Actors) post(address string, j job) {
	id := IDOf(address)
	if !validID(id) {
		j.finish(protocol.CodeNoSuchRoom.Refuse())
		return
	}
	a := r.reserve(id)
	if a == nil {
		j.finish(protocol.CodeShuttingDown.Refuse())
		return
	}
	a.mailbox <- &j
}

// reserve finds a room's actor, which then cannot end before it has taken one more job.
func (r *Actors) reserve(id string) *actor {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return nil
	}
	a := r.actors[id]
	if a == nil {
		a = newActor(r, id)
		r.actors[id] = a
		r.running.Go(a.run)
	}
	a.expected.Add(1)
	return a
}

// release lets an actor end, unless a job is on its way to it.
func (r *Actors) release(a *actor) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if a.expected.Load() > 0 {
		return false
	}
	delete(r.actors, a.id)
	return true
}

// Restart has a room load again before it does any more, as after a restart of
// the hall. That gives time back to players whom a fault of the hall's has cut off.
func (r *Actors) Restart(room string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if a := r.actors[IDOf(room)]; a != nil {
		a.restart.Store(true)
	}
}

// reload is Restart, and has the room load at once.
func (r *Actors) reload(room string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.actors[room]
	if a == nil || r.ctx.Err() != nil {
		return
	}
	a.restart.Store(true)
	a.expected.Add(1)
	select {
	case a.mailbox <- &job{do: func(*actor) error { return nil }}:
	default: // a room with a full mailbox is about to load anyway
		a.expected.Add(-1)
	}
}
