package scenario

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Options say what a run is to do besides playing and checking.
type Options struct {
	// Tell asks for the story.
	Tell bool
	// Between, if set, may replace the state after each move.
	Between func(*rules.State) (*rules.State, error)
}

// Result is what came of a run.
type Result struct {
	// State is the game as the run left it.
	State *rules.State
	// Checks counts the expectations and expected refusals that were tried.
	Checks int
	// Failures are the expectations that did not hold, then the step that could not be made, if any.
	Failures []*Error
	Story    string
}

type run struct {
	Options
	state *rules.State
	namer namer
	// record, if set, is given every move.
	record *Record
	story  *story
	work   int
	checks int
	failed []*Error
	// stopped is why the run cannot go on.
	stopped *Error
}

func (r *run) stop(line int, format string, args ...any) {
	if r.stopped == nil {
		r.stopped = errorAt(line, format, args...)
	}
}

// Run plays the steps and checks the expectations. Chance that a step does not fix is the same in every run.
func (sc *Scenario) Run(options Options) Result {
	r := &run{Options: options}
	r.play(sc, sc.steps)
	if r.stopped != nil {
		r.failed = append(r.failed, r.stopped)
	}
	return Result{State: r.state, Checks: r.checks, Failures: r.failed, Story: r.story.end(r.state)}
}

// Open plays the steps of a file's only scenario, for a game that is to go on
// from there. Expectations are not checked, so that a report of a fault opens too.
func Open(text []byte) (*rules.State, *Record, error) {
	sc, err := ParseOne(text)
	if err != nil {
		return nil, nil, err
	}
	return sc.Open()
}

// Open plays the steps, and leaves the expectations aside.
func (sc *Scenario) Open() (*rules.State, *Record, error) { return new(run).open(sc) }

// ParseOne is Parse for a file that must hold a single scenario.
func ParseOne(text []byte) (*Scenario, error) {
	scenarios, err := Parse(text)
	if err != nil {
		return nil, err
	}
	if len(scenarios) > 1 {
		return nil, errorAt(scenarios[1].Line, "a second scenario begins here, and a game starts from one")
	}
	return scenarios[0], nil
}

func (r *run) open(sc *Scenario) (*rules.State, *Record, error) {
	r.record = newRecord(sc.position)
	r.play(sc, slices.DeleteFunc(slices.Clone(sc.steps), func(s step) bool { return s.checks != nil || s.refused }))
	if r.stopped != nil {
		return nil, nil, r.stopped
	}
	s := r.state
	if e, found := excessOnTable(s.Seats, s.Plants, len(s.Deck) > 0); found && s.Phase != rules.Over {
		return nil, nil, errorAt(sc.Line, "after the steps there are more than %d %s", e.limit, e.what)
	}
	return s, r.record, nil
}

func (r *run) play(sc *Scenario, steps []step) {
	r.state, r.namer = &rules.State{CollectsEvents: r.Tell}, sc.namer.clone()
	if r.Tell {
		r.story = beginStory(sc, r.namer)
	}
	if err := r.state.Load(sc.position, game.Seed{}); err != nil {
		r.stop(sc.Line, "%v", err)
		return
	}
	r.bindNewPieces()
	r.story.follow(r.state)
	for i := 0; i < len(steps) && r.stopped == nil; i++ {
		s := &steps[i]
		if s.checks == nil {
			r.move(s)
		}
		for _, c := range s.checks {
			r.check(c)
		}
	}
}

// chargeWork counts one look at the whole table.
func (r *run) chargeWork(line int) {
	if r.work += weight(r.state); r.work > maxWork {
		r.stop(line, "there are too many steps for so large a table")
	}
}

func (r *run) move(s *step) {
	r.chargeWork(s.line)
	act := r.act(&s.sentence)
	if r.stopped != nil {
		return
	}
	lastAnimal, lastPlant := r.state.LastAnimal+rules.ID(len(s.newborn)), r.state.LastPlant-rules.ID(len(s.sprouts))
	r.name(s)
	r.story.step(s.text)
	used := map[rules.Chance]int{}
	r.state.OverrideChance = r.override(s, used)
	err := r.record.Play(r.state, act)
	r.state.OverrideChance = nil
	r.judge(s, err)
	if err != nil {
		return
	}
	r.bindNewPieces()
	r.story.follow(r.state)
	r.checkChanceUsed(s, used)
	if r.state.LastAnimal < lastAnimal || r.state.LastPlant > lastPlant {
		r.stop(s.line, "%s: the step names more new pieces than it brought", s.text)
	}
	if r.Between != nil {
		next, err := r.Between(r.state)
		if err != nil {
			r.stop(s.line, "%s: %v", s.text, err)
			return
		}
		r.state, next.CollectsEvents = next, r.Tell
	}
}

// name gives a step's names to the ids that come next.
func (r *run) name(s *step) {
	if s.refused {
		return
	}
	for i, n := range s.newborn {
		r.namer.bind(n.label, n.written, r.state.LastAnimal+rules.ID(i+1))
	}
	for i, n := range s.sprouts {
		r.namer.bind(n.label, n.written, r.state.LastPlant-rules.ID(i+1))
	}
}

// bindNewPieces lets later steps refer to new pieces by id.
func (r *run) bindNewPieces() {
	for _, p := range r.state.Pieces() {
		r.namer.ids[label(p.ID.String())] = p.ID
	}
	// Some are born and die in one step.
	for id := r.state.LastAnimal; id > 0 && r.namer.ids[label(id.String())] == 0; id-- {
		r.namer.ids[label(id.String())] = id
	}
}

// judge compares what the rules made of a move with what its step says.
func (r *run) judge(s *step, err error) {
	refusal, refused := errors.AsType[*game.Refusal](err)
	if s.refused {
		r.checks++
	}
	switch {
	case err == nil && s.refused:
		r.stop(s.line, "%s: got accepted, want refused", s.text)
	case err == nil:
	case !refused:
		r.stop(s.line, "%s: %v", s.text, err)
	case !s.refused:
		r.stop(s.line, "%s: %s; %s", s.text, r.refusal(refusal), r.namer.awaited(r.state))
	case s.code != "" && s.code != refusal.Code:
		r.failed = append(r.failed, errorAt(s.line, "%s: got %s, want refused %s", s.text, r.refusal(refusal), s.code))
	}
	if refused {
		r.story.say(r.refusal(refusal))
	}
}

func (r *run) refusal(refusal *game.Refusal) string {
	words := []string{"refused", refusal.Code}
	for _, arg := range slices.Sorted(maps.Keys(refusal.Args)) {
		value := refusal.Args[arg]
		if id, isID := rules.ParseID(value); isID {
			value = r.namer.name(id)
		}
		words = append(words, "("+value+")")
	}
	return strings.Join(words, " ")
}

func (r *run) check(c check) {
	r.checks++
	if got, holds := c.test(r); !holds && r.stopped == nil {
		r.failed = append(r.failed, errorAt(c.line, "%s: got %s, want %s", c.subject, got, c.want))
	}
}
