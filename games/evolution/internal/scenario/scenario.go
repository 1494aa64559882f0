// Package scenario reads, runs and writes scenarios: a position, some moves and
// what is expected of them, in a few lines of YAML. docs/evolution-scenarios.md
// gives the format, which later releases must go on reading.
package scenario

import (
	"fmt"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Scenario is one document of a file. Running it does not change it.
type Scenario struct {
	Name string
	Line int
	Exercise

	position rules.Position
	// namer holds the pieces of the position.
	namer namer
	steps []step
}

// Error is a fault in a file, or an expectation that did not hold.
type Error struct {
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line    int
	Problem string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Problem
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Problem)
}

func errorAt(line int, format string, args ...any) *Error {
	return &Error{Line: line, Problem: fmt.Sprintf(format, args...)}
}

// Parse reads the scenarios of a file, of which there is at least one. Its error is an *Error.
func Parse(text []byte) ([]*Scenario, error) {
	documents, err := readYAML(text)
	if err != nil {
		return nil, err
	}
	if len(documents) == 0 {
		return nil, errorAt(0, "the file holds no scenario")
	}
	scenarios := make([]*Scenario, len(documents))
	for i, document := range documents {
		r := &reader{declared: map[label]declaration{}}
		scenarios[i] = r.scenario(document)
		if r.err != nil {
			return nil, r.err
		}
	}
	return scenarios, nil
}

// reader turns one document into a Scenario. It keeps the first fault and goes
// on with zero values, so that its callers need not check after every word.
type reader struct {
	err      *Error
	players  int
	declared map[label]declaration
	// implied gathers the decks that the words read so far belong to.
	implied rules.DeckSet
	// cards counts those in the deck and the hands.
	cards int
}

func (r *reader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = errorAt(line, format, args...)
	}
}

var scenarioKeys = []string{
	"name", "decks", "without", "counts", "phase", "round", "first", "turn", "food", "shells",
	"deck", "plant-deck", "plants", "players", "steps", "expect", "goal", "theme", "rating",
}

func (r *reader) scenario(document *node) *Scenario {
	fields := r.fields(document, "a scenario", scenarioKeys)
	sc := &Scenario{Name: "unnamed", Line: document.line}
	if name := fields["name"]; !name.empty() {
		sc.Name = r.phrase(name).text
	}
	if fields["players"] == nil {
		r.fail(document.line, "a scenario needs players")
		return sc
	}
	sc.Exercise = r.exercise(fields)
	table := r.table(fields)
	sc.steps = r.steps(fields["steps"])
	if expect := fields["expect"]; expect != nil {
		sc.steps = append(sc.steps, step{checks: r.expectations(expect)})
	}
	if r.err != nil {
		return sc
	}
	sc.position, sc.namer = table.finish(r.decks(fields["decks"]))
	sc.position.Options = r.houseRules(sc.position.Options, fields["without"], fields["counts"])
	if r.err == nil {
		if err := new(rules.State).Load(sc.position, game.Seed{}); err != nil {
			table.reportFlaw(err, document.line)
		}
	}
	return sc
}

// decks gives those listed, or else those that the scenario's words imply.
func (r *reader) decks(listed *node) rules.DeckSet {
	if listed == nil {
		if r.implied.Has(rules.Continents) {
			r.implied &^= rules.ShortContinents
		}
		return r.implied | rules.Base
	}
	decks := rules.Base
	for _, p := range r.phrases(listed) {
		for p.more() {
			deck, _ := rules.ParseDeck(p.oneOf("deck", rules.AllDecks.Keys()))
			decks |= deck
		}
	}
	if decks.Has(rules.Continents) && decks.Has(rules.ShortContinents) {
		r.fail(listed.line, "continents holds all of continents-short: list only one of them")
	}
	return decks
}
