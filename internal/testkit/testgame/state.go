package testgame

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
)

type State struct {
	Options Options `json:"options,omitzero"`
	Seats   []Hand  `json:"seats"`
	// Top is the card that a draw gives.
	Top        int           `json:"top,omitempty"`
	Turn       int           `json:"turn,omitempty"`
	Questions  int           `json:"questions,omitempty"`
	Asking     bool          `json:"asking,omitempty"`
	ViewsPanic bool          `json:"viewsPanic,omitempty"`
	Over       bool          `json:"over,omitempty"`
	Elapsed    time.Duration `json:"elapsed,omitempty"`
}

type Hand struct {
	Cards    []int `json:"cards"`
	Marks    int   `json:"marks,omitempty"`
	Score    int   `json:"score,omitempty"`
	Resigned bool  `json:"resigned,omitempty"`
}

type View struct {
	Cards  []int `json:"cards"`
	Marks  int   `json:"marks"`
	Scores []int `json:"scores"`
	// Elapsed is as of the last step in a race.
	Elapsed time.Duration `json:"elapsed"`
}

func (s *State) awaited() game.Seat {
	if s.Asking {
		return game.Seat((s.Turn + 1) % len(s.Seats))
	}
	return game.Seat(s.Turn % len(s.Seats))
}

func (s *State) Decision() game.Decision {
	d := game.Decision{
		ID: s.Turn + s.Questions, Kind: "turn", Seats: []game.Seat{s.awaited()},
		Clock: game.Clock{Name: "turn", Run: s.Turn, Limit: TurnTime},
	}
	switch {
	case s.Over:
		return game.Decision{ID: -1}
	case s.Asking:
		d.Kind, d.Clock = "question", game.Clock{Name: "question", Run: s.Questions, Limit: QuestionTime}
	}
	if s.Options.Race > 0 || s.Asking && s.Options.AskAll {
		d.Seats = nil
		for seat := range s.Seats {
			d.Seats = append(d.Seats, game.Seat(seat))
		}
	}
	return d
}

func (s *State) Legal(seat game.Seat) (moves []game.Move) {
	switch {
	case s.Over:
		return nil
	case s.Options.Race > 0:
		return []game.Move{"step"}
	case seat != s.awaited():
		return []game.Move{"mark"}
	case s.Asking:
		return []game.Move{"yes", "mark"}
	}
	for _, card := range s.Seats[seat].Cards {
		moves = append(moves, game.Move(fmt.Sprint("play ", card)))
	}
	return append(moves, "draw", "ask", "mark")
}

func (s *State) Apply(play game.Play) (game.Outcome, error) {
	hand := &s.Seats[play.Seat]
	switch play.Move {
	case "boom":
		hand.Score = -1
		panic("boom")
	case "break views":
		s.ViewsPanic = true
		return game.Outcome{}, nil
	}
	choice := slices.Index(s.Legal(play.Seat), play.Move)
	if choice < 0 {
		return game.Outcome{}, game.Refuse("not-legal", "move", string(play.Move))
	}
	outcome := announce(fmt.Sprintf("%d: %s", play.Seat, play.Move))
	switch play.Move {
	case "mark":
		hand.Marks++
		outcome.Events[0].Only, outcome.Undoable = []game.Seat{play.Seat}, true
	case "step":
		hand.Score++
		s.Over, s.Elapsed = hand.Score == s.Options.Race, play.Elapsed
	case "ask", "yes":
		s.Asking, s.Questions = !s.Asking, s.Questions+1
	case "draw":
		hand.Cards, s.Turn = append(hand.Cards, s.Top), s.Turn+1
		outcome.Events = append(outcome.Events, game.Event{Data: fmt.Sprint("drew ", s.Top), Only: []game.Seat{play.Seat}})
	default:
		hand.Score += hand.Cards[choice]
		hand.Cards = slices.Delete(hand.Cards, choice, choice+1)
		s.Turn, s.Over, outcome.Undoable = s.Turn+1, len(hand.Cards) == 0, true
	}
	return outcome, nil
}

func (s *State) Timeout() (game.Outcome, error) {
	if s.Asking {
		s.Asking, s.Questions = false, s.Questions+1
	} else {
		s.Turn, s.Over = s.Turn+1, s.Options.Race > 0
	}
	return announce("timeout"), nil
}

// Resign deliberately leaves the seat in the order of turns, for the room to cope with.
func (s *State) Resign(seat game.Seat) (game.Outcome, error) {
	s.Seats[seat].Resigned = true
	s.Over = len(slices.DeleteFunc(slices.Clone(s.Seats), func(h Hand) bool { return h.Resigned })) == 1
	return announce(fmt.Sprintf("%d: resign", seat)), nil
}

func (s *State) View(seat game.Seat) any {
	if s.ViewsPanic {
		panic("the view is broken")
	}
	view := View{Elapsed: s.Elapsed}
	if seat != game.Spectator {
		view.Cards, view.Marks = s.Seats[seat].Cards, s.Seats[seat].Marks
	}
	for _, hand := range s.Seats {
		view.Scores = append(view.Scores, hand.Score)
	}
	return view
}

func (s *State) Sample(seat game.Seat, seed game.Seed) game.State {
	sample := s.Clone().(*State)
	sample.redeal(seat, seed)
	return sample
}

// redeal gives cards of 1 to 9, so that a test can tell any other from them.
func (s *State) redeal(keep game.Seat, seed game.Seed) {
	random := rand.New(rand.NewChaCha8(seed))
	s.Top = 1 + random.IntN(9)
	for seat := range s.Seats {
		if hand := &s.Seats[seat]; game.Seat(seat) != keep {
			hand.Marks = 0
			for i := range hand.Cards {
				hand.Cards[i] = 1 + random.IntN(9)
			}
		}
	}
}

func (s *State) Clone() game.State {
	clone := *s
	clone.Seats = slices.Clone(s.Seats)
	for i := range clone.Seats {
		clone.Seats[i].Cards = slices.Clone(s.Seats[i].Cards)
	}
	return &clone
}

func (s *State) Encode() ([]byte, error) { return json.Marshal(s) }

func (s *State) Result() (result game.Result, over bool) {
	for _, hand := range s.Seats {
		standing := game.Standing{Rank: 1, Score: hand.Score, Resigned: hand.Resigned}
		for _, rival := range s.Seats {
			if !rival.Resigned && (hand.Resigned || rival.Score > hand.Score) {
				standing.Rank++
			}
		}
		result.Standings = append(result.Standings, standing)
	}
	return result, s.Over
}

func announce(text string) game.Outcome { return game.Outcome{Events: []game.Event{{Data: text}}} }
