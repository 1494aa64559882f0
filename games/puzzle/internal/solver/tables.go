package solver

import (
	"context"
	"sync"

	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/pattern"
)

// tableCache opens each goal's tables once. It does so in the background, so that a
// short deadline neither waits for a build nor wastes it.
type tableCache struct {
	source pattern.Source
	ctx    context.Context
	cancel context.CancelFunc
	// oneAtATime bounds the processors and the memory that builds take.
	oneAtATime sync.Mutex
	opening    sync.WaitGroup

	lock sync.Mutex
	// sets are by the text of their goal.
	sets   map[string]*tableSet
	closed bool
}

type tableSet struct {
	ready  chan struct{}
	tables []*pattern.Table
}

func newTableCache(source pattern.Source) *tableCache {
	ctx, cancel := context.WithCancel(context.Background())
	return &tableCache{source: source, ctx: ctx, cancel: cancel, sets: map[string]*tableSet{}}
}

// get returns nil if ctx ends before the tables are ready.
func (c *tableCache) get(ctx context.Context, goal board.Board) []*pattern.Table {
	c.lock.Lock()
	if c.closed {
		c.lock.Unlock()
		return nil
	}
	set := c.sets[goal.String()]
	if set == nil {
		set = &tableSet{ready: make(chan struct{})}
		c.sets[goal.String()] = set
		c.opening.Go(func() {
			defer close(set.ready)
			c.oneAtATime.Lock()
			defer c.oneAtATime.Unlock()
			set.tables, _ = c.source.Open(c.ctx, goal, groupsOf(goal.Size)) // It fails only on closing.
		})
	}
	c.lock.Unlock()

	select {
	case <-set.ready:
		return set.tables
	case <-ctx.Done():
		return nil
	}
}

func (c *tableCache) close(ctx context.Context) {
	c.lock.Lock()
	c.closed = true
	c.lock.Unlock()
	if c.source.Dir == "" {
		c.cancel() // There is nowhere to keep them.
	}
	defer c.cancel()
	defer context.AfterFunc(ctx, c.cancel)()
	c.opening.Wait()
}

// groupsOf splits an upright board's tiles into its upper and lower half. Of 15
// tiles, the middle is left to a third group.
func groupsOf(size board.Size) [][]int {
	tiles := area{size: size}.tiles()
	half := len(tiles) / 2
	if len(tiles) <= 2*pattern.MaxGroup {
		return [][]int{tiles[:half], tiles[half:]}
	}
	lower := half + 1
	if size.Width == 2 {
		lower++ // Tiles split a narrow board into more regions: two groups of 7 would pass 40 MB.
	}
	return [][]int{tiles[:half], tiles[lower:], tiles[half:lower]}
}
