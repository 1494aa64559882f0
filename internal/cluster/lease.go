package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
)

const (
	// heartbeatEvery is how soon the loss of a peer link's last message is noticed.
	heartbeatEvery = 500 * time.Millisecond
	// silenceLimit is how long a node may go unheard before its streams are ended.
	silenceLimit = 3 * time.Second
)

// lease is this node's membership of the hall, for as long as it is renewed in
// time. When it ends, so do its rooms and streams, and the node rejoins under a new id.
type lease struct {
	node *Node
	id   string
	// ctx ends with the lease.
	ctx         context.Context
	cancel      context.CancelFunc
	unsubscribe func()

	// mu also guards every link.
	mu sync.Mutex
	// until is counted from before the database was asked, so it comes no later than the database's.
	until time.Time
	links map[string]*peerLink
}

func newLease(n *Node) *lease {
	l := &lease{node: n, id: rand.Text()[:idLength], until: time.Now().Add(store.Lease), links: map[string]*peerLink{}}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.unsubscribe = n.nats.listen("node."+l.id, l.receive)
	return l
}

// valid reads the clock, as a process that wakes from a freeze runs its timers in any order.
func (l *lease) valid() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ctx.Err() == nil && time.Now().Before(l.until)
}

// extend applies a renewal, and drops the links to the nodes that were dead by then.
func (l *lease) extend(asked time.Time, alive []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().Before(l.until) {
		l.until = asked.Add(store.Lease)
	}
	for id, link := range l.links {
		if !slices.Contains(alive, id) && link.made.Before(asked) {
			link.endStreams(errLost)
			delete(l.links, id)
		}
	}
}

func (l *lease) sendHeartbeats() {
	for wait.For(l.ctx, heartbeatEvery) {
		if !l.valid() {
			l.end(errNoLease)
			return
		}
		l.mu.Lock()
		for _, link := range l.links {
			link.heartbeat()
		}
		l.mu.Unlock()
	}
}

func (l *lease) recordUptime() {
	for wait.For(l.ctx, uptimeEvery) {
		_ = l.node.store.RecordUptime(l.ctx, uptimeSlack) // a failure that lasts is downtime
	}
}

func (l *lease) end(cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return
	}
	if errors.Is(cause, errNoLease) {
		l.node.log.Error("the node's lease has run out, and it gives up its rooms", "node", l.id)
	}
	l.cancel()
	l.unsubscribe()
	for _, link := range l.links {
		link.send(kindBye, 0, nil)
		link.endStreams(cause)
	}
}

func (l *lease) linkTo(node string) *peerLink {
	if l.links[node] == nil {
		l.links[node] = newPeerLink(l, node)
	}
	return l.links[node]
}

func (l *lease) receive(data []byte) {
	p, ok := parsePacket(data)
	l.mu.Lock()
	defer l.mu.Unlock()
	if ok && l.ctx.Err() == nil {
		l.linkTo(p.from).receive(p)
	}
}

// dial opens a stream to a service of a node, which may be this one. It does
// not wait: if the node is dead, the stream ends within silenceLimit.
func (l *lease) dial(node, service string) (*stream, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil {
		return nil, errNoLease
	}
	return l.linkTo(node).dial(service), nil
}
