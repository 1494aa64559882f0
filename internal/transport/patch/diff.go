package patch

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/playhall/playhall/protocol"
)

const (
	// editBytes is about what an edit takes beside its path and value.
	editBytes = len(`{"op":"replace","path":"","value":},`)
	// lookAhead is how many items in a row may come or go with the rest still
	// recognised. It keeps the cost in step with the length of an array.
	lookAhead = 8
)

// Differ finds patches. Its zero value is ready, and it keeps its memory between uses.
type Differ struct {
	edits []protocol.Edit
	size  int
	path  []byte
	parts []part
}

// Append adds the edits that turn one value, found at a path, into another.
// They depend on these two alone, and share the memory of the second. Nil stands for a value that is not there.
func (d *Differ) Append(edits []protocol.Edit, path string, before, after []byte) []protocol.Edit {
	d.edits, d.path = edits, append(d.path[:0], path...)
	d.value(before, after)
	return d.finish()
}

// Members gives edits that turn one object into another without replacing it, so the
// members that are the same in both are not touched. It gives nil if there are no such edits.
func (d *Differ) Members(path string, before, after []byte) []protocol.Edit {
	d.edits, d.path = nil, append(d.path[:0], path...)
	if !bytes.HasPrefix(before, []byte("{")) || !bytes.HasPrefix(after, []byte("{")) || !d.within(before, after, math.MaxInt) {
		d.edits = nil
	}
	return d.finish()
}

func (d *Differ) finish() (edits []protocol.Edit) {
	edits, d.edits, d.size = d.edits, nil, 0
	return edits
}

func (d *Differ) value(before, after []byte) {
	switch {
	case bytes.Equal(before, after):
	case before == nil:
		d.edit(protocol.OpAdd, after)
	case after == nil:
		d.edit(protocol.OpRemove, nil)
	default:
		d.change(before, after)
	}
}

// change edits a value from within, unless replacing it takes fewer bytes.
func (d *Differ) change(before, after []byte) {
	if kind := after[0]; kind == before[0] && (kind == '{' || kind == '[') {
		edits, size := len(d.edits), d.size
		if d.within(before, after, size+editBytes+len(d.path)+len(after)) {
			return
		}
		d.edits, d.size = d.edits[:edits], size
	}
	d.edit(protocol.OpReplace, after)
}

// within gives up, and says so, once the patch has grown to a size.
func (d *Differ) within(before, after []byte, size int) bool {
	parts, path := len(d.parts), len(d.path)
	defer func() { d.parts, d.path = slices.Delete(d.parts, parts, len(d.parts)), d.path[:path] }()
	d.parts = split(d.parts, before)
	middle := len(d.parts)
	d.parts = split(d.parts, after)
	old, now := d.parts[parts:middle], d.parts[middle:]
	if after[0] == '{' {
		return d.object(old, now) && d.size < size
	}
	d.array(old, now, size)
	return d.size < size
}

// object says false if it meets a name that a path could not spell as it is written.
func (d *Differ) object(old, now []part) bool {
	// Members mostly keep their order. The few that do not are found by name.
	var gone map[string][]byte
	for len(old) > 0 && len(now) > 0 && bytes.Equal(old[0].key, now[0].key) {
		if !d.member(now[0].key, old[0].value, now[0].value) {
			return false
		}
		old, now = old[1:], now[1:]
	}
	if len(old) > 0 {
		gone = make(map[string][]byte, len(old))
	}
	for _, p := range old {
		gone[string(p.key)] = p.value
	}
	for _, p := range now {
		if !d.member(p.key, gone[string(p.key)], p.value) {
			return false
		}
		delete(gone, string(p.key))
	}
	for _, p := range old {
		if gone[string(p.key)] != nil && !d.member(p.key, p.value, nil) {
			return false
		}
	}
	return true
}

func (d *Differ) member(key, before, after []byte) bool {
	if bytes.Equal(before, after) {
		return true
	}
	// Libraries disagree on a path through an empty name.
	if len(key) == 0 || bytes.ContainsAny(key, `\/~`) || !utf8.Valid(key) {
		return false
	}
	d.child(key, before, after)
	return true
}

// array edits from left to right, so an index counts in the array as edited so far.
func (d *Differ) array(old, now []part, size int) {
	for len(old) > 0 && len(now) > 0 && old[len(old)-1].same(now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	var digits [20]byte
	for index := 0; (len(old) > 0 || len(now) > 0) && d.size < size; {
		var before, after []byte
		gone, come := shift(old, now)
		if !come {
			before, old = old[0].value, old[1:]
		}
		step := strconv.AppendInt(digits[:0], int64(index), 10)
		if !gone {
			after, now, index = now[0].value, now[1:], index+1
		}
		d.child(step, before, after)
	}
}

// shift says whether the first old item has gone, or the first new one has
// come. If neither, the one has become the other.
func shift(old, now []part) (gone, come bool) {
	switch {
	case len(old) == 0 || len(now) == 0:
		return len(now) == 0, len(old) == 0
	case old[0].same(now[0]), len(old) == len(now) && (len(old) == 1 || old[1].same(now[1])):
		return false, false
	}
	for ahead := 1; ahead <= lookAhead; ahead++ {
		if ahead < len(old) && old[ahead].same(now[0]) {
			return true, false
		}
		if ahead < len(now) && now[ahead].same(old[0]) {
			return false, true
		}
	}
	return false, false
}

// child edits a member or an item.
func (d *Differ) child(step, before, after []byte) {
	parent := len(d.path)
	d.path = append(append(d.path, '/'), step...)
	d.value(before, after)
	d.path = d.path[:parent]
}

func (d *Differ) edit(op protocol.Op, value []byte) {
	d.edits = append(d.edits, protocol.Edit{Op: op, Path: string(d.path), Value: value})
	d.size += editBytes + len(d.path) + len(value)
}
