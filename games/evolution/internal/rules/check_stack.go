package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// role is what one of a frame's two ids may name.
type role uint8

const (
	anAnimal role = 1 << iota
	aPlant
	// orGone allows a piece that has left the table, and orNone an id of 0.
	orGone
	orNone
)

// frameSpec is what a step needs its frame to hold.
type frameSpec struct {
	name string
	// a and b are 0 for an id that the step does not use.
	a, b role
	// asks are the questions that it can wait at, in the phase.
	asks  []Asking
	phase Phase
}

var frameSpecs = [steps]frameSpec{
	stepHunt:            {name: "attack", a: anAnimal | aPlant, b: anAnimal, asks: []Asking{AskDefence, AskIntellect}, phase: Feeding},
	stepHuntOver:        {name: "end of an attack", a: anAnimal | aPlant | orGone},
	stepNumbAttacker:    {name: "numbing of an attacker", a: anAnimal | aPlant | orGone},
	stepScavenge:        {name: "scavenging", asks: []Asking{AskScavenger}, phase: Feeding},
	stepAnglerfishOver:  {name: "end of an anglerfish's attack", a: anAnimal | orGone},
	stepApproach:        {name: "approach", a: anAnimal | orGone, b: aPlant | orGone | orNone},
	stepAmbush:          {name: "ambush", a: anAnimal | orGone, asks: []Asking{AskAmbush}, phase: Feeding},
	stepTake:            {name: "taking of food", a: anAnimal | orGone, b: aPlant | orGone | orNone},
	stepTrigger:         {name: "share", a: anAnimal | orGone, b: aPlant | orGone | orNone},
	stepFinishMeal:      {name: "meal", a: anAnimal | orGone},
	stepMigration:       {name: "migration", asks: []Asking{AskMigration}, phase: Feeding},
	stepFollow:          {name: "following", a: anAnimal, asks: []Asking{AskFollow}, phase: Feeding},
	stepMigrationOver:   {name: "end of a migration"},
	stepRegeneration:    {name: "regeneration", asks: []Asking{AskRegeneration}, phase: RegenerationPhase},
	stepRestart:         {name: "restart", asks: []Asking{AskRestart}, phase: Development},
	stepOpenDevelopment: {name: "opening of development"},
}

// checkUnderWay refuses a stored state whose unfinished move could not be carried on.
// The rules trust their own frames, so that a move pays for no such check.
func (s *State) checkUnderWay() error {
	for i, f := range s.Stack {
		if f.Step >= steps || frameSpecs[f.Step].name == "" || f.Ask >= askings {
			return fmt.Errorf("unknown step %d or question %d", f.Step, f.Ask)
		}
		if err := cmp.Or(s.checkPlace(f, s.Stack[:i], s.Stack[i+1:]), s.checkNames(f)); err != nil {
			return fmt.Errorf("the %s that is under way %w", frameSpecs[f.Step].name, err)
		}
	}
	if err := s.checkAmbush(); err != nil {
		return fmt.Errorf("the ambush %w", err)
	}
	return s.checkDecision()
}

func (s *State) checkPlace(f Frame, below, above []Frame) error {
	spec := frameSpecs[f.Step]
	switch {
	case len(above) == 0 && (!slices.Contains(spec.asks, f.Ask) || s.Phase != spec.phase):
		return fmt.Errorf("waits for no question that it could ask in the phase %q", s.Phase)
	case len(above) > 0 && f.Ask != AskNothing:
		return errors.New("has a question open beneath another")
	case spec.a != 0 && spec.a&orGone == 0 && hasStep(above, stepHunt, stepAmbush, stepApproach):
		return errors.New("needs a piece that an attack may kill first")
	case f.Step == stepFollow && !hasStep(below, stepMigrationOver), f.Step == stepRestart && !hasStep(below, stepOpenDevelopment):
		return errors.New("has no step to end it")
	}
	return nil
}

func hasStep(frames []Frame, wanted ...Step) bool {
	return slices.ContainsFunc(frames, func(f Frame) bool { return slices.Contains(wanted, f.Step) })
}

func (s *State) checkNames(f Frame) error {
	switch spec := frameSpecs[f.Step]; {
	case f.Seat < 0 || int(f.Seat) >= len(s.Seats):
		return fmt.Errorf("names seat %d, of %d", f.Seat, len(s.Seats))
	case f.Territory >= territories:
		return fmt.Errorf("names an unknown territory, %d", f.Territory)
	case spec.a != 0 && !s.fitsRole(f.A, spec.a):
		return misnamed(f.A)
	case spec.b != 0 && (!s.fitsRole(f.B, spec.b) || f.B == f.A):
		return misnamed(f.B)
	case f.Step == stepTrigger && !isShare(f.Trait.Kind):
		return fmt.Errorf("names the wrong trait, %q", f.Trait)
	}
	return nil
}

func misnamed(id ID) error { return fmt.Errorf("names a piece, %q, that cannot be in it", id) }

func (s *State) fitsRole(id ID, r role) bool {
	switch {
	case id == 0:
		return r&orNone != 0
	case id.IsPlant() && r&aPlant == 0, !id.IsPlant() && r&anAnimal == 0:
		return false
	}
	return s.Piece(id) != nil || r&orGone != 0 && s.LastPlant <= id && id <= s.LastAnimal
}

func (s *State) checkAmbush() error {
	at := slices.IndexFunc(s.Stack, func(f Frame) bool { return f.Step == stepAmbush })
	if at < 0 {
		if s.Ambushed != 0 || len(s.Ambushers) > 0 {
			return errors.New("has no step to carry it on")
		}
		return nil
	}
	// Nobody dies before the attacks begin.
	party := anAnimal | orGone
	if s.Stack[at].Ask == AskAmbush {
		party = anAnimal
	}
	if s.Ambushed != s.Stack[at].A || !s.fitsRole(s.Ambushed, party) {
		return misnamed(s.Ambushed)
	}
	for _, a := range s.Ambushers {
		if !s.fitsRole(a.ID, party) {
			return misnamed(a.ID)
		}
	}
	return nil
}

// checkDecision makes sure that someone is awaited, and that a timeout would find an answer.
func (s *State) checkDecision() error {
	if s.Phase == Over {
		return nil
	}
	asking, answers := s.Asking(), 1
	switch asking {
	case AskDefence:
		answers = len(s.appendDefences(nil, s.huntOf(*s.top())))
	case AskIntellect:
		if h := s.huntOf(*s.top()); h.attacker.Has(Intellect) {
			answers = len(s.appendIgnores(nil, h))
		} else {
			answers = 0
		}
	case AskScavenger:
		answers = len(s.appendScavenges(nil, *s.top()))
	case AskRestart:
		answers = len(s.Seats[s.top().Seat].Hand)
	default:
	}
	switch {
	case s.Players() < MinPlayers || s.Awaited() == 0:
		return errors.New("the game is not over, yet nobody can play on")
	case s.Phase == RegenerationPhase && asking != AskRegeneration:
		return errors.New("regeneration has no question open")
	case answers == 0:
		return fmt.Errorf("the open question, on %s, has no answer", asking)
	}
	return nil
}
