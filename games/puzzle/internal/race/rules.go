package race

import (
	"slices"
	"strconv"
	"time"

	"github.com/playhall/playhall/game"
)

const (
	moveReady game.Move = "ready"
	// readyLimit leaves a slow phone time to load the table and count down.
	readyLimit = 12 * time.Second
	// A 4x4 race lasts up to 16 minutes, and up to 48 seconds after its winner.
	raceLimitPerCell  = time.Minute
	chaseLimitPerCell = 3 * time.Second
	minChaseLimit     = 30 * time.Second
	// movesPerCell bounds a race's log, at several times what a beginner needs.
	movesPerCell = 150
)

func (s *state) Decision() game.Decision {
	cells := s.Dealt.Cells()
	switch s.phase() {
	case PhaseReady:
		clock := game.Clock{Name: "ready", Limit: readyLimit}
		return game.Decision{ID: 1, Kind: string(PhaseReady), Seats: s.seats(StatusWaiting), Clock: clock}
	case PhaseRace:
		clock := game.Clock{Name: "race", Limit: time.Duration(cells) * raceLimitPerCell}
		if len(s.seats(StatusFinished)) > 0 {
			clock = game.Clock{Name: "chase", Limit: max(minChaseLimit, time.Duration(cells)*chaseLimitPerCell)}
		}
		return game.Decision{ID: 2, Kind: string(PhaseRace), Seats: s.seats(StatusRacing), Clock: clock}
	}
	return game.Decision{ID: 3}
}

func (s *state) Legal(seat game.Seat) (moves []game.Move) {
	if !slices.Contains(s.Decision().Seats, seat) {
		return nil
	}
	if !s.Begun {
		return []game.Move{moveReady}
	}
	for _, tile := range s.boardOf(seat).Movable() {
		moves = append(moves, slide(tile))
	}
	return moves
}

func slide(tile int) game.Move { return game.Move(strconv.Itoa(tile)) }

func (s *state) Apply(play game.Play) (game.Outcome, error) {
	legal := s.Legal(play.Seat)
	switch {
	case len(legal) == 0:
		return game.Outcome{}, game.Refuse("not-racing")
	case !s.Begun && play.Move != moveReady:
		return game.Outcome{}, game.Refuse("not-begun")
	case !slices.Contains(legal, play.Move):
		return game.Outcome{}, game.Refuse("cannot-slide")
	}

	r := &s.Racers[play.Seat]
	if !s.Begun {
		r.Status = StatusRacing
		s.beginIfReady(play.Elapsed)
		return game.Outcome{}, nil
	}
	tile, err := strconv.Atoi(string(play.Move))
	if err != nil {
		return game.Outcome{}, err
	}
	b := s.boardOf(play.Seat)
	b.Slide(tile)
	r.Moves++
	switch {
	case b.Solved():
		r.Ms = max(0, play.Elapsed.Milliseconds()-s.BegunMs)
		return s.retire(StatusFinished, play.Seat), nil
	case r.Moves >= movesPerCell*b.Cells():
		return s.retire(StatusStopped, play.Seat), nil
	}
	return game.Outcome{}, nil
}

// beginIfReady is told the time by a move. A timeout or a resignation is told
// none, and goes by the last that is known.
func (s *state) beginIfReady(now time.Duration) {
	s.BegunMs = max(s.BegunMs, now.Milliseconds())
	s.Begun = len(s.seats(StatusWaiting)) == 0
}

func (s *state) Timeout() (game.Outcome, error) {
	if s.Begun || s.phase() == PhaseOver {
		return s.retire(StatusStopped, s.seats(StatusRacing)...), nil
	}
	for _, seat := range s.seats(StatusWaiting) {
		s.Racers[seat].Status = StatusRacing
	}
	s.beginIfReady(readyLimit)
	return game.Outcome{}, nil
}

// Resign cannot cost a seat the place that it has finished or stopped in. A seat with no rival left has won.
func (s *state) Resign(seat game.Seat) (game.Outcome, error) {
	if seat < 0 || int(seat) >= len(s.Racers) || s.Racers[seat].Status == StatusResigned || s.phase() == PhaseOver {
		return game.Outcome{}, game.Refuse("not-racing")
	}
	if !s.Racers[seat].active() {
		return game.Outcome{}, game.Refuse("already-finished")
	}
	outcome := s.retire(StatusResigned, seat)
	if len(s.seats(StatusResigned)) == len(s.Racers)-1 {
		last := s.retire(StatusStopped, append(s.seats(StatusWaiting), s.seats(StatusRacing)...)...)
		outcome.Events = append(outcome.Events, last.Events...)
	} else if !s.Begun {
		s.beginIfReady(0)
	}
	return outcome, nil
}

func (s *state) retire(status Status, seats ...game.Seat) (outcome game.Outcome) {
	for _, seat := range seats {
		s.Racers[seat].Status = status
		outcome.Events = append(outcome.Events, game.Event{Data: Event{Seat: seat, Status: status}})
	}
	return outcome
}
