package gametest

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/playhall/playhall/game"
)

// How often a random step is not an awaited seat's move. Resigning is rare, so that most games run their length.
const (
	oneTimeoutIn     = 25
	oneOutOfTurnIn   = 25
	oneResignationIn = 500
)

type step game.Step

func (s step) on(state game.State) (game.Outcome, error) {
	switch s.Kind {
	case game.StepTimeout:
		return state.Timeout()
	case game.StepResign:
		return state.Resign(s.Seat)
	default:
		return state.Apply(game.Play{Seat: s.Seat, Move: s.Move})
	}
}

func (s step) String() string {
	switch s.Kind {
	case game.StepTimeout:
		return "the timeout"
	case game.StepResign:
		return fmt.Sprintf("seat %d's resignation", s.Seat)
	default:
		return fmt.Sprintf("seat %d's move %q", s.Seat, s.Move)
	}
}

func (c *checker) randomStep(state game.State) step {
	decision := state.Decision()
	if len(decision.Seats) == 0 {
		panic("nobody is awaited, yet the game is not over")
	}
	seat, anyone := pick(c, decision.Seats), game.Seat(c.random.IntN(c.seats))
	switch {
	case c.random.IntN(oneResignationIn) == 0:
		return step{Kind: game.StepResign, Seat: seat}
	case c.random.IntN(oneTimeoutIn) == 0 && decision.Clock.Limit > 0:
		return step{Kind: game.StepTimeout}
	case c.random.IntN(oneOutOfTurnIn) == 0 && len(state.Legal(anyone)) > 0:
		seat = anyone
	}
	legal := state.Legal(seat)
	if len(legal) == 0 {
		panic(fmt.Sprintf("seat %d is awaited with no legal move", seat))
	}
	return step{Kind: game.StepMove, Seat: seat, Move: pick(c, legal)}
}

func pick[T any](c *checker, items []T) T { return items[c.random.IntN(len(items))] }

// viewers lists the spectator and every seat.
func (c *checker) viewers() []game.Seat {
	viewers := []game.Seat{game.Spectator}
	for seat := range c.seats {
		viewers = append(viewers, game.Seat(seat))
	}
	return viewers
}

// sentTo is all that a hall would send a viewer about a position.
func sentTo(viewer game.Seat, state game.State) string {
	result, _ := state.Result()
	return asJSON(state.View(viewer), state.Legal(viewer), state.Decision(), result)
}

// toldTo is the events of an outcome that a viewer would be sent.
func toldTo(viewer game.Seat, outcome game.Outcome) (told []any) {
	for _, event := range outcome.Events {
		if event.Only == nil || slices.Contains(event.Only, viewer) {
			told = append(told, event.Data)
		}
	}
	return told
}

// asJSON and encoded panic, which Check reports, to keep the checks themselves plain.
func asJSON(values ...any) string {
	data, err := json.Marshal(values)
	if err != nil {
		panic(fmt.Errorf("a view or an event is not JSON: %w", err))
	}
	return string(data)
}

func encoded(state game.State) string {
	data, err := state.Encode()
	if err != nil {
		panic(fmt.Errorf("encoding failed: %w", err))
	}
	return string(data)
}

// firstDifference quotes two long texts where they begin to differ.
func firstDifference(a, b string) string {
	const margin = 60
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	from := max(at-margin, 0)
	return fmt.Sprintf("%q against %q", a[from:min(at+margin, len(a))], b[from:min(at+margin, len(b))])
}
