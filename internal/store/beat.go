package store

import (
	"sync"
	"time"
)

const (
	// beatEvery is the most that a move is held back.
	beatEvery = 20 * time.Millisecond
	// busyRooms is how many rooms must move in a second for a beat to be likely to bring two together.
	busyRooms = int(time.Second / beatEvery)
	// hurriedWithin tells a race or a program by the time since its room last moved.
	hurriedWithin = 100 * time.Millisecond
)

// beat has the moves of a busy hall made in batches. Moves seldom meet by
// chance, so each would pay for a sync of its own and find the caches cold.
type beat struct {
	mu sync.Mutex
	// moved has the time of each room's last move since counted, and earlier those of the second before.
	moved, earlier map[string]time.Time
	counted        time.Time
	// next is closed at the next beat. It is nil while nobody waits.
	next chan struct{}
	// waiting counts those who wait for the next beat, and released those whom the last let go.
	waiting, released int
}

// AwaitBeat comes before a move is made. In a busy hall on SQLite it waits for
// up to beatEvery, and the moves that waited together then share a commit.
func (s *Store) AwaitBeat(room string) {
	if w, ok := s.writer.(*groupWriter); ok {
		if next := w.beat.join(room, time.Now()); next != nil {
			<-next
		}
	}
}

// join gives what to wait for, if anything.
func (b *beat) join(room string, now time.Time) <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if since := now.Sub(b.counted); since >= time.Second {
		if b.earlier = b.moved; since >= 2*time.Second {
			b.earlier = nil
		}
		b.moved, b.counted = make(map[string]time.Time, len(b.earlier)), now
	}
	hurried := now.Sub(b.moved[room]) < hurriedWithin || now.Sub(b.earlier[room]) < hurriedWithin
	if b.moved[room] = now; hurried || len(b.earlier) < busyRooms {
		return nil
	}
	if b.next == nil {
		b.next = make(chan struct{})
		time.AfterFunc(beatEvery, b.release)
	}
	b.waiting++
	return b.next
}

func (b *beat) release() {
	b.mu.Lock()
	defer b.mu.Unlock()
	close(b.next)
	b.next, b.waiting, b.released = nil, 0, b.waiting
}

// coming says, once, how many writes the last beat has set on their way.
func (b *beat) coming() (writes int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	writes, b.released = b.released, 0
	return writes
}
