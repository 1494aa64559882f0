package exercise

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
)

const (
	// MaxNodes bounds the moves that the proof of one exercise may try.
	MaxNodes = 60_000
	// maxDepth is several times the longest feeding.
	maxDepth = 300
)

// value is what a position comes to against the best defence.
type value struct {
	// best is with the seat's best moves, and idle with a pass at each of its decisions.
	best, idle worth
}

// search is a minimax to the round's end. It prunes nothing, so that it meets any luck in any line.
type search struct {
	*Exercise
	values map[uint64]value
	nodes  int
	// plies is memory for each depth.
	plies []*ply
	// metChance is set when a move has met chance.
	metChance bool
}

type ply struct {
	table rules.State
	moves []rules.Move
}

func (z *search) ply(depth int) *ply {
	if depth == len(z.plies) {
		p := new(ply)
		p.table.StopsAfterRound = true
		p.table.OverrideChance = func(kind rules.Chance, candidates []int, drawn int) int {
			// A tie matters only to the goal of winning, which sees it for itself.
			z.metChance = z.metChance || kind != rules.ChanceTie && len(candidates) > 1
			return drawn
		}
		z.plies = append(z.plies, p)
	}
	return z.plies[depth]
}

func (z *search) value(ctx context.Context, s *rules.State, depth int) (value, error) {
	if s.Phase == rules.Over {
		w := z.worthOf(s)
		return value{w, w}, nil
	}
	key := s.Fingerprint(z.Seat)
	if v, known := z.values[key]; known {
		return v, nil
	}
	if err := ctx.Err(); err != nil {
		return value{}, err
	}
	seat, p := s.Awaited().First(), z.ply(depth)
	var idle rules.Move
	p.moves, idle = appendChoices(p.moves[:0], s, seat)
	v := value{math.MaxInt32, math.MaxInt32}
	if seat == z.Seat {
		v.best = math.MinInt32
	}
	for _, m := range p.moves {
		next, err := z.after(ctx, s, m, depth)
		switch {
		case err != nil:
			return v, err
		case seat != z.Seat:
			v = value{min(v.best, next.best), min(v.idle, next.idle)}
		case m == idle:
			v = value{max(v.best, next.best), next.idle}
		default:
			v.best = max(v.best, next.best)
		}
	}
	z.values[key] = v
	return v, nil
}

// after gives the value of a move by the first awaited seat.
func (z *search) after(ctx context.Context, s *rules.State, m rules.Move, depth int) (value, error) {
	if z.nodes--; z.nodes < 0 || depth == maxDepth {
		return value{}, ErrTooLarge
	}
	next := &z.ply(depth).table
	next.CopyFrom(s)
	switch err := play(next, m); {
	case err != nil:
		return value{}, err
	case z.metChance:
		return value{}, z.flawAt(ErrLuck, s, m)
	case next.Played != s.Played:
		return value{}, z.flawAt(ErrHidden, s, m)
	}
	return z.value(ctx, next, depth+1)
}

func (z *search) flawAt(flaw *Flaw, s *rules.State, m rules.Move) error {
	return fmt.Errorf("%w, at %q", flaw, z.Say(s, s.Awaited().First(), m))
}

func play(s *rules.State, m rules.Move) error {
	if err := s.Apply(s.Awaited().First(), m); err != nil {
		return err
	}
	return s.ApplyObvious()
}

// appendChoices adds a seat's moves, and says which of them a pass or a timeout would make.
// A pass that only stands for a meal is left out.
func appendChoices(moves []rules.Move, s *rules.State, seat int) (_ []rules.Move, idle rules.Move) {
	moves = s.AppendLegal(moves, seat)
	if s.Asking() == rules.AskTurn && !s.Turn.Sharing {
		if meal, forced := s.ForcedMove(); forced {
			return slices.DeleteFunc(moves, func(m rules.Move) bool { return m.Verb == rules.Pass }), meal
		}
	}
	if idle = s.Default(seat); !slices.Contains(moves, idle) {
		idle = moves[0]
	}
	return moves, idle
}
