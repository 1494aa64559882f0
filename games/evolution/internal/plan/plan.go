// Package plan plays the moves that a player has queued, and their standing answers.
// It holds no rules: it tries the steps on a rehearsal, which has only what the player sees.
package plan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

// MaxSteps bounds a queue, which is rehearsed at each of its player's turns.
const MaxSteps = 60

// stored is a plan with what its player knew on making it. Keys may be added, but never renamed.
type stored struct {
	view.Plan
	Known known `json:"known,omitzero"`
	// Turn is the table's count of turns when the last step was played.
	Turn int `json:"turn,omitempty"`
}

// read takes a draft or a stored plan, and leaves out the steps whose time has passed.
func read(text json.RawMessage, table *rules.State) (p stored, err error) {
	if len(text) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&p)
	}
	if err == nil {
		err = check(p.Plan)
	}
	if err != nil {
		return p, game.Refuse("bad-plan", "detail", err.Error())
	}
	p.Steps = slices.DeleteFunc(p.Steps, func(s view.PlanStep) bool {
		return p.Round != table.Round || phaseOf(s) < table.Phase
	})
	slices.SortStableFunc(p.Steps, func(a, b view.PlanStep) int { return int(phaseOf(a)) - int(phaseOf(b)) })
	p.Round = table.Round
	return p, nil
}

func phaseOf(step view.PlanStep) rules.Phase {
	if step.Phase == rules.Feeding.String() {
		return rules.Feeding
	}
	return rules.Development
}

func check(p view.Plan) error {
	switch {
	case len(p.Steps) > MaxSteps:
		return fmt.Errorf("a plan has at most %d steps", MaxSteps)
	case len(p.Steps) > 0 && p.Round == 0:
		return fmt.Errorf("its %d steps need a round", len(p.Steps))
	}
	for i, step := range p.Steps {
		if err := checkStep(step); err != nil {
			return fmt.Errorf("step %d: %w", i, err)
		}
	}
	for _, choice := range [][]string{
		{"threat", p.Stops.Threat, threatToNext, threatToAny},
		{"defence", p.Answers.Defence, run, byDefault},
		{"ambush", p.Answers.Ambush, never, always},
		{"follow", p.Answers.Follow, never, always},
		{"intellect", p.Answers.Intellect, byDefault},
		{"scavenger", p.Answers.Scavenger, byDefault},
	} {
		if name, chosen, allowed := choice[0], choice[1], choice[2:]; chosen != "" && !slices.Contains(allowed, chosen) {
			return fmt.Errorf("%s can only be %s", name, strings.Join(allowed, " or "))
		}
	}
	return nil
}

func checkStep(step view.PlanStep) error {
	if m, err := rules.ParseMove(step.Move); err != nil || m.Verb == rules.Guard {
		return fmt.Errorf("%.40q is no move of a turn", step.Move)
	}
	if step.Phase != phaseOf(step).String() {
		return fmt.Errorf("%.40q is neither development nor feeding", step.Phase)
	}
	if id, _ := rules.ParseID(step.Makes); id.String() != step.Makes || id.IsPlant() {
		return fmt.Errorf("%.40q is no animal", step.Makes)
	}
	if step.Card == "" {
		return nil
	}
	return new(rules.Card).UnmarshalText([]byte(step.Card))
}

// write gives nil for a plan that would never do anything.
func (p stored) write() (json.RawMessage, error) {
	if len(p.Steps) == 0 {
		p.Known = known{}
		if p.Turn == 0 && p.Answers == (view.StandingAnswers{}) {
			return nil, nil
		}
	}
	return json.Marshal(p)
}

// Accept notes in a draft what its player can see now, so that only what comes later stops it.
func Accept(table *rules.State, seat int, draft json.RawMessage) (json.RawMessage, error) {
	p, err := read(draft, table)
	if err != nil {
		return nil, err
	}
	var seen known
	seen.note(table.SeenBy(seat), seat)
	r := rehearse(table, seat, p.Steps, func(at *rules.State) { seen.noteThreats(at, seat) })
	p.Steps, p.Known, p.Turn = r.steps, seen, 0
	return p.write()
}

// Preview shows where a draft leads, and what can be added to it.
func Preview(table *rules.State, seat int, draft json.RawMessage, hints bool) (view.PlanPreview, error) {
	p, err := read(draft, table)
	if err != nil {
		return view.PlanPreview{}, err
	}
	r := rehearse(table, seat, p.Steps, nil)
	if r.table.MayEndTurn() {
		r.table.EndTurn()
	}
	p.Steps = r.steps
	preview := view.PlanPreview{
		Plan: p.Plan, Faults: []view.PlanFault{}, Legal: []string{},
		View:     view.Of(r.table.State, seat, hints),
		Unrolled: table.Phase == rules.Development && r.table.Phase == rules.Feeding && rollsFood(table),
	}
	// What a pass would give up depends on all that happens until then.
	if prompt := preview.View.Prompt; prompt != nil {
		preview.View.Prompt = &view.Prompt{Default: prompt.Default, Dangers: prompt.Dangers}
	}
	for i, tried := range r.tries {
		if tried.refusal != nil {
			preview.Faults = append(preview.Faults, view.PlanFault{Step: i, Code: tried.refusal.Code, Args: tried.refusal.Args})
		}
	}
	if len(p.Steps) < MaxSteps {
		for _, m := range r.table.AppendLegal(nil, seat) {
			if r.judge(m) == nil {
				preview.Legal = append(preview.Legal, m.String())
			}
		}
	}
	return preview, nil
}

func rollsFood(table *rules.State) bool {
	return slices.ContainsFunc(table.Territories(), func(where rules.Territory) bool {
		dice, _ := table.FoodRoll(where)
		return dice > 0 && table.HasBank(where)
	})
}
