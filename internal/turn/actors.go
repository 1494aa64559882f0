package turn

import (
	"context"
	"sync"

	"github.com/playhall/playhall/internal/turn/bots"
	"github.com/playhall/playhall/protocol"
)

// Actors runs the rooms that are on this node. It is a Dispatcher, whose methods
// may be called from many goroutines.
type Actors struct {
	*Config
	botPool *bots.Pool
	// dispatcher reaches the rooms of any node.
	dispatcher Dispatcher

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu   sync.Mutex
	byID map[string]*actor
}

// NewActors asks inFront for their dispatcher: the actors themselves on one node, and a proxy on many.
func NewActors(config Config, inFront func(*Actors) Dispatcher) *Actors {
	ctx, stop := context.WithCancel(context.Background())
	all := &Actors{Config: &config, botPool: bots.NewPool(), ctx: ctx, stop: stop, byID: map[string]*actor{}}
	all.dispatcher = inFront(all)
	return all
}

// Dispatch posts a request to its room's mailbox.
func (all *Actors) Dispatch(q Request, answer func(protocol.Reply)) {
	all.post(q.Room, kinds[q.Kind].job(q, answer))
}

// Close saves every running clock, and waits for all rooms and bots to stop.
func (all *Actors) Close() {
	all.mu.Lock()
	all.stop()
	all.mu.Unlock()
	all.running.Wait()
}

// Loaded counts the rooms in this node's memory.
func (all *Actors) Loaded() int {
	all.mu.Lock()
	defer all.mu.Unlock()
	return len(all.byID)
}

// post hands a job to a room, which it wakes if need be. It waits while the
// mailbox is full: that slows the sender's socket, and keeps its moves in order.
func (all *Actors) post(address string, j job) {
	id := IDOf(address)
	if !validID(id) {
		j.finish(protocol.CodeNoSuchRoom.Refuse())
		return
	}
	a := all.reserve(id)
	if a == nil {
		j.finish(protocol.CodeShuttingDown.Refuse())
		return
	}
	a.mailbox <- &j
}

// reserve finds a room's actor, which then cannot end before it has taken one more job.
func (all *Actors) reserve(id string) *actor {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.ctx.Err() != nil {
		return nil
	}
	a := all.byID[id]
	if a == nil {
		a = newActor(all, id)
		all.byID[id] = a
		all.running.Go(a.run)
	}
	a.expected.Add(1)
	return a
}

// release lets an actor end, unless a job is on its way to it.
func (all *Actors) release(a *actor) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if a.expected.Load() > 0 {
		return false
	}
	delete(all.byID, a.id)
	return true
}

// Restart has a room load again before it does any more, as after a restart of
// the hall. That gives time back to players whom a fault of the hall's has cut off.
func (all *Actors) Restart(room string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if a := all.byID[IDOf(room)]; a != nil {
		a.restart.Store(true)
	}
}

// reload is Restart, and has the room load at once.
func (all *Actors) reload(room string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	a := all.byID[room]
	if a == nil || all.ctx.Err() != nil {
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
