package exercise

import (
	"context"
	"fmt"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// Step is one move of the right line.
type Step struct {
	// Before is the table that the move is made on.
	Before *rules.State
	Seat   int
	Move   rules.Move

	text    string
	options []option
}

// Choices counts the moves that the exercise's seat chose this one from.
// It is 0 for a rival's move, and once the goal is settled.
func (s Step) Choices() int { return len(s.options) }

func (s Step) String() string { return s.text }

// Line is the right line against the best defence, to the round's end.
type Line []Step

// Solve proves the exercise in at most so many moves, fills in its goal's number, and gives its right line.
func (e *Exercise) Solve(ctx context.Context, nodes int) (Line, error) {
	proof, err := e.Prove(ctx, nodes)
	if err != nil {
		return nil, err
	}
	e.Goal = proof.Goal
	return proof.Line(ctx)
}

// Line gives ErrSeveralLines if, before the goal is settled, two different moves would both do.
func (p *Proof) Line(ctx context.Context) (line Line, err error) {
	verdict := Open
	for s := copyOf(p.search.Table); s.Phase != rules.Over; {
		if verdict == Open {
			if verdict, err = p.Judge(ctx, s); err != nil {
				return nil, err
			}
		}
		options, err := p.options(ctx, s)
		if err != nil {
			return nil, err
		}
		step := Step{Before: s, Seat: s.Awaited().First(), Move: options[0].move}
		step.text = p.search.Say(s, step.Seat, step.Move)
		if step.Seat == p.search.Seat && verdict == Open {
			step.options = withoutTwins(options, s)
			if err := p.checkOnlyMove(step, len(line)+1); err != nil {
				return nil, err
			}
		}
		line, s = append(line, step), copyOf(s)
		if err := play(s, step.Move); err != nil {
			return nil, err
		}
	}
	return line, nil
}

func (p *Proof) checkOnlyMove(step Step, number int) error {
	if step.Choices() < 2 {
		return nil
	}
	second := step.options[1]
	switch {
	case p.verdict(second.value) != Missed:
		return fmt.Errorf("%w: move %d can be %q or %q", ErrSeveralLines, number, step, p.search.Say(step.Before, step.Seat, second.move))
	case p.Goal.Kind == scenario.GoalWin && second.best == 0:
		return fmt.Errorf("%w: %q leads to a tie that chance decides", ErrLuck, p.search.Say(step.Before, step.Seat, second.move))
	}
	return nil
}

// decisions gives the steps at which a player can go wrong. Making one move again is no
// new decision, and nor is letting one's own attack go through.
func (l Line) decisions() (decisions Line) {
	for _, s := range l {
		letsThrough := s.Move.Verb == rules.Pass && s.Before.Asking() == rules.AskDefence && s.Before.Turn.Seat == s.Seat
		repeats := slices.ContainsFunc(decisions, func(earlier Step) bool { return earlier.Move == s.Move })
		if s.Choices() > 1 && !letsThrough && !repeats {
			decisions = append(decisions, s)
		}
	}
	return decisions
}

// withoutTwins keeps one of the moves that differ only in pieces or traits that nothing tells apart.
func withoutTwins(options []option, s *rules.State) []option {
	seen := map[string]bool{}
	describe := func(id rules.ID) string {
		if id == 0 {
			return ""
		}
		p := s.Piece(id)
		return fmt.Sprint(p.Owner, p.Plant, p.Territory, p.Food, p.Covers, p.Marks, p.Traits)
	}
	return slices.DeleteFunc(options, func(o option) bool {
		m := o.move
		pieces := describe(m.A) + "/" + describe(m.B)
		m.A, m.B, m.Trait.Nth, m.Give.Nth, m.Take.Nth = 0, 0, 0, 0, 0
		key := fmt.Sprintf("%#v %s %d", m, pieces, o.best)
		twin := seen[key]
		seen[key] = true
		return twin
	})
}
