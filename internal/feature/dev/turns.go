package dev

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	maxSteps = 10_000
	// maxEvents is how many of its latest each viewer is given.
	maxEvents = 200
)

// turnScript is a turn-based game so far.
type turnScript struct {
	Seats   int             `json:"seats"`
	Options json.RawMessage `json:"options"`
	Seed    uint64          `json:"seed"`
	Steps   []step          `json:"steps"`
}

type step struct {
	Kind game.StepKind `json:"kind"`
	Seat game.Seat     `json:"seat"`
	Move game.Move     `json:"move"`
}

// turnPosition is where a script leads. If a step fails, it is the position before that step.
type turnPosition struct {
	Played int `json:"played"`
	// Refusal or Fault, an error or a panic of the game's, says why it got no further.
	Refusal *protocol.Refusal `json:"refusal,omitempty"`
	Fault   string            `json:"fault,omitempty"`

	Options   json.RawMessage `json:"options,omitempty"`
	State     any             `json:"state,omitempty"`
	Decision  *decision       `json:"decision"`
	Standings []standing      `json:"standings"`
	// Viewers are the seats and then a spectator. There are none if the game did not start, or cannot be shown.
	Viewers []viewer `json:"viewers,omitempty"`
}

type decision struct {
	ID    int         `json:"id"`
	Kind  string      `json:"kind"`
	Seats []game.Seat `json:"seats"`
}

type standing struct {
	Rank     int  `json:"rank"`
	Score    int  `json:"score"`
	Resigned bool `json:"resigned"`
}

type viewer struct {
	View  json.RawMessage `json:"view"`
	Legal []game.Move     `json:"legal"`
	Log   []event         `json:"log"`
}

type event struct {
	Key int `json:"key"`
	// Step is how many had been played when it happened.
	Step  int             `json:"step"`
	Event json.RawMessage `json:"event"`
	only  []game.Seat
}

func replayTurns(g game.Game, script turnScript) (turnPosition, error) {
	if info := g.Info(); script.Seats < info.MinSeats || script.Seats > info.MaxSeats {
		return turnPosition{}, wire.Malformed("the game is for %d to %d seats", info.MinSeats, info.MaxSeats)
	}
	if len(script.Steps) > maxSteps {
		return turnPosition{}, wire.Malformed("a game has %d steps at most", maxSteps)
	}
	r := &turnReplay{seats: script.Seats}
	err := guard.Run(func() error { return r.play(g, script) })
	if err != nil && r.state != nil {
		// A fault may have left the state half changed.
		script.Steps, r = script.Steps[:r.Played], &turnReplay{seats: script.Seats}
		if again := guard.Run(func() error { return r.play(g, script) }); again != nil {
			r.state, err = nil, fmt.Errorf("the same steps failed only the second time, so the rules depend on more than the seed: %w", again)
		}
	}
	if r.state != nil {
		if unshown := guard.Run(r.draw); unshown != nil {
			r.Viewers, err = nil, unshown
		}
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		r.Refusal = &protocol.Refusal{Code: refusal.Code, Args: refusal.Args}
	} else if err != nil {
		r.Fault = err.Error()
	}
	return r.turnPosition, nil
}

type turnReplay struct {
	turnPosition
	seats  int
	state  game.State
	events []event
}

func (r *turnReplay) play(g game.Game, script turnScript) (err error) {
	if r.Options, err = g.Options(script.Seats, script.Options); err != nil {
		return err
	}
	state, outcome, err := g.Start(game.Setup{Seats: script.Seats, Options: r.Options, Seed: seedOf(script.Seed)})
	if err != nil {
		return err
	}
	if err := r.keepEvents(outcome, 0); err != nil {
		return err
	}
	r.state = state
	for i, s := range script.Steps {
		if outcome, err = r.apply(s); err != nil {
			return err
		}
		if err := r.keepEvents(outcome, i+1); err != nil {
			return err
		}
		r.Played++
	}
	return nil
}

func (r *turnReplay) apply(s step) (game.Outcome, error) {
	_, over := r.state.Result()
	switch {
	case over:
		return game.Outcome{}, errors.New("the game is over before this step")
	case s.Seat < 0 || int(s.Seat) >= r.seats:
		return game.Outcome{}, fmt.Errorf("there is no seat %d", s.Seat)
	case s.Kind == game.StepTimeout:
		return r.state.Timeout()
	case s.Kind == game.StepResign:
		return r.state.Resign(s.Seat)
	case s.Kind == game.StepMove:
		// Each step takes a second, so that a game in which speed counts replays alike.
		return r.state.Apply(game.Play{Seat: s.Seat, Move: s.Move, Elapsed: time.Duration(r.Played+1) * time.Second})
	}
	return game.Outcome{}, fmt.Errorf("there is no step of the kind %q", s.Kind)
}

func (r *turnReplay) keepEvents(outcome game.Outcome, step int) error {
	for _, e := range outcome.Events {
		text, err := json.Marshal(e.Data)
		if err != nil {
			return fmt.Errorf("an event is not JSON: %w", err)
		}
		r.events = append(r.events, event{Key: len(r.events) + 1, Step: step, Event: text, only: e.Only})
	}
	return nil
}

func (r *turnReplay) draw() error {
	saved, err := r.state.Encode()
	if err != nil {
		return err
	}
	r.State = readable(saved)
	if result, over := r.state.Result(); over {
		for _, s := range result.Standings {
			r.Standings = append(r.Standings, standing{s.Rank, s.Score, s.Resigned})
		}
	} else {
		d := r.state.Decision()
		r.Decision = &decision{d.ID, d.Kind, append([]game.Seat{}, d.Seats...)}
	}
	for seat := range r.seats {
		if err := r.addViewer(game.Seat(seat), r.state.Legal(game.Seat(seat))); err != nil {
			return err
		}
	}
	return r.addViewer(game.Spectator, nil)
}

func (r *turnReplay) addViewer(seat game.Seat, legal []game.Move) error {
	view, err := json.Marshal(r.state.View(seat))
	if err != nil {
		return fmt.Errorf("the view of seat %d is not JSON: %w", seat, err)
	}
	log := slices.DeleteFunc(append([]event{}, r.events...), func(e event) bool { return e.only != nil && !slices.Contains(e.only, seat) })
	r.Viewers = append(r.Viewers, viewer{view, append([]game.Move{}, legal...), log[max(0, len(log)-maxEvents):]})
	return nil
}
