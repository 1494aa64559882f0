package realtime

import (
	"log/slog"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/internal/realtime/polled"
)

const (
	// emptyTimeout is how long an empty room stands paused, so that someone alone who
	// loses the link comes back to the same round.
	emptyTimeout = 30 * time.Second
	// checkpointEvery bounds the play that a restart forgets.
	checkpointEvery = time.Second
	// Rooms tick together in batches, as waking a thread costs as much as serving
	// several players. Batches are spread over the phases of a tick, or a busy hall
	// would do all its work in one burst.
	roomsPerBatch = 32
	phases        = 8
)

// room owns a world. It wakes once a tick and for nothing else: joins and inputs
// wait until then, in bounded queues or in the kernel.
type room struct {
	rooms *Rooms
	key   roomKey
	game  game.Realtime
	tick  time.Duration
	// tickOrigin is a time in the past from which ticks are counted.
	tickOrigin time.Time
	log        *slog.Logger
	arrivals   chan *client
	removed    chan struct{}
	// headcount is the clients and the arrivals. The lock of rooms guards it.
	headcount int

	// lease is nil if the room could not be claimed.
	lease Lease
	// world is nil before the first tick and after a panic.
	world   game.World
	clients []*client
	// reseat is set when someone without a seat might now get one.
	reseat     bool
	attendance attendance
	// resumedAt is when the room took the round under way over from another node, if it did.
	resumedAt time.Time
	// ticks is the room's clock.
	ticks, occupiedAt      int
	delta, snapshot, frame []byte
	poller                 polled.Poller
	supervisor
}

// newRoom is called under the lock of rooms.
func newRoom(rooms *Rooms, key roomKey, g game.Realtime) *room {
	tick, phase := g.Info().Tick, len(rooms.rooms)/roomsPerBatch%phases
	return &room{
		rooms: rooms, key: key, game: g, tick: tick, tickOrigin: rooms.began.Add(-tick * time.Duration(phase) / phases),
		log:      rooms.log.With("game", key.game, "room", key.name),
		arrivals: make(chan *client, maxMembers), removed: make(chan struct{}), attendance: attendance{},
	}
}

func (r *room) run() {
	r.claim()
	defer r.release()
	timer := time.NewTimer(r.untilTick())
	defer timer.Stop()
	for {
		select {
		case <-timer.C:
			timer.Reset(r.untilTick())
			if r.leaseLost() {
				r.rooms.locked(func() { r.rooms.remove(r) })
			} else {
				r.supervise()
			}
		case <-r.removed:
			r.abandonRound()
			r.disconnectAll()
			return
		}
	}
}

func (r *room) untilTick() time.Duration { return r.tick - time.Since(r.tickOrigin)%r.tick }

func (r *room) since(tick int) time.Duration { return time.Duration(r.ticks-tick) * r.tick }

// step is one tick.
func (r *room) step() {
	r.ticks++
	r.admit()
	r.dropEnded()
	if len(r.clients) == 0 {
		r.idle()
		return
	}
	r.occupiedAt = r.ticks
	r.offerSeats()
	r.poll()
	for _, c := range r.clients {
		r.readInputs(c)
	}
	if scores := r.world.Step(); scores != nil {
		// Saved first, so that a restart after a panic cannot end the round again.
		r.save()
		r.endRound(scores)
	}
	r.broadcast()
	if r.since(r.savedAt) >= checkpointEvery {
		r.save()
	}
}

func (r *room) admit() {
	for range len(r.arrivals) {
		arrival := <-r.arrivals
		for _, c := range r.clients {
			// It is another tab, or a link that has died without our knowing.
			if c.player.ID == arrival.player.ID && !c.watch && !arrival.watch {
				c.end(game.Refuse("replaced"))
			}
		}
		arrival.lastInput, arrival.lastFrame = r.ticks, r.ticks
		r.clients = append(r.clients, arrival)
		r.reseat = true
	}
}

// dropEnded removes the clients whose connection has ended.
func (r *room) dropEnded() {
	for i, c := range slices.Backward(r.clients) {
		if c.ctx.Err() == nil {
			continue
		}
		r.clients = slices.Delete(r.clients, i, i+1)
		c.detach()
		r.rooms.locked(func() { r.headcount-- })
		if c.seat != game.Spectator {
			r.attendance.leave(c.player.ID, time.Now())
			r.world.Leave(c.seat)
			r.reseat = true
		}
	}
}

func (r *room) idle() {
	if r.since(r.occupiedAt) < emptyTimeout {
		return
	}
	r.rooms.locked(func() {
		if r.headcount == 0 {
			r.rooms.remove(r)
		}
	})
}

// join offers a seat under a name that looks like no other player's.
func (r *room) join(c *client) (game.Seat, bool) {
	var others []string
	for _, other := range r.clients {
		if other.seat != game.Spectator && other.player.ID != c.player.ID {
			others = append(others, other.shownAs)
		}
	}
	c.shownAs = names.Distinct(c.player.Name, others)
	return r.world.Join(game.Player{ID: c.player.ID, Name: c.shownAs})
}

// offerSeats offers seats to those who want one, in the order they came.
func (r *room) offerSeats() {
	if !r.reseat {
		return
	}
	r.reseat = false
	for _, c := range r.clients {
		if c.watch || c.seat != game.Spectator {
			continue
		}
		seat, ok := r.join(c)
		if !ok {
			return
		}
		c.seat = seat
		r.attendance.sit(c.player.ID, time.Now())
	}
}

func (r *room) poll() {
	for _, c := range r.clients {
		if socket, ok := c.transport.(*polledSocket); ok {
			r.poller.Add(socket.conn)
		} else {
			c.useSocket()
		}
	}
	r.poller.Poll()
}

func (r *room) readInputs(c *client) {
	if err := c.transport.readInputs(r); err != nil {
		c.end(err)
	} else if r.since(c.lastInput) > idleTimeout {
		c.end(errSilent)
	}
}

func (r *room) applyInput(c *client, input []byte) error {
	c.lastInput = r.ticks
	if c.seat != game.Spectator && r.world.Input(c.seat, input) != nil {
		return game.Refuse("bad-input")
	}
	return nil
}

// broadcast encodes the delta once, and the snapshot once if anyone needs it.
func (r *room) broadcast() {
	r.delta, r.snapshot = r.world.AppendDelta(r.delta[:0]), r.snapshot[:0]
	for _, c := range r.clients {
		if !c.transport.ready(c.synced) {
			c.synced = false
			if r.since(c.lastFrame) > idleTimeout {
				c.end(errTooSlow)
			}
			continue
		}
		shared := r.delta
		if !c.synced {
			if len(r.snapshot) == 0 {
				r.snapshot = r.world.AppendSnapshot(r.snapshot)
			}
			shared = r.snapshot
		}
		r.frame = append(r.world.AppendAck(r.frame[:0], c.seat), shared...)
		c.transport.sendFrame(r.frame)
		c.synced, c.lastFrame = true, r.ticks
	}
}

// disconnectAll runs once the room is removed, so nobody more can arrive.
func (r *room) disconnectAll() {
	r.admit()
	for _, c := range r.clients {
		c.end(errClosing)
		c.detach()
	}
}
