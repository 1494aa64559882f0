// Package wait is for background work: starting and stopping it, and its waits for a time or a signal.
package wait

import (
	"context"
	"sync"
	"time"
)

// For sleeps, and says false if ctx ends first.
func For(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// Start runs each piece of work on a goroutine. Stop ends their context, and waits for them.
func Start(work ...func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, run := range work {
		running.Go(func() { run(ctx) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// Signal wakes the goroutine that receives from it. Calls of Notify that come while it is busy count as one.
type Signal chan struct{}

func NewSignal() Signal { return make(Signal, 1) }

// Notify never blocks.
func (s Signal) Notify() {
	select {
	case s <- struct{}{}:
	default:
	}
}
