package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// label is how a file refers to a piece: a name such as "$a", in lower case, or an id such as "a3".
type label string

func (l label) id() (rules.ID, bool) { return rules.ParseID(string(l)) }

// declaration is where a label was given to a piece, and how it was spelt there.
type declaration struct {
	line    int
	written string
}

func (p *phrase) atPiece() bool {
	word := strings.ToLower(p.peek())
	_, isID := label(word).id()
	return isID || strings.HasPrefix(word, "$")
}

func (p *phrase) label() (l label, written string) {
	if p.more() && !p.atPiece() || p.peek() == "$" {
		p.fail("expected a name such as $A, not %s, in %s", spelling.Quote(p.peek()), spelling.Quote(p.text))
	}
	written = p.next("a name such as $A")
	l = label(strings.ToLower(written))
	if id, isID := l.id(); isID {
		l = label(id.String())
	}
	return l, written
}

// declare reads the label of a new piece.
func (p *phrase) declare() label {
	l, written := p.label()
	if earlier, twice := p.r.declared[l]; twice {
		p.fail("duplicate id %s: it is already used on line %d", spelling.Quote(written), earlier.line)
	}
	p.r.declared[l] = declaration{p.line, spelling.Clip(written)}
	return l
}

// piece reads the label of a piece that has been declared, or an id.
func (p *phrase) piece() label {
	l, written := p.label()
	_, isID := l.id()
	if _, known := p.r.declared[l]; !known && !isID && p.r.err == nil {
		var names []string
		for _, l := range slices.Sorted(maps.Keys(p.r.declared)) {
			names = append(names, p.r.declared[l].written)
		}
		p.fail("%s", spelling.Unknown("name", written, names))
	}
	return l
}

// namer joins labels to ids, for every piece that has been on the table. The zero value knows only ids.
type namer struct {
	ids   map[label]rules.ID
	names map[rules.ID]string
	// renumber, if set, gives the id that a piece is written with.
	renumber func(rules.ID) rules.ID
}

func (c namer) clone() namer { return namer{ids: maps.Clone(c.ids), names: maps.Clone(c.names)} }

func (c namer) bind(l label, written string, id rules.ID) {
	c.ids[l], c.ids[label(id.String())] = id, id
	if strings.HasPrefix(written, "$") {
		c.names[id] = written
	}
}

func (c namer) name(id rules.ID) string {
	if name, named := c.names[id]; named {
		return name
	}
	if c.renumber != nil {
		id = c.renumber(id)
	}
	return id.String()
}
