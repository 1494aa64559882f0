package exercise

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// theme is a kind of move that a line may turn on.
type theme struct {
	key string
	has func(Step) bool
}

// themes has the most striking first, as a line takes the first that one of its decisions has.
var themes = []theme{
	{"sacrifice", func(s Step) bool { return s.isSacrifice(s.Move) }},
	{"defence", func(s Step) bool { return s.Before.Asking() == rules.AskDefence }},
	{"migration", func(s Step) bool { return s.Move.Verb == rules.Migrate || s.Move.Verb == rules.Follow }},
	{"waiting", func(s Step) bool { return s.isWait(s.Move) }},
	{"traits", func(s Step) bool { return s.Move.Verb == rules.Use || s.Move.Verb == rules.TakeShell }},
	{"hunt", func(s Step) bool { return s.Move.Verb == rules.Attack || s.Move.Verb == rules.DecideAmbush }},
	{"order", func(s Step) bool { return s.Move.Verb == rules.Feed }},
}

// Themes lists the themes' keys, the plainest first.
func Themes() (keys []string) {
	for _, t := range slices.Backward(themes) {
		keys = append(keys, t.key)
	}
	return keys
}

// Theme names what the line turns on.
func (l Line) Theme() string {
	decisions := l.decisions()
	for _, t := range themes {
		if slices.ContainsFunc(decisions, t.has) {
			return t.key
		}
	}
	return themes[len(themes)-1].key
}

func (s Step) isSacrifice(m rules.Move) bool {
	return m.Verb == rules.Attack && m.B > 0 && s.Before.Piece(m.B).Owner == s.Seat
}

func (s Step) isWait(m rules.Move) bool {
	return m.Verb == rules.Pass && s.Before.Asking() == rules.AskTurn
}

// guesses counts the lines that a player would choose among who did not look ahead,
// and so neither passed nor ate their own animals unless the line does.
func (l Line) guesses() int {
	product := 1
	for _, s := range l.decisions() {
		isOdd := func(o option) bool { return s.isSacrifice(o.move) || s.isWait(o.move) }
		if isOdd(s.options[0]) {
			product *= s.Choices()
		} else {
			product *= len(slices.DeleteFunc(slices.Clone(s.options), isOdd))
		}
	}
	return product
}

// IsTrivial holds for a line with a single decision, or one that is easily guessed.
func (l Line) IsTrivial() bool {
	const leastGuesses = 6
	return len(l.decisions()) < 2 || l.guesses() < leastGuesses
}

// Rating estimates how hard the line is, from how unlikely a guess is and how far one must look.
func (l Line) Rating() int {
	return 10 * int(math.Round(45+14*math.Log2(float64(l.guesses()))+3*float64(len(l))))
}

// Levels lists the levels of difficulty, easiest first.
var Levels = []string{"easy", "medium", "hard"}

// Level names the exercise's difficulty.
func (e *Exercise) Level() string {
	switch {
	case e.Rating < 1100:
		return Levels[0]
	case e.Rating < 1400:
		return Levels[1]
	}
	return Levels[2]
}

// Pattern is the same for lines whose decisions are the same kinds of move, in the same order.
func (l Line) Pattern() string {
	var text strings.Builder
	for _, s := range l.decisions() {
		fmt.Fprint(&text, s.Move.Verb, s.Move.Trait.Kind, s.isSacrifice(s.Move), ";")
	}
	return text.String()
}

// Signature is the same for lines that are alike: they have one Pattern, and move pieces
// with the same kinds of trait, whatever else is on the table.
func (l Line) Signature() string {
	var text strings.Builder
	for _, s := range l.decisions() {
		for _, p := range s.pieces() {
			fmt.Fprintf(&text, "%d%d", p.Plant, kindsOn(p))
		}
	}
	return l.Pattern() + text.String()
}

func (s Step) pieces() (pieces []*rules.Piece) {
	for _, id := range [...]rules.ID{s.Move.A, s.Move.B} {
		if id != 0 {
			pieces = append(pieces, s.Before.Piece(id))
		}
	}
	return pieces
}

func kindsOn(p *rules.Piece) (kinds []rules.TraitKind) {
	for _, t := range p.Traits {
		kinds = append(kinds, t.Kind)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Uses reports whether a decision has to do with the decks' expansions, if they have any.
func (l Line) Uses(decks rules.DeckSet) bool {

	fromExpansion := func(p *rules.Piece) bool {
		return p.ID.IsPlant() || slices.ContainsFunc(p.Traits, func(t rules.Trait) bool { return t.Kind.Definition().Deck != rules.Base })
	}
	return decks == rules.Base || slices.ContainsFunc(l.decisions(), func(s Step) bool { return slices.ContainsFunc(s.pieces(), fromExpansion) })
}

// TurnsOnDiscards reports whether some choice on the way to a win ends level on points.
func (l Line) TurnsOnDiscards() bool {
	return slices.ContainsFunc(l, func(s Step) bool {
		return slices.ContainsFunc(s.options, func(o option) bool { return -primaryUnit/2 < o.best && o.best < primaryUnit/2 })
	})
}
