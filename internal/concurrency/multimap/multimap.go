// Package multimap keeps values that come and go under a key, such as a player's sockets.
package multimap

import (
	"maps"
	"slices"
	"sync"
)

// Map may be used from many goroutines. The zero value is ready.
type Map[V any] struct {
	mu sync.Mutex
	// lists are replaced, never changed, so Each reads them unlocked.
	lists map[string][]*V
}

// Add keeps a value until remove is called.
func (m *Map[V]) Add(key string, value V) (remove func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.lists == nil {
		m.lists = map[string][]*V{}
	}
	m.lists[key] = append(slices.Clip(m.lists[key]), &value)
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.lists[key] = slices.DeleteFunc(slices.Clone(m.lists[key]), func(other *V) bool { return other == &value })
		if len(m.lists[key]) == 0 {
			delete(m.lists, key)
		}
	}
}

// Each visits the values that a key has now. Visit may use the map.
func (m *Map[V]) Each(key string, visit func(V)) {
	m.mu.Lock()
	list := m.lists[key]
	m.mu.Unlock()
	for _, value := range list {
		visit(*value)
	}
}

// Keys lists those that have a value.
func (m *Map[V]) Keys() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Collect(maps.Keys(m.lists))
}
