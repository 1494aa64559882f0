package simple

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"github.com/playhall/playhall/game"
)

// A round's phases, in order. Only in playing do the rules get inputs and steps.
const (
	waiting  = "waiting"
	starting = "starting"
	playing  = "playing"
	over     = "over"
)

// breakTime is how long the countdown before a round takes, and how long its result is shown.
const breakTime = 3 * time.Second

// progress is a real-time room's checkpoint.
type progress[S any] struct {
	State  S
	Number int
	Phase  string
	// Elapsed is the time in this phase.
	Elapsed time.Duration
	Roster  roster
	// Winners are names, once the round is over.
	Winners []string
}

// world runs one round after another.
type world[S, I any] struct {
	rules *RealtimeRules[S, I]
	progress[S]
	round Round
	// drawn is what clients have been sent.
	drawn [sharedParts]part
}

func (w *world[S, I]) Join(player game.Player) (game.Seat, bool) {
	if len(w.Roster.seats()) >= w.rules.Info.MaxSeats {
		return game.Spectator, false
	}
	seat := w.Roster.sit(player)
	w.callHook(w.rules.Join, seat)
	return seat, true
}

func (w *world[S, I]) Leave(seat game.Seat) {
	w.callHook(w.rules.Leave, seat)
	w.Roster.leave(seat)
}

func (w *world[S, I]) callHook(hook func(*S, *Round, game.Seat), seat game.Seat) {
	if hook != nil {
		hook(&w.State, &w.round, seat)
	}
}

func (w *world[S, I]) Input(seat game.Seat, text []byte) error {
	if len(text) == 0 {
		return nil
	}
	var input I
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&input); err != nil {
		return err
	}
	if len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		return errors.New("an input is one JSON value")
	}
	if w.Phase == playing {
		w.rules.Input(&w.State, &w.round, seat, input)
	}
	return nil
}

func (w *world[S, I]) Step() (scores []game.Score) {
	// A room with only watchers stands still, as an empty one does.
	if seated := len(w.Roster.seats()); seated > 0 {
		scores = w.advance(seated >= w.rules.Info.MinSeats)
	}
	w.draw()
	return scores
}

func (w *world[S, I]) advance(enough bool) (scores []game.Score) {
	w.enter(w.Phase, w.Elapsed+w.rules.Info.Tick)
	next := waiting
	if enough {
		next = starting
	}
	switch {
	case w.Phase == playing && w.Roster.find(func(e *entrant) bool { return e.Played && !e.Gone }) != nil:
		return w.play()
	case w.Phase == playing, w.Phase == over && w.Elapsed >= breakTime:
		// A newcomer must not win a round that all its players have left.
		scores = w.Abandon()
		w.Number++
		w.setUp(next)
	case w.Phase != over && w.Phase != next:
		w.setUp(next)
	case w.Phase == starting && w.Elapsed >= breakTime:
		w.enter(playing, 0)
		w.markPlayers()
	}
	return scores
}

func (w *world[S, I]) enter(phase string, elapsed time.Duration) {
	w.Phase, w.Elapsed, w.round.Elapsed = phase, elapsed, 0
	if phase == playing {
		w.round.Elapsed = elapsed
	} else {
		w.round.ended = false
	}
}

func (w *world[S, I]) setUp(phase string) {
	w.enter(phase, 0)
	w.Roster.reset()
	w.Winners, w.State = nil, w.rules.Start(&w.round)
	for _, seat := range w.Roster.seats() {
		w.callHook(w.rules.Join, seat)
	}
}

func (w *world[S, I]) markPlayers() {
	for _, e := range w.Roster {
		e.Played = e.Played || !e.Gone
	}
}

func (w *world[S, I]) play() []game.Score {
	w.markPlayers()
	w.rules.Step(&w.State, &w.round)
	if !w.round.ended {
		return nil
	}
	w.enter(over, 0)
	scores := w.Roster.scores(true)
	for _, score := range scores {
		// The leaderboard, too, counts no win without a point.
		if score.Rank == 1 && score.Points > 0 {
			w.Winners = append(w.Winners, score.Player.Name)
		}
	}
	return scores
}

func (w *world[S, I]) Abandon() []game.Score {
	if w.Phase != playing {
		return nil
	}
	return w.Roster.scores(false)
}

func (w *world[S, I]) AppendCheckpoint(to []byte) []byte { return append(to, encode(&w.progress)...) }
