package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/spelling"
)

// test looks at a run, and says what it found and whether that is as expected.
type test func(*run) (got string, holds bool)

// check is one expectation.
type check struct {
	line          int
	subject, want string
	test          test
}

// tableExpectations read the values of the keys that are about the whole table.
var tableExpectations = map[string]func(*reader, *node) test{
	"phase": func(r *reader, n *node) test {
		want := whole(r, n, func(p *phrase) string { return p.startOf("phase", phaseKeys) })
		return func(r *run) (string, bool) { return r.state.Phase.String(), r.state.Phase.String() == want }
	},
	"round":      count((*phrase).number, func(s *rules.State) int { return s.Round }),
	"first":      count((*phrase).seat, func(s *rules.State) int { return s.First }),
	"deck":       count((*phrase).number, func(s *rules.State) int { return len(s.Deck) }),
	"plant-deck": count((*phrase).number, func(s *rules.State) int { return len(s.PlantDeck) }),
	"plants":     count((*phrase).number, func(s *rules.State) int { return len(s.Plants) }),
	"food":       tokens(func(s *rules.State) []int { return s.Banks[:] }),
	"shells":     tokens(func(s *rules.State) []int { return s.Shells[:] }),
	"turn":       (*reader).expectTurn,
	"asked":      (*reader).expectAsked,
	"scores":     (*reader).expectScores,
	"winner":     (*reader).expectWinner,
	"moves":      (*reader).expectMoves,
}

var expectationKeys = append(slices.Sorted(maps.Keys(tableExpectations)), "legal", "illegal", "seat")

func (r *reader) expectations(n *node) (checks []check) {
	if n.empty() {
		r.fail(n.line, "expect is empty, so it would check nothing")
	}
	if n.shape == list {
		for _, item := range n.items {
			checks = append(checks, r.expectations(item)...)
		}
		return checks
	}
	for _, item := range r.entries(n, "expect") {
		checks = append(checks, r.expectation(item)...)
	}
	return checks
}

func (r *reader) expectation(n *node) (checks []check) {
	key, phrases := r.newPhrase(n.key.line, n.key.text), r.phrases(n)
	var wants []string
	for _, p := range phrases {
		wants = append(wants, p.text)
		if !p.more() {
			p.fail("%s says nothing of %s", spelling.Quote(p.text), spelling.Quote(key.text))
		}
	}
	if len(phrases) == 0 {
		r.fail(n.line, "nothing is expected of %s", spelling.Quote(key.text))
	}
	if r.err != nil {
		return nil
	}
	switch {
	case key.atPiece():
		piece := whole(r, n.key, (*phrase).piece)
		return facts(key.text, phrases, func(p *phrase) test { return p.pieceFact(piece) })
	case len(key.words) > 0 && strings.EqualFold(key.words[0], "seat"):
		seat := whole(r, n.key, (*phrase).seat)
		return facts(key.text, phrases, func(p *phrase) test { return p.seatFact(seat) })
	}
	switch word := r.key(n, expectationKeys); word {
	case "legal", "illegal":
		for _, p := range phrases {
			checks = append(checks, check{p.line, spelling.Clip(p.text), word, legality(p.sentence(), word == "legal")})
		}
	case "":
	default:
		checks = []check{{n.line, word, strings.Join(wants, ", "), tableExpectations[word](r, n)}}
	}
	return checks
}

// facts makes a check of each fact in the phrases.
func facts(subject string, phrases []*phrase, read func(*phrase) test) (checks []check) {
	for _, p := range phrases {
		for p.more() {
			words := p.words
			test := read(p)
			want := strings.ReplaceAll(strings.Join(words[:len(words)-len(p.words)], " "), " +", "+")
			checks = append(checks, check{p.line, spelling.Clip(subject), want, test})
		}
	}
	return checks
}

func count(read func(*phrase) int, of func(*rules.State) int) func(*reader, *node) test {
	return func(r *reader, n *node) test {
		want := whole(r, n, read)
		return func(r *run) (string, bool) { return strconv.Itoa(of(r.state)), of(r.state) == want }
	}
}

// tokens checks the territories that are named. A bare number is the sum of all.
func tokens(of func(*rules.State) []int) func(*reader, *node) test {
	return func(r *reader, n *node) test {
		wants := r.byTerritory(n)
		return func(r *run) (string, bool) {
			counts, holds := slices.Clone(of(r.state)), true
			got := describeTokens(counts, r.state.Options)
			for _, count := range counts[rules.Laurasia:] {
				counts[rules.Everywhere] += count
			}
			for where, want := range wants {
				holds = holds && counts[where] == want
			}
			return got, holds
		}
	}
}

func (r *reader) expectTurn(n *node) test {
	seat := whole(r, n, (*phrase).seat)
	return func(r *run) (string, bool) {
		return r.namer.question(r.state), r.state.Asking() == rules.AskTurn && r.state.Turn.Seat == seat
	}
}

// expectAsked checks whichever are said of the question, its seats, its pieces and the turn's territory.
func (r *reader) expectAsked(n *node) test {
	var (
		asking string
		seats  rules.SeatSet
		pieces []label
		where  rules.Territory
	)
	for _, p := range r.phrases(n) {
		for p.more() {
			switch {
			case p.atPiece():
				pieces = append(pieces, p.piece())
			case p.atNumber() || strings.EqualFold(p.peek(), "seat"):
				seats |= 1 << p.seat()
			case asking == "":
				asking = p.oneOf("question", askingKeys)
			default:
				where = p.someTerritory()
			}
		}
	}
	return func(r *run) (string, bool) {
		s := r.state
		return r.namer.question(s), (asking == "" || asking == s.Asking().String()) &&
			(seats == 0 || seats == s.Awaited()) &&
			(pieces == nil || slices.Equal(r.ids(n.line, pieces), piecesAsked(s))) &&
			(where == rules.Everywhere || where == s.Turn.Territory)
	}
}

func (r *run) ids(line int, labels []label) (ids []rules.ID) {
	for _, l := range labels {
		ids = append(ids, r.id(line, l))
	}
	return ids
}

// piecesAsked gives the attacker and its target, the undecided ambushers and their prey, the remora or the scavengers.
func piecesAsked(s *rules.State) (ids []rules.ID) {
	switch question := s.Question(); s.Asking() {
	case rules.AskDefence, rules.AskIntellect:
		return []rules.ID{question.A, question.B}
	case rules.AskAmbush, rules.AskFollow:
		for _, ambusher := range s.Ambushers {
			if !ambusher.Decided {
				ids = append(ids, ambusher.ID)
			}
		}
		return append(ids, question.A)
	default:
		return s.Scavengers()
	}
}

func (r *reader) expectScores(n *node) test {
	var want []int
	for _, p := range r.phrases(n) {
		want = append(want, several(p, func(p *phrase) int { return p.numberIn(p.next("a score"), 0, maxScore) })...)
	}
	if len(want) != r.players {
		r.fail(n.line, "there are %d scores for %d players", len(want), r.players)
	}
	return func(r *run) (string, bool) {
		return joinAll(scores(r.state), ", "), slices.Equal(scores(r.state), want)
	}
}

func scores(s *rules.State) (points []int) {
	for seat := range s.Seats {
		points = append(points, s.Score(seat, true))
	}
	return points
}

func joinAll[T any](values []T, between string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprint(value)
	}
	return strings.Join(texts, between)
}

func (r *reader) expectWinner(n *node) test {
	seat := whole(r, n, (*phrase).seat)
	return func(r *run) (string, bool) {
		if r.state.Phase != rules.Over {
			return "a game that is not over", false
		}
		return fmt.Sprint("seat ", r.state.Winner), r.state.Winner == seat
	}
}

// legality tries a move on a copy of the table.
func legality(s sentence, want bool) test {
	return func(r *run) (string, bool) {
		r.chargeWork(s.line)
		err := r.act(&s).apply(r.state.Clone())
		if refusal, refused := errors.AsType[*game.Refusal](err); refused {
			return r.refusal(refusal), !want
		} else if err != nil {
			return err.Error(), false
		}
		return "legal", want
	}
}

// expectMoves checks the whole list of legal moves, in any order.
func (r *reader) expectMoves(n *node) test {
	var sentences []sentence
	for _, p := range r.phrases(n) {
		sentences = append(sentences, p.sentence())
	}
	return func(r *run) (string, bool) {
		want, got := map[Act]bool{}, map[Act]bool{}
		for i := range sentences {
			want[r.act(&sentences[i])] = true
		}
		var texts []string
		for _, seat := range r.state.Awaited().Seats() {
			for _, m := range r.state.AppendLegal(nil, seat) {
				act := Act{game.StepMove, seat, m}
				got[act], texts = true, append(texts, r.namer.say(r.state, act))
			}
		}
		return orNone(strings.Join(texts, ", ")), maps.Equal(got, want)
	}
}

func orNone(text string) string { return cmp.Or(text, "none") }
