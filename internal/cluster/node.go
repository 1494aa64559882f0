// Package cluster makes many nodes one hall.
//
// PostgreSQL decides all that nodes must agree on. A node holds a lease there,
// and a room belongs to the node that first needs it for as long as that lease
// runs. NATS only carries messages, and may lose them.
//
// Two nodes share one peerLink, which carries many streams. The dispatchers in
// turn.go and realtime.go stand in front of this node's rooms, and open a stream
// to the node that owns a room.
package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
)

const (
	// renewEvery lets a lease survive four missed renewals.
	renewEvery = time.Second
	// startTries allows for a busy machine, on which one answer may come too late.
	startTries = 5
	// leaveWithin bounds a stop while the database is down. The lease then just runs out.
	leaveWithin = 2 * time.Second
	// isolatedAfter is how long a node with no lease keeps its players. It leaves
	// them most of the 30 seconds that their rooms give, to get in by another node.
	isolatedAfter = 8 * time.Second
	// A time in which no node had a lease is downtime, which slow games are given
	// back. uptimeSlack is the shortest that counts, and allows for nodes' clocks.
	uptimeEvery = 5 * time.Second
	uptimeSlack = 3 * uptimeEvery
)

var errNoLease = errors.New("this node has no lease")

// Node is this process's part in the hall.
type Node struct {
	store *store.Store
	db    database
	nats  *natsBus
	log   *slog.Logger
	// services are what other nodes may dial, by name. They are fixed before Start.
	services map[string]func(*stream)
	isolated atomic.Bool
	// lease is the latest, which may have ended.
	lease atomic.Pointer[lease]

	leaving context.Context
	leave   context.CancelFunc
	renewal sync.WaitGroup
	// running counts all other goroutines of the package.
	running sync.WaitGroup
}

// New connects to NATS. The node takes no rooms until Start.
func New(ctx context.Context, s *store.Store, natsURL string, log *slog.Logger) (*Node, error) {
	// Halls with different databases may share a NATS server.
	hall, err := s.SharedKey(ctx, "hall-id", []byte(rand.Text()))
	if err != nil {
		return nil, err
	}
	n := &Node{store: s, db: database{s}, log: log, services: map[string]func(*stream){}}
	if n.nats, err = dialNATS(natsURL, "playhall."+string(hall)+".", log); err != nil {
		return nil, err
	}
	n.leaving, n.leave = context.WithCancel(context.Background())
	return n, nil
}

// Bus reaches every node.
func (n *Node) Bus() bus.Bus { return n.nats }

// Start takes the first lease, and keeps the node in the hall until Leave.
// It calls disconnectPlayers again and again while the node is isolated.
func (n *Node) Start(ctx context.Context, disconnectPlayers func()) (err error) {
	for range startTries {
		if err = n.join(ctx); err == nil {
			n.renewal.Go(func() { n.keepLease(disconnectPlayers) })
			break
		}
	}
	return err
}

// Healthy says whether the node can reach both the database and NATS.
func (n *Node) Healthy() bool {
	_, err := n.current()
	return err == nil
}

// Isolated says that the node has long been unhealthy, so its players should try another.
func (n *Node) Isolated() bool { return n.isolated.Load() && !n.Healthy() }

func (n *Node) current() (*lease, error) {
	if l := n.lease.Load(); l != nil && l.valid() {
		return l, nil
	}
	return nil, errNoLease
}

func (n *Node) keepLease(disconnectPlayers func()) {
	ticker := time.NewTicker(renewEvery)
	defer ticker.Stop()
	failing, healthyAt := false, time.Now()
	for {
		select {
		case <-n.leaving.Done():
			return
		case <-ticker.C:
		}
		err := n.renew()
		if err != nil && !failing && n.leaving.Err() == nil {
			n.log.Warn("cannot renew the node's lease", "error", err)
		}
		failing = err != nil
		if n.Healthy() {
			healthyAt = time.Now()
		}
		n.isolated.Store(time.Since(healthyAt) > isolatedAfter)
		if n.Isolated() {
			disconnectPlayers()
		}
	}
}

// renew asks NATS first: a node that no other can reach should lose its rooms.
func (n *Node) renew() error {
	ctx, cancel := context.WithTimeout(n.leaving, store.Lease/2)
	defer cancel()
	if err := n.nats.check(ctx); err != nil {
		return err
	}
	l := n.lease.Load()
	if l.valid() {
		asked := time.Now()
		alive, err := n.db.renewLease(ctx, l.id)
		if err == nil {
			l.extend(asked, alive)
		}
		if !errors.Is(err, errLeaseLost) {
			return err
		}
	}
	l.end(errNoLease)
	if err := n.db.removeNode(ctx, l.id); err != nil {
		return err
	}
	return n.join(ctx)
}

// join listens under a new id before any other node can learn of it.
func (n *Node) join(ctx context.Context) error {
	l := newLease(n)
	if err := n.register(ctx, l.id); err != nil {
		l.end(errLeft)
		return err
	}
	n.lease.Store(l)
	n.running.Go(l.sendHeartbeats)
	n.running.Go(l.recordUptime)
	n.log.Info("joined the hall", "node", l.id)
	return nil
}

func (n *Node) register(ctx context.Context, id string) error {
	if err := n.nats.check(ctx); err != nil {
		return err
	}
	if err := n.store.RecordUptime(ctx, uptimeSlack); err != nil {
		return err
	}
	return n.db.addNode(ctx, id)
}

// Leave frees the node's rooms, which should have stopped, and tells the other nodes.
func (n *Node) Leave() {
	n.leave()
	n.renewal.Wait()
	l := n.lease.Swap(nil)
	if l == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), leaveWithin)
	defer cancel()
	if err := n.db.removeNode(ctx, l.id); err != nil {
		n.log.Warn("the node's rooms must wait for its lease to run out", "error", err)
	}
	l.end(errLeft)
}

// Close leaves the hall, and waits for all that the node started.
func (n *Node) Close() {
	n.Leave()
	n.running.Wait()
	n.nats.close()
}
