package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// pieceTest is a test of a piece that is on the table.
type pieceTest func(*run, *rules.Piece) bool

var pieceNumbers = map[string]func(*rules.State, *rules.Piece) int{
	"food":   func(_ *rules.State, p *rules.Piece) int { return p.Food },
	"covers": func(_ *rules.State, p *rules.Piece) int { return p.Covers },
	"needs":  func(_ *rules.State, p *rules.Piece) int { return p.Need() },
	"worth":  func(s *rules.State, p *rules.Piece) int { return s.Points(p, true) },
	"fat": func(_ *rules.State, p *rules.Piece) (tokens int) {
		for _, t := range p.Traits {
			if t.Is(rules.Full) {
				tokens++
			}
		}
		return tokens
	},
}

var pieceWords = slices.Concat(
	[]string{"alive", "dead", "fed", "hungry", "bare", "has", "traits", "kind"},
	slices.Sorted(maps.Keys(pieceNumbers)), markKeys,
)

// pieceFact reads one thing that is said of a piece. Of a dead one, only "dead" holds.
func (p *phrase) pieceFact(l label) test {
	denied := p.take("not", "no", "has-no", "lacks") != ""
	var (
		word   string
		holds  pieceTest
		amount func(*rules.State, *rules.Piece) int
	)
	if where := p.territory(); where != rules.Everywhere {
		holds = func(_ *run, piece *rules.Piece) bool { return piece.Territory == where }
	} else if key := p.take(traitKeys...); key != "" {
		holds = p.hasTrait(p.restOfTrait(p.r.kindOf(key)), denied)
	} else {
		word = p.take(pieceWords...)
		holds, amount = p.pieceTest(word, denied), pieceNumbers[word]
	}
	return func(r *run) (string, bool) {
		piece := r.state.Piece(r.id(p.line, l))
		switch {
		case piece == nil:
			return "dead", word == "dead" && !denied || word == "alive" && denied
		case amount != nil:
			return fmt.Sprint(word, " ", amount(r.state, piece)), holds(r, piece) != denied
		}
		return `alive as "` + r.namer.describe(piece) + `"`, holds(r, piece) != denied
	}
}

func (p *phrase) pieceTest(word string, denied bool) pieceTest {
	switch word {
	case "alive", "dead":
		return func(*run, *rules.Piece) bool { return word == "alive" }
	case "fed", "hungry":
		return func(_ *run, piece *rules.Piece) bool { return piece.Fed() == (word == "fed") }
	case "bare":
		return func(_ *run, piece *rules.Piece) bool { return len(piece.Traits) == 0 }
	case "kind":
		kind := p.plantKind()
		return func(_ *run, piece *rules.Piece) bool { return piece.Plant == kind }
	case "traits":
		return p.hasExactly(several(p, func(p *phrase) traitName { return p.trait(traitKeys) }))
	case "has", "":
		return p.hasTrait(p.trait(traitKeys, slices.Concat(pieceWords, territoryKeys)...), denied)
	}
	if amount := pieceNumbers[word]; amount != nil {
		want := p.number()
		return func(r *run, piece *rules.Piece) bool { return amount(r.state, piece) == want }
	}
	return func(_ *run, piece *rules.Piece) bool { return piece.Is(markOf(word)) }
}

// writtenFlags are those that a trait is written with.
const writtenFlags = rules.Off | rules.Full | rules.Protected | rules.OnGuard | rules.Lifted

func (r *run) isTrait(line int, t rules.Trait, name traitName) bool {
	return t.Kind == name.kind && (name.partner == "" || t.Partner == r.id(line, name.partner))
}

// hasTrait wants the trait on, unless it is written off. To be without it is not to have it even off.
func (p *phrase) hasTrait(name traitName, evenOff bool) pieceTest {
	mask := name.flags | rules.Off
	if evenOff {
		mask = name.flags
	}
	return func(r *run, piece *rules.Piece) bool {
		found := 0
		for _, t := range piece.Traits {
			if r.isTrait(p.line, t, name) && t.Flags&mask == name.flags {
				found++
			}
		}
		return found >= max(name.nth, 1)
	}
}

func (p *phrase) hasExactly(names []traitName) pieceTest {
	return func(r *run, piece *rules.Piece) bool {
		return slices.EqualFunc(piece.Traits, names, func(t rules.Trait, name traitName) bool {
			return r.isTrait(p.line, t, name) && t.Flags&(writtenFlags|name.flags) == name.flags
		})
	}
}

var seatNumbers = map[string]func(s *rules.State, seat int) int{
	"hand":    func(s *rules.State, seat int) int { return len(s.Seats[seat].Hand) },
	"animals": func(s *rules.State, seat int) int { return len(s.Seats[seat].Row) },
	"discard": func(s *rules.State, seat int) int { return s.Seats[seat].Discard },
	"score":   func(s *rules.State, seat int) int { return s.Score(seat, true) },
	"rank":    (*rules.State).Rank,
}

var seatWords = append(slices.Sorted(maps.Keys(seatNumbers)), "row", "resigned", "not-resigned")

// seatFact reads one thing that is said of a seat.
func (p *phrase) seatFact(seat int) test {
	switch word := p.oneOf("fact about a seat", seatWords); {
	case word == "row":
		labels := several(p, (*phrase).piece)
		return func(r *run) (string, bool) {
			var ids []rules.ID
			for _, animal := range r.state.Seats[seat].Row {
				ids = append(ids, animal.ID)
			}
			return "row " + orNone(r.namer.nameAll(ids)), slices.Equal(ids, r.ids(p.line, labels))
		}
	case word == "hand" && !p.atNumber():
		cards := several(p, (*phrase).card)
		return func(r *run) (string, bool) {
			hand := r.state.Seats[seat].Hand
			return "hand " + orNone(joinAll(hand, " ")), slices.Equal(hand, cards)
		}
	case strings.HasSuffix(word, "resigned"):
		return func(r *run) (string, bool) {
			if r.state.Seats[seat].Resigned {
				return "resigned", word == "resigned"
			}
			return "not resigned", word != "resigned"
		}
	default:
		want := p.numberIn(p.next("a number"), 0, maxScore)
		return func(r *run) (string, bool) {
			if word == "rank" && r.state.Phase != rules.Over {
				return "a game that is not over", false
			}
			got := seatNumbers[word](r.state, seat)
			return fmt.Sprint(word, " ", got), got == want
		}
	}
}
