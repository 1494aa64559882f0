package limit

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/protocol"
)

// Read is a kind of costly read. Each kind has its own queue, so that downloads do not hold up pages.
type Read int

const (
	// ReadPage is a page of a replay, a log or a list.
	ReadPage Read = iota
	// ReadWhole goes through all of a game, or all that is stored of a player.
	ReadWhole
	// ReadService is the work that a game's service says is costly.
	ReadService
)

const (
	// readWithin is how long a read waits for its turn.
	readWithin = 10 * time.Second
	// A caller's reads may take readBurst in a row, and after that one part in readShare of the time.
	// Someone who scrubs through a replay stays within that.
	readBurst = time.Second
	readShare = 10
	// leastRead is what even a ready answer counts as, since its call costs the hall more than the read.
	leastRead = time.Millisecond
	// maxPause lets the read after a very long one still come in time.
	maxPause = readWithin / 2
)

// readers has costly reads take turns, so that they leave cores, connections and memory to the games.
// Each caller has one read in the queues at a time, and so cannot crowd another out.
type readers struct {
	slots [3]chan struct{}

	mu      sync.Mutex
	callers map[string]*reader
	swept   time.Time
}

type reader struct {
	// reads counts those that wait or run. readers.mu guards it.
	reads int
	// turn is held by one of them, and guards pausedUntil.
	turn        chan struct{}
	pausedUntil time.Time
}

// newReaders gives pages half of the cores, and the other kinds a quarter each.
func newReaders() *readers {
	share := func(parts int) chan struct{} { return make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/parts)) }
	return &readers{slots: [...]chan struct{}{ReadPage: share(2), ReadWhole: share(4), ReadService: share(4)}, callers: map[string]*reader{}}
}

// Read calls read in the turn of a player, or without one of an address, or refuses with too-fast.
// It must not wait for a client. A trusted address takes turns too.
func (a *Addresses) Read(ctx context.Context, remote, player string, kind Read, read func() error) error {
	address, _ := a.identify(remote)
	return a.readers.run(ctx, cmp.Or(player, address.String()), kind, read)
}

func (r *readers) run(ctx context.Context, caller string, kind Read, read func() error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, readWithin, protocol.CodeTooFast.Refuse())
	defer cancel()
	c := r.enter(caller)
	defer r.leave(c)
	return inSlot(ctx, c.turn, func() error {
		if !wait.For(ctx, time.Until(c.pausedUntil)) {
			return context.Cause(ctx)
		}
		return inSlot(ctx, r.slots[kind], func() error {
			defer c.charge(time.Now())
			return read()
		})
	})
}

func inSlot(ctx context.Context, slots chan struct{}, run func() error) error {
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
		return run()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// charge puts the caller's next read off for one that has just ended. Time unused is saved, up to the burst.
func (c *reader) charge(began time.Time) {
	saved := min(began.Sub(c.pausedUntil), readBurst*readShare)
	took := time.Since(began)
	pause := max(took, leastRead)*readShare - took - saved
	c.pausedUntil = time.Now().Add(min(pause, maxPause))
}

func (r *readers) enter(caller string) *reader {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sweep()
	if r.callers[caller] == nil {
		r.callers[caller] = &reader{turn: make(chan struct{}, 1)}
	}
	r.callers[caller].reads++
	return r.callers[caller]
}

func (r *readers) leave(c *reader) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c.reads--
}

// sweep forgets the callers who have their whole burst again.
func (r *readers) sweep() {
	if time.Since(r.swept) < sweepEvery {
		return
	}
	r.swept = time.Now()
	for caller, c := range r.callers {
		if c.reads == 0 && time.Since(c.pausedUntil) > readBurst*readShare {
			delete(r.callers, caller)
		}
	}
}
