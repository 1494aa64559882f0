package simple

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
)

const (
	format = 1
	// maxForced bounds the moves made for absent seats in one step, as no panic ends an endless loop.
	maxForced = 10_000
	// maxStalled is how many first moves in a row may leave the same seats awaited, before others are tried.
	maxStalled = 10
)

var errRunaway = errors.New("no move that was played for an absent seat ends its turn")

// saved is the stored format.
type saved[S any] struct {
	Format int    `json:"format"`
	State  S      `json:"state"`
	Seed   []byte `json:"seed"`
	// Asked is the open decision's ID.
	Asked    int    `json:"asked"`
	Resigned []bool `json:"resigned"`
	// Stalled counts the latest moves that were played for an absent seat and left the same seats awaited.
	Stalled int `json:"stalled,omitempty"`
	// Standings are kept once the game is over, so that later rules cannot change them.
	Standings []game.Standing `json:"standings,omitempty"`
}

// match is a game.State.
type match[S any, M fmt.Stringer, O any] struct {
	saved[S]
	rules *Rules[S, M, O]
	// awaited, moves and legal follow from the rest. The last two are by seat, and in step.
	awaited []game.Seat
	moves   [][]M
	legal   [][]game.Move
}

// listMoves asks the rules who may do what, and ends the game if nobody may do anything.
func (m *match[S, M, O]) listMoves() {
	seats := len(m.Resigned)
	m.awaited, m.moves, m.legal = nil, make([][]M, seats), make([][]game.Move, seats)
	if m.Standings != nil {
		return
	}
	for seat := range game.Seat(seats) {
		moves := m.rules.Moves(&m.State, seat)
		if len(moves) == 0 {
			continue
		}
		m.awaited, m.moves[seat], m.legal[seat] = append(m.awaited, seat), moves, make([]game.Move, len(moves))
		for i, move := range moves {
			m.legal[seat][i] = game.Move(move.String())
		}
	}
	if len(m.awaited) == 0 {
		m.Standings = rank(m.rules.Scores(&m.State), m.Resigned)
	}
}

// rank puts those who resigned behind all who stayed.
func rank(scores []int, resigned []bool) []game.Standing {
	if len(scores) != len(resigned) {
		panic(fmt.Sprintf("simple: Scores gave %d scores for %d seats", len(scores), len(resigned)))
	}
	standings := make([]game.Standing, len(scores))
	for seat, score := range scores {
		standings[seat] = game.Standing{Rank: 1, Score: score, Resigned: resigned[seat]}
		for other := range scores {
			if resigned[seat] && !resigned[other] || resigned[seat] == resigned[other] && scores[other] > score {
				standings[seat].Rank++
			}
		}
	}
	return standings
}

// splitSeed gives the chance for one step, and the seed for the next.
func splitSeed(seed game.Seed) (_ *rand.Rand, next []byte) {
	source := rand.NewChaCha8(seed)
	next = make([]byte, len(seed))
	_, _ = source.Read(next) // it never fails
	return rand.New(source), next
}

// step makes a change, and then the moves of seats that have resigned.
func (m *match[S, M, O]) step(change func(*Table) error) (game.Outcome, error) {
	t := &Table{Seats: len(m.Resigned)}
	t.Rand, m.Seed = splitSeed(game.Seed(m.Seed))
	if err := change(t); err != nil {
		return game.Outcome{}, err
	}
	for range maxForced {
		i := slices.IndexFunc(m.awaited, func(seat game.Seat) bool { return m.Resigned[seat] })
		if i < 0 {
			return game.Outcome{Events: t.events}, nil
		}
		m.playFor(t, m.awaited[i])
	}
	return game.Outcome{}, errRunaway
}

// playFor moves for an absent seat. Its first move may never end the turn, and then any other may.
func (m *match[S, M, O]) playFor(t *Table, seat game.Seat) {
	before, stalled, move := m.awaited, m.Stalled, 0
	if stalled >= maxStalled {
		move = t.Rand.IntN(len(m.moves[seat]))
	}
	m.play(t, seat, move)
	// Someone who plays alone is always awaited, and keeps nobody waiting.
	if t.Seats > 1 && slices.Equal(before, m.awaited) {
		m.Stalled = stalled + 1
	}
}

func (m *match[S, M, O]) play(t *Table, seat game.Seat, move int) {
	others := func() []game.Seat {
		return slices.DeleteFunc(slices.Clone(m.awaited), func(other game.Seat) bool { return other == seat })
	}
	before := others()
	phase, _ := m.phase()
	m.Stalled = 0
	m.rules.Apply(&m.State, t, seat, m.moves[seat][move])
	m.listMoves()
	// While the same others are still choosing, the answers that they have sent must count.
	if next, _ := m.phase(); next != phase || len(before) == 0 || !slices.Equal(before, others()) {
		m.Asked++
	}
}

func (m *match[S, M, O]) phase() (name string, limit time.Duration) {
	if m.rules.Phase != nil && m.Standings == nil {
		name, limit = m.rules.Phase(&m.State)
	}
	return cmp.Or(name, "turn"), cmp.Or(limit, m.rules.Turn)
}

func (m *match[S, M, O]) Decision() game.Decision {
	phase, limit := m.phase()
	return game.Decision{
		ID: m.Asked, Kind: phase, Seats: slices.Clone(m.awaited),
		Clock: game.Clock{Name: phase, Run: m.Asked, Limit: limit},
	}
}

func (m *match[S, M, O]) Legal(seat game.Seat) []game.Move {
	if !slices.Contains(m.awaited, seat) {
		return nil
	}
	return slices.Clone(m.legal[seat])
}

func (m *match[S, M, O]) Apply(play game.Play) (game.Outcome, error) {
	if !slices.Contains(m.awaited, play.Seat) {
		return game.Outcome{}, game.Refuse("not-your-turn")
	}
	move := slices.Index(m.legal[play.Seat], play.Move)
	if move < 0 {
		return game.Outcome{}, game.Refuse("illegal-move")
	}
	return m.step(func(t *Table) error {
		m.play(t, play.Seat, move)
		return nil
	})
}

func (m *match[S, M, O]) Timeout() (game.Outcome, error) {
	return m.step(func(t *Table) error {
		for _, seat := range m.awaited {
			t.Tell(map[string]any{"seat": seat, "timedOut": true})
		}
		asked := m.Asked
		for range maxForced {
			if m.Asked != asked && m.Stalled < maxStalled || len(m.awaited) == 0 {
				return nil
			}
			m.playFor(t, m.awaited[0])
		}
		return errRunaway
	})
}

func (m *match[S, M, O]) Resign(seat game.Seat) (game.Outcome, error) {
	if m.Standings != nil {
		return game.Outcome{}, game.Refuse("game-over")
	}
	return m.step(func(t *Table) error {
		t.Tell(map[string]any{"seat": seat, "resigned": true})
		already := m.Resigned[seat]
		m.Resigned[seat] = true
		if m.rules.Resign != nil && !already {
			m.rules.Resign(&m.State, t, seat)
			m.listMoves()
			// Anything may have changed, so no answer that is on its way may count.
			m.Asked, m.Stalled = m.Asked+1, 0
		}
		if first := slices.Index(m.Resigned, false); !slices.Contains(m.Resigned[first+1:], false) {
			// One seat is left, or none.
			m.Standings = rank(m.rules.Scores(&m.State), m.Resigned)
			m.listMoves()
		}
		return nil
	})
}

func (m *match[S, M, O]) View(seat game.Seat) any { return m.rules.View(&m.State, seat) }

func (m *match[S, M, O]) RunningScores() []int {
	if !m.rules.RunningScores {
		return nil
	}
	return slices.Clone(m.rules.Scores(&m.State))
}

func (m *match[S, M, O]) Sample(seat game.Seat, seed game.Seed) game.State {
	sample := &match[S, M, O]{rules: m.rules, saved: copyOf(m.saved)}
	var chance *rand.Rand
	chance, sample.Seed = splitSeed(seed)
	if m.rules.Redeal != nil {
		m.rules.Redeal(&sample.State, seat, chance)
	}
	sample.listMoves()
	return sample
}

func (m *match[S, M, O]) Clone() game.State {
	clone := &match[S, M, O]{rules: m.rules, saved: copyOf(m.saved)}
	clone.listMoves()
	return clone
}

func (m *match[S, M, O]) Encode() ([]byte, error) { return json.Marshal(&m.saved) }

func (m *match[S, M, O]) Result() (game.Result, bool) {
	return game.Result{Standings: slices.Clone(m.Standings)}, m.Standings != nil
}
