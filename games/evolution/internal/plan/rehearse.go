package plan

import (
	"errors"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// rehearsal is a plan's steps, tried from the table as it is now.
type rehearsal struct {
	table *rules.Rehearsal
	seat  int
	// steps are the plan's with their ids and places brought up to date, and tries what came of each.
	steps []view.PlanStep
	tries []try
	// renamed has the numbers that planned animals would get now.
	renamed map[rules.ID]rules.ID
}

type try struct {
	move rules.Move
	// refusal is set if the step was left out.
	refusal *game.Refusal
	// nextTurn says that a feeding turn had to end first.
	nextTurn bool
	// animals are the seat's after the step.
	animals []rules.ID
}

// rehearse calls visit, if there is one, at the start and after each step.
func rehearse(table *rules.State, seat int, steps []view.PlanStep, visit func(*rules.State)) *rehearsal {
	r := &rehearsal{table: table.Rehearse(seat), seat: seat, renamed: map[rules.ID]rules.ID{}}
	for i := 0; ; i++ {
		if visit != nil {
			visit(r.table.State)
		}
		if i == len(steps) {
			return r
		}
		r.play(steps[i])
	}
}

func (r *rehearsal) play(step view.PlanStep) {
	t := try{move: r.reword(&step)}
	t.refusal = r.judgeStep(step, t.move)
	if (t.refusal != nil || t.move.Verb == rules.Pass) && r.table.MayEndTurn() {
		r.table.EndTurn()
		t.refusal, t.nextTurn = r.judgeStep(step, t.move), true
	}
	if t.refusal == nil {
		last := r.table.LastAnimal
		r.table.Play(t.move)
		if made := r.table.LastAnimal; made != last {
			if was, named := rules.ParseID(step.Makes); named {
				r.renamed[was] = made
			}
			step.Makes = made.String()
		}
	}
	t.animals = animalsOf(r.table.State, r.seat)
	r.steps, r.tries = append(r.steps, step), append(r.tries, t)
}

// reword has a step name its card, its place and its animals as the table now would.
func (r *rehearsal) reword(step *view.PlanStep) rules.Move {
	m, _ := rules.ParseMove(step.Move) // read has checked it
	for _, id := range []*rules.ID{&m.A, &m.B, &m.Trait.Partner, &m.Give.Partner, &m.Take.Partner} {
		*id = r.rename(*id)
	}
	if own := r.table.Seats[r.seat]; m.Verb == rules.PlayAnimal || m.Verb == rules.PlayTrait {
		if step.Card == "" && int(m.Card) < len(own.Hand) {
			step.Card = own.Hand[m.Card].String()
		}
		index := slices.IndexFunc(own.Hand, func(card rules.Card) bool { return card.String() == step.Card })
		if index < 0 {
			index = len(own.Hand)
		}
		m.Card, m.Place = int16(index), min(m.Place, int16(len(own.Row)))
	}
	step.Move = m.String()
	return m
}

func (r *rehearsal) rename(id rules.ID) rules.ID {
	if now, planned := r.renamed[id]; planned {
		return now
	}
	return id
}

func (r *rehearsal) judgeStep(step view.PlanStep, m rules.Move) *game.Refusal {
	if phaseOf(step) != r.table.Phase {
		return game.Refuse("wrong-moment")
	}
	return r.judge(m)
}

// judge also refuses a pass that the rules would turn into a meal: a plan makes no move that its player did not name.
func (r *rehearsal) judge(m rules.Move) (refusal *game.Refusal) {
	if r.table.Done {
		return game.Refuse("wrong-moment")
	}
	if m.Verb == rules.Pass && r.table.Phase == rules.Feeding {
		if meal, forced := r.table.ForcedMove(); forced {
			return game.Refuse("must-eat", "piece", meal.A.String())
		}
	}
	errors.As(r.table.Judge(r.seat, m), &refusal)
	return refusal
}

func animalsOf(table *rules.State, seat int) (ids []rules.ID) {
	for _, animal := range table.Seats[seat].Row {
		ids = append(ids, animal.ID)
	}
	return ids
}
