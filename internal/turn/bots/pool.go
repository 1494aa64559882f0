package bots

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const (
	// thinkFor is when a bot must answer with the best that it has.
	thinkFor = 3 * time.Second
	// queueFor is about how long bots wait for each other in a busy hall. It is
	// within their usual delay, so they think less and keep their pace.
	queueFor = 500 * time.Millisecond
	// recountEvery is how soon a thinking bot finds that a queue has formed.
	recountEvery = 50 * time.Millisecond
)

// Pool shares some of the cores among all of a hall's bots, and gives what they leave to advice.
type Pool struct {
	// slots has one for each bot that may think at once.
	slots chan struct{}
	// advisers lets as many requests for advice want a slot, so that a crowd of them does not cut the bots' shares.
	advisers chan struct{}
	// waiting counts all that queue for a slot, and botsWaiting the bots among them.
	waiting, botsWaiting atomic.Int64
	oneCore              bool
}

// NewPool leaves half of the cores free for people's moves.
func NewPool() *Pool {
	cores := runtime.GOMAXPROCS(0)
	slots := max(1, cores/2)
	return &Pool{slots: make(chan struct{}, slots), advisers: make(chan struct{}, slots), oneCore: cores == 1}
}

// run waits for a slot, and calls think with a context that ends when its time is up.
func (p *Pool) run(ctx context.Context, think func(context.Context) error) error {
	var timing sync.WaitGroup
	defer timing.Wait()
	// Time in the queue counts, so no bot answers late.
	thinking, stop := context.WithTimeout(ctx, thinkFor)
	defer stop()
	p.botsWaiting.Add(1)
	entered := p.enter(ctx)
	p.botsWaiting.Add(-1)
	if !entered {
		return ctx.Err()
	}
	defer func() { <-p.slots }()
	began := time.Now()
	timing.Go(func() {
		defer stop()
		p.awaitShare(thinking, began)
	})
	return think(p.paced(thinking))
}

func (p *Pool) paced(ctx context.Context) context.Context {
	if p.oneCore {
		return &throttled{Context: ctx, resumed: time.Now()}
	}
	return ctx
}

// throttled leaves half of a single core free, by making a bot sleep when it looks
// at the clock. Yielding would not do: a busy core looks at its sockets only every 10 ms.
type throttled struct {
	context.Context
	mu      sync.Mutex
	resumed time.Time
}

func (t *throttled) Err() error {
	const slice = time.Millisecond
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.Context.Err() == nil && time.Since(t.resumed) > slice {
		time.Sleep(slice)
		t.resumed = time.Now()
	}
	return t.Context.Err()
}

func (p *Pool) enter(ctx context.Context) bool {
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	return take(ctx, p.slots)
}

// take waits for a place, and reports false if ctx ends first.
func take(ctx context.Context, places chan<- struct{}) bool {
	select {
	case places <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

// awaitShare returns when a bot has had as long as each in the queue can have.
func (p *Pool) awaitShare(ctx context.Context, began time.Time) {
	for ctx.Err() == nil {
		left := recountEvery
		if waiting := p.waiting.Load(); waiting > 0 {
			left = min(left, queueFor*time.Duration(cap(p.slots))/time.Duration(waiting)-time.Since(began))
		}
		if left <= 0 || !wait.For(ctx, left) {
			return
		}
	}
}
