// Package bus carries news between the parts of a hall, on one node or many.
//
// News is a hint that the store has changed, or something that may be missed.
// Between nodes it arrives at most once, so what must hold is also checked
// against the store.
package bus

import (
	"encoding/json"
	"fmt"

	"github.com/playhall/playhall/internal/concurrency/multimap"
)

// Bus hands each message to the subscribers of its topic, on every node.
type Bus interface {
	// Publish runs this node's subscribers before it returns, so the caller must
	// hold no lock that they take. It never waits for another node. A topic is
	// words of letters, digits, - and _, joined by dots. Data is less than 1 MB.
	Publish(topic string, data []byte)
	// Subscribe calls receive for each message until cancel, or else for as long as
	// the hall is open. A call that is on its way may still come after that. Receive
	// may be called from many goroutines, and must neither block nor change data.
	Subscribe(topic string, receive func(data []byte)) (cancel func())
}

// Topic names a topic whose messages are values of T, sent as JSON. Nodes of two
// releases share a bus during an upgrade, so T may gain fields but not change them.
type Topic[T any] string

func (t Topic[T]) Publish(b Bus, message T) {
	data, err := json.Marshal(message)
	if err != nil {
		panic(fmt.Errorf("encoding news of %s: %w", t, err))
	}
	b.Publish(string(t), data)
}

// Subscribe passes over messages that are no T, as if they were lost.
func (t Topic[T]) Subscribe(b Bus, receive func(T)) (cancel func()) {
	return b.Subscribe(string(t), func(data []byte) {
		var message T
		if json.Unmarshal(data, &message) == nil {
			receive(message)
		}
	})
}

// Local is the bus of a hall on one node. It loses nothing. The zero value is ready.
type Local struct{ subscribers multimap.Map[func([]byte)] }

func (l *Local) Publish(topic string, data []byte) {
	l.subscribers.Each(topic, func(receive func([]byte)) { receive(data) })
}

func (l *Local) Subscribe(topic string, receive func([]byte)) (cancel func()) {
	return l.subscribers.Add(topic, receive)
}
