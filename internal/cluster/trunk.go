package cluster

import (
	"bytes"
	"time"
)

// trunk carries all circuits between this node and another. Its packets are
// numbered, and nothing is ever sent twice: whichever end finds a gap, or hears
// nothing, begins a new epoch. That cuts every circuit at both ends, and their
// users dial again and resync. The term's lock guards it.
type trunk struct {
	term *term
	peer string
	// left is set once the peer has said bye.
	left           bool
	epoch          uint64
	sent, received uint64
	made, heard    time.Time
	dialled        int64
	circuits       map[int64]*circuit
}

func newTrunk(t *term, peer string) *trunk {
	return &trunk{term: t, peer: peer, made: time.Now(), heard: time.Now(), circuits: map[int64]*circuit{}}
}

func (k *trunk) loopback() bool { return k.peer == k.term.id }

func (k *trunk) dial(service string) *circuit {
	k.dialled++
	c := newCircuit(k, k.dialled)
	if k.left {
		c.end(errLeft)
		return c
	}
	k.circuits[c.id] = c
	k.send(kindOpen, c.id, []byte(service))
	return c
}

func (k *trunk) send(kind byte, circuit int64, body []byte) {
	p := packet{from: k.term.id, kind: kind, circuit: circuit, body: body}
	if k.loopback() {
		p.body = bytes.Clone(body)
		k.deliver(p)
		return
	}
	k.sent++
	p.epoch, p.seq = k.epoch, k.sent
	k.term.node.nats.send("node."+k.peer, p.encode())
}

func (k *trunk) beat() {
	if k.loopback() || k.left {
		return
	}
	if time.Since(k.heard) > silentFor {
		k.begin(k.epoch + 1)
	}
	k.send(kindBeat, 0, nil)
}

func (k *trunk) begin(epoch uint64) {
	k.epoch, k.sent, k.received, k.heard = epoch, 0, 0, time.Now()
	k.cut(errCut)
}

func (k *trunk) cut(cause error) {
	for _, c := range k.circuits {
		c.end(cause)
	}
	clear(k.circuits)
}

func (k *trunk) receive(p packet) {
	if p.epoch < k.epoch {
		return
	}
	if p.epoch > k.epoch {
		k.begin(p.epoch)
	}
	if p.seq != k.received+1 {
		k.begin(k.epoch + 1)
		k.send(kindBeat, 0, nil)
		return
	}
	k.received, k.heard = p.seq, time.Now()
	k.deliver(p)
}

func (k *trunk) deliver(p packet) {
	id := -p.circuit
	c := k.circuits[id]
	switch {
	case p.kind == kindBye && !k.loopback():
		k.left = true
		k.cut(errLeft)
	case p.kind == kindOpen:
		k.accept(id, string(p.body))
	case c == nil:
	case p.kind == kindPart || p.kind == kindData:
		if !c.put(p.body, p.kind == kindData) {
			k.close(c, errCut)
		}
	case p.kind == kindClose:
		delete(k.circuits, id)
		c.end(errClosed)
	}
}

func (k *trunk) accept(id int64, service string) {
	node := k.term.node
	serve := node.services[service]
	if serve == nil {
		k.send(kindClose, id, nil)
		return
	}
	if old := k.circuits[id]; old != nil {
		old.end(errCut) // or nothing ever would
	}
	c := newCircuit(k, id)
	k.circuits[id] = c
	node.running.Go(func() {
		defer c.close()
		serve(c)
	})
}

func (k *trunk) close(c *circuit, cause error) {
	if k.circuits[c.id] == c {
		delete(k.circuits, c.id)
		c.end(cause)
		k.send(kindClose, c.id, nil)
	}
}
