package patch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/protocol"
)

var errNoPlace = errors.New("there is no such place")

// Base is what one room's next patch applies to. Its zero value takes only a whole update.
type Base struct {
	seq  int
	text []byte
}

type patched struct {
	View  json.RawMessage `json:"view"`
	Legal []string        `json:"legal"`
}

// Complete takes a room's updates in order, and turns each one's Patch into its View and Legal.
func (b *Base) Complete(u *protocol.Update) (err error) {
	text := b.text
	b.text = nil
	switch {
	case u.Patch == nil:
		text, err = json.Marshal(patched{u.View, u.Legal})
	case text == nil || u.Seq != b.seq+1:
		err = fmt.Errorf("update %d is a patch to one that did not come", u.Seq)
	default:
		var whole patched
		if text, err = Apply(text, u.Patch); err == nil {
			err = json.Unmarshal(text, &whole)
		}
		u.View, u.Legal, u.Patch = whole.View, whole.Legal, nil
	}
	if err == nil {
		b.seq, b.text = u.Seq, text
	}
	return err
}

// Apply edits the inside of compact JSON text, and may reuse its memory. A new
// member goes last in its object.
func Apply(text []byte, edits []protocol.Edit) (_ []byte, err error) {
	for _, edit := range edits {
		if text, err = apply(text, edit); err != nil {
			return nil, fmt.Errorf("cannot %s %q: %w", edit.Op, edit.Path, err)
		}
	}
	return text, nil
}

func apply(text []byte, edit protocol.Edit) ([]byte, error) {
	var value bytes.Buffer
	if edit.Op != protocol.OpRemove {
		if err := json.Compact(&value, edit.Value); err != nil {
			return nil, err
		}
	}
	at, err := locate(text, edit.Path)
	if err != nil {
		return nil, err
	}
	from, to, with, err := at.splice(edit.Op, value.Bytes())
	if err != nil {
		return nil, err
	}
	return slices.Replace(text, at.offset+from, at.offset+to, with...), nil
}

// place is where a path leads: to one of a parent's parts, or just past them.
type place struct {
	parent []byte
	// offset is where the parent begins in the whole text.
	offset int
	parts  []part
	index  int
	name   string
}

func locate(text []byte, path string) (at place, err error) {
	path, inside := strings.CutPrefix(path, "/")
	if !inside {
		return at, errNoPlace
	}
	for name := range strings.SplitSeq(path, "/") {
		switch {
		case at.parent == nil:
			at.parent = text
		case at.index == len(at.parts):
			return at, errNoPlace
		default:
			p := at.parts[at.index]
			at.parent, at.offset = p.value, at.offset+p.end-len(p.value)
		}
		if !at.find(name) {
			return at, errNoPlace
		}
	}
	return at, nil
}

func (at *place) find(name string) bool {
	kind := at.parent[0]
	if kind != '{' && kind != '[' {
		return false
	}
	at.parts, at.name = split(at.parts[:0], at.parent), name
	if kind == '[' {
		index, err := strconv.Atoi(name)
		at.index = index
		return err == nil && index >= 0 && index <= len(at.parts)
	}
	if at.index = slices.IndexFunc(at.parts, func(p part) bool { return string(p.key) == name }); at.index < 0 {
		at.index = len(at.parts)
	}
	return true
}

// splice gives the stretch of the parent's text that an edit changes, and what it becomes.
func (at place) splice(op protocol.Op, value []byte) (from, to int, with []byte, err error) {
	inObject, last := at.parent[0] == '{', len(at.parent)-1
	if at.index == len(at.parts) {
		if op != protocol.OpAdd {
			return 0, 0, nil, errNoPlace
		}
		if len(at.parts) > 0 {
			with = []byte{','}
		}
		if inObject {
			name, _ := json.Marshal(at.name) // any string can be encoded
			with = append(append(with, name...), ':')
		}
		return last, last, append(with, value...), nil
	}
	switch p := at.parts[at.index]; {
	case op == protocol.OpReplace, op == protocol.OpAdd && inObject:
		return p.end - len(p.value), p.end, value, nil
	case op == protocol.OpAdd:
		return p.start, p.start, append(value, ','), nil
	case op != protocol.OpRemove:
		return 0, 0, nil, errors.New("the operation is unknown")
	case at.index > 0:
		return p.start - 1, p.end, nil, nil
	default:
		return p.start, min(p.end+1, last), nil, nil
	}
}
