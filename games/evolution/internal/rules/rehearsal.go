package rules

import "slices"

// Rehearsal is a copy of what one seat sees, on which that seat makes move after move until the end of
// the round's feeding, while the others do nothing. The food dice all roll six, and no prey runs away.
type Rehearsal struct {
	// State is always at a turn of the seat's.
	*State
	// Done is set once the seat has passed in feeding, or if the round is past that.
	Done bool
}

// Rehearse begins a rehearsal. A question that is open gets its default answer.
func (s *State) Rehearse(seat int) *Rehearsal {
	r := &Rehearsal{State: s.SeenBy(seat)}
	if s.Phase > Feeding || s.Asking() == AskRestart {
		r.Done = true
		return r
	}
	r.OverrideChance = bestLuck
	r.beginMove()
	r.answerByDefault()
	if r.Turn.Seat != seat || r.Turn.Closing {
		r.clearTurn()
		r.Turn = Turn{Seat: seat}
	}
	r.startFeedingIfOut()
	return r
}

func bestLuck(kind Chance, candidates []int, drawn int) int {
	switch kind {
	case ChanceDice:
		return slices.Max(candidates)
	case ChanceRunning:
		return 0
	default:
		return drawn
	}
}

func (r *Rehearsal) answerByDefault() {
	for !r.drain() && r.scratch.steps > 0 {
		r.scratch.steps--
		r.playDefault()
	}
}

func (r *Rehearsal) startFeedingIfOut() {
	if own := &r.Seats[r.Turn.Seat]; r.Phase == Development && (own.Out || len(own.Hand) == 0) {
		r.layOutFood()
		r.answerByDefault()
	}
}

// Play makes a move that Judge allows. A feeding turn goes on until EndTurn.
func (r *Rehearsal) Play(m Move) {
	seat := r.Turn.Seat
	r.beginMove()
	switch {
	case r.Phase == Feeding:
		// A card that honey steals is not known.
		hand := slices.Clone(r.Seats[seat].Hand)
		r.playFeeding(m)
		r.answerByDefault()
		r.Seats[seat].Hand, r.Done = hand, m.Verb == Pass
	case m.Verb == PlayAnimal:
		r.playAnimal(seat, m)
	case m.Verb == PlayTrait:
		r.playTrait(seat, m)
	default:
		r.Seats[seat].Out = true
	}
	r.answerByDefault()
	r.startFeedingIfOut()
}

// MayEndTurn reports whether a pass would only end a feeding turn in which a move has been made.
func (s *State) MayEndTurn() bool {
	if s.Phase != Feeding || !s.Turn.Moved {
		return false
	}
	_, forced := s.ForcedMove()
	return !forced
}

// EndTurn goes on to the seat's next turn, where MayEndTurn allows.
func (r *Rehearsal) EndTurn() {
	r.beginMove()
	for r.Turn.Sharing && !r.flushShares() && r.scratch.steps > 0 {
		r.scratch.steps--
		r.answerByDefault()
	}
	r.clearTurn()
	r.Turn = Turn{Seat: r.Turn.Seat}
}
