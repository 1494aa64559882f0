package multimap

import (
	"slices"
	"testing"
)

func TestEachValueGoesAloneAndTheLastTakesItsKey(t *testing.T) {
	var m Map[int]
	first, second := m.Add("a", 7), m.Add("a", 7)
	var visited []int
	m.Each("a", func(value int) {
		first()
		visited = append(visited, value)
	})
	if !slices.Equal(visited, []int{7, 7}) || !slices.Equal(m.Keys(), []string{"a"}) {
		t.Errorf("visited %v, and kept %q", visited, m.Keys())
	}
	if second(); len(m.Keys()) > 0 {
		t.Errorf("kept %q", m.Keys())
	}
}
