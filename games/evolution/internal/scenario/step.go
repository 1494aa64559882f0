package scenario

import (
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// step is a move with what is said of it after the commas, or else some checks.
type step struct {
	checks []check

	sentence
	chance map[rules.Chance][]outcome
	// refused is set if the move is not to be taken; code, if it is said, is why.
	refused bool
	code    string
	// sprouts names new plants as newborn names new animals.
	sprouts []newcomer
}

// newcomer is a name that waits for its piece.
type newcomer struct {
	label   label
	written string
}

func (p *phrase) newcomer() newcomer {
	if p.more() && !strings.HasPrefix(p.peek(), "$") {
		p.fail("a new piece takes a name such as $A, not %s", spelling.Quote(p.peek()))
	}
	l := p.declare()
	return newcomer{l, p.r.declared[l].written}
}

func (r *reader) steps(n *node) (steps []step) {
	switch {
	case n.empty():
		return nil
	case n.shape == scalar:
		return []step{r.step(n)}
	case n.shape == mapping:
		r.fail(n.line, `steps is a list: begin each with "- "`)
	case len(n.items) > maxSteps:
		r.fail(n.items[maxSteps].line, "there are more than %d steps", maxSteps)
	}
	for _, item := range n.items {
		if r.err == nil {
			steps = append(steps, r.step(item))
		}
	}
	return steps
}

func (r *reader) step(n *node) (s step) {
	if n.shape == mapping {
		for _, item := range r.entries(n, "a step") {
			if spelling.Fold(item.key.text) != "expect" {
				r.fail(item.key.line, `a step is a sentence with no colon, such as "$A attacks $B, refused", or "expect:"; not %s`, spelling.Quote(item.key.text+":"))
			}
			s.checks = r.expectations(item)
		}
	}
	if s.checks != nil {
		return s
	}
	phrases := r.phrases(n)
	if n.shape != scalar || len(phrases) == 0 {
		r.fail(n.line, `a step is a sentence, such as "$A attacks $B"`)
		return s
	}
	s.sentence, s.chance = phrases[0].sentence(), map[rules.Chance][]outcome{}
	for _, p := range phrases[1:] {
		p.clause(&s)
		p.end()
	}
	return s
}

var clauseKeys = slices.Concat([]string{"refused", "seat", "born", "sprouted"}, chanceKeys)

func (p *phrase) clause(s *step) {
	switch word := p.oneOf("word after a comma", clauseKeys); word {
	case "refused":
		s.refused = true
		if p.more() {
			s.code = p.oneOf("refusal", rules.RefusalCodes())
		}
	case "seat":
		s.seat = p.seat()
	case "born":
		s.newborn = append(s.newborn, several(p, (*phrase).newcomer)...)
	case "sprouted":
		s.sprouts = append(s.sprouts, several(p, (*phrase).newcomer)...)
	default:
		kind := rules.Chance(word)
		s.chance[kind] = append(s.chance[kind], several(p, func(p *phrase) outcome { return p.outcome(kind) })...)
	}
}

// several reads one thing or more, to the end of the phrase.
func several[T any](p *phrase, read func(*phrase) T) []T {
	values := []T{read(p)}
	for p.more() {
		values = append(values, read(p))
	}
	return values
}
