package evolution

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/match"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/games/evolution/internal/view"
)

var _ game.ScenarioWriter = evolution{}

func (e evolution) SaveScenario(start []byte, steps []game.Step) ([]byte, error) {
	return e.WriteScenario(start, slices.Values(steps))
}

// WriteScenario plays the game again under today's rules, as a run of the file will, and
// checks each step against the state that was stored after it.
func (evolution) WriteScenario(start []byte, steps iter.Seq[game.Step]) ([]byte, error) {
	stored, err := match.Decode(start)
	if err != nil {
		return nil, err
	}
	lateStart := "the game was taken up in mid-round"
	if stored.Prologue != "" {
		lateStart = "the game began with a scenario that goes otherwise under today's rules"
	}
	r, number := &replay{record: beginRecord(stored), table: stored.Table.Clone(), settings: stored.Settings, stored: start, decoded: stored}, 0
	for step := range steps {
		number++
		if err := r.take(step); err != nil {
			// Not wrapped: a refusal would be our fault, and must not pass for the player's.
			return nil, fmt.Errorf("evolution: replay step %d: %s", number, err.Error())
		}
	}
	if r.record == nil {
		return nil, game.Refuse(rules.BadScenario, "detail", lateStart+", and ended before a position that a file can hold")
	}
	if r.decoded == nil {
		return r.record.File(r.table), nil
	}
	return r.record.File(r.decoded.Table), nil
}

// beginRecord starts from the scenario that the game began with, if that still leads to its first table.
func beginRecord(m *match.Match) *scenario.Record {
	if m.Prologue != "" {
		table, _, err := scenario.Open([]byte(m.Prologue))
		if err == nil && reflect.DeepEqual(spectatorView(table), spectatorView(m.Table)) {
			return scenario.ResumeRecord(m.Prologue)
		}
	}
	return scenario.RecordFrom(m.Table)
}

// replay is a record with the table that its steps lead to.
type replay struct {
	record   *scenario.Record
	table    *rules.State
	settings match.Settings
	// stored is the state that was stored after the last step. It is left undecoded if it is the table, byte for byte.
	stored  []byte
	decoded *match.Match
}

// take adds a step to the record. Most come out just as they were stored, which is the quickest to check.
func (r *replay) take(step game.Step) (err error) {
	act := scenario.Act{Kind: step.Kind, Seat: int(step.Seat)}
	if step.Kind == game.StepMove {
		if act.Move, err = rules.ParseMove(string(step.Move)); err != nil {
			return err
		}
	}
	if r.decoded == nil {
		text := r.record.String()
		if r.play(act) == nil && r.encodesAs(step.After) {
			r.stored = step.After
			return nil
		}
		if r.decoded, err = match.Decode(r.stored); err != nil {
			return err
		}
		r.record.Rewind(text)
		r.table = r.decoded.Table.Clone()
	}
	after, err := match.Decode(step.After)
	if err != nil {
		return err
	}
	if r.record == nil {
		// A game taken up in the middle of another is saved from its first table at rest.
		r.record, r.table = scenario.RecordFrom(after.Table), after.Table.Clone()
	} else if err := r.follow(r.decoded, step, act, after); err != nil {
		return err
	}
	r.stored, r.decoded = step.After, after
	if r.record != nil && !r.record.IsCutShort() && r.encodesAs(step.After) {
		r.decoded = nil
	}
	return nil
}

func (r *replay) encodesAs(stored []byte) bool {
	encoded, err := (&match.Match{Settings: r.settings, Table: r.table}).Encode()
	return err == nil && bytes.Equal(encoded, stored)
}

// follow plays a step that a room or earlier rules may have played otherwise.
func (r *replay) follow(before *match.Match, step game.Step, act scenario.Act, after *match.Match) (err error) {
	if !r.record.IsCutShort() {
		text, table := r.record.String(), r.table.Clone()
		if meal, found := before.MealFor(step, after); found {
			err = r.playSaferMeal(meal, act)
		} else {
			err = r.play(act)
		}
		if err == nil {
			err = r.answerAsPlayed(after.Table)
		}
		if _, refused := errors.AsType[*game.Refusal](err); !refused && (err != nil || lookTheSame(r.table, after.Table)) {
			return err
		}
		r.record.CutShort(text, table)
	}
	r.record.Mention(before.Table, act)
	return nil
}

func (r *replay) play(act scenario.Act) error {
	if err := r.record.Play(r.table, act); err != nil {
		return err
	}
	return r.record.PlayObvious(r.table)
}

// playSaferMeal writes out what a room made of a pass or a timeout.
func (r *replay) playSaferMeal(meal rules.Move, act scenario.Act) error {
	turn := r.table.Turns
	if err := r.record.Play(r.table, scenario.Act{Kind: game.StepMove, Seat: r.table.Turn.Seat, Move: meal}); err != nil {
		return err
	}
	if act.Kind == game.StepTimeout && match.TurnGoesOn(r.table, turn) {
		return r.play(act)
	}
	return r.record.PlayObvious(r.table)
}

// answerAsPlayed answers the questions that the first release did not ask: it fed the
// leftmost scavenger, and did not offer intellect again after a mimicry.
func (r *replay) answerAsPlayed(stored *rules.State) error {
	for asking := r.table.Asking(); asking != stored.Asking(); asking = r.table.Asking() {
		answer := rules.Move{Verb: rules.Pass}
		if asking == rules.AskScavenger {
			answer = rules.Move{Verb: rules.Scavenge, A: r.table.Scavengers()[0]}
		} else if asking != rules.AskIntellect {
			break
		}
		if err := r.play(scenario.Act{Kind: game.StepMove, Seat: r.table.Awaited().First(), Move: answer}); err != nil {
			return err
		}
	}
	return nil
}

// lookTheSame compares what everybody sees. The discards and the size of the plant deck are
// left out, as they may differ for a whole game and change nothing.
func lookTheSame(a, b *rules.State) bool {
	seen := func(s *rules.State) view.View {
		v := spectatorView(s)
		v.PlantDeck, v.TieBreak = 0, ""
		for seat := range v.Seats {
			v.Seats[seat].Discard = 0
		}
		return v
	}
	return a.Winner == b.Winner && reflect.DeepEqual(seen(a), seen(b))
}

func spectatorView(s *rules.State) view.View { return view.Of(s, int(game.Spectator), false) }
