package exercise

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

// Proof knows the value of every position that an exercise can come to. One goroutine uses it at a time.
type Proof struct {
	search search
	// Goal is the exercise's, with its number filled in.
	Goal scenario.Goal
}

// Prove tries every line, in at most so many moves. Its error wraps a *Flaw unless the seat
// can reach the goal whatever the others do, and must do more than pass for it.
func (e *Exercise) Prove(ctx context.Context, nodes int) (*Proof, error) {
	if err := e.checkProvable(); err != nil {
		return nil, err
	}
	p := &Proof{search: search{Exercise: e, values: map[uint64]value{}, nodes: nodes}, Goal: e.Goal}
	v, err := p.search.value(ctx, copyOf(e.Table), 0)
	if p.Goal.Kind == scenario.GoalLead && p.Goal.Lead == nil {
		p.Goal.Lead = new(int(v.best))
	}
	switch {
	case err != nil:
		return nil, err
	case v.best < least(p.Goal):
		return nil, ErrUnreachable
	case v.idle >= least(p.Goal):
		return nil, ErrSettled
	}
	// Later questions look one move ahead of a known position.
	p.search.nodes = MaxNodes
	return p, nil
}

// maxPieces bounds what one move of a search can cost.
const maxPieces = 30

func (e *Exercise) checkProvable() error {
	for animal := range e.Table.Animals() {
		if slices.ContainsFunc(animal.Traits, rules.Trait.IsHidden) {
			return fmt.Errorf("%w: %s has a trait that only its owner sees", ErrHidden, animal.ID)
		}
	}
	switch {
	case e.Table.Phase != rules.Feeding:
		return ErrNotFeeding
	case len(e.Table.Pieces()) > maxPieces:
		return ErrTooLarge
	}
	return nil
}

// Verdict says whether the goal can still be reached from a position.
type Verdict int

// The verdicts.
const (
	// Missed means that the best defence now stops every line.
	Missed Verdict = iota
	// Open means that the seat has more to find.
	Open
	// Settled means that passing from here on reaches the goal.
	Settled
)

func (p *Proof) verdict(v value) Verdict {
	switch {
	case v.best < least(p.Goal):
		return Missed
	case v.idle < least(p.Goal):
		return Open
	}
	return Settled
}

// Start implements Referee.
func (p *Proof) Start() (*rules.State, scenario.Goal) { return copyOf(p.search.Table), p.Goal }

// Judge gives the verdict on a position of the exercise.
func (p *Proof) Judge(ctx context.Context, s *rules.State) (Verdict, error) {
	v, err := p.search.value(ctx, s, 0)
	return p.verdict(v), err
}

// option is a move with what it comes to.
type option struct {
	move rules.Move
	value
}

// options lists the first awaited seat's moves, its best first. Of equal defences, the best leaves the most to find.
func (p *Proof) options(ctx context.Context, s *rules.State) (options []option, _ error) {
	seat := s.Awaited().First()
	moves, _ := appendChoices(nil, s, seat)
	for _, m := range moves {
		v, err := p.search.after(ctx, s, m, 0)
		if err != nil {
			return nil, err
		}
		options = append(options, option{m, v})
	}
	slices.SortStableFunc(options, func(a, b option) int {
		if seat == p.search.Seat {
			a, b = b, a
		}
		return cmp.Or(cmp.Compare(a.best, b.best), cmp.Compare(a.idle, b.idle))
	})
	return options, nil
}

// Best gives the best move of the first awaited seat, and the same one every time.
func (p *Proof) Best(ctx context.Context, s *rules.State) (rules.Move, error) {
	options, err := p.options(ctx, s)
	if err != nil {
		return rules.Move{}, err
	}
	return options[0].move, nil
}
