package tournament

import (
	"maps"
	"slices"
	"sync"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

// Pending has the tournaments that this node's Director should look at soon. It only saves time: the store says when each is due.
type Pending struct {
	added wait.Signal

	mu  sync.Mutex
	ids map[string]bool
}

func NewPending() *Pending { return &Pending{added: wait.NewSignal(), ids: map[string]bool{}} }

func (p *Pending) add(id string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ids[id] = true
	p.added.Notify()
}

func (p *Pending) take() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer clear(p.ids)
	return slices.Collect(maps.Keys(p.ids))
}
