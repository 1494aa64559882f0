package rules

// Apply makes a move, and runs the game on until a player is awaited. A
// *game.Refusal leaves the state as it was.
func (s *State) Apply(seat int, m Move) error {
	if err := s.Judge(seat, m); err != nil {
		return err
	}
	if m.Verb == Guard {
		s.toggleGuard(s.Piece(m.A))
		return nil
	}
	before := s.beginMove()
	s.play(seat, m)
	// While several seats answer one question, it stays the same decision.
	return s.finishMove(before, before.asking == AskAmbush || before.asking == AskRegeneration)
}

// Judge gives the *game.Refusal that Apply would, or nil.
func (s *State) Judge(seat int, m Move) error {
	if r := s.whyNot(seat, m); r != ok {
		return r.public()
	}
	return nil
}

// Timeout plays the default for the open decision.
func (s *State) Timeout() error {
	if s.Phase == Over {
		return refuse(gameOver).public()
	}
	before := s.beginMove()
	for set := s.Awaited(); set != 0; set &= set - 1 {
		s.emit(Event{Kind: EventTimeout, Seat: set.First()})
	}
	s.playDefault()
	return s.finishMove(before, false)
}

// Resign takes a seat out of the game. Its animals stay.
func (s *State) Resign(seat int) error {
	if r := s.whyNotPlaying(seat); r != ok {
		return r.public()
	}
	before := s.beginMove()
	s.emit(Event{Kind: EventResign, Seat: seat})
	s.Played += len(s.Seats[seat].Hand)
	s.Seats[seat].Hand = s.Seats[seat].Hand[:0]
	s.Seats[seat].Resigned = true
	switch {
	case s.Players() == 1:
		s.endGame()
	case s.Phase == Development && before.asking == AskTurn && s.Turn.Seat == seat:
		s.nextDevelopmentTurn(s.after(seat, 1))
	}
	return s.finishMove(before, true)
}

// moment differs from one decision to the next.
type moment struct {
	asking           Asking
	turns, questions int
}

func (s *State) now() moment { return moment{s.Asking(), s.Turns, s.Questions} }

func (s *State) beginMove() moment {
	s.scratch.steps = maxSteps
	return s.now()
}

func (s *State) finishMove(before moment, decisionMayStand bool) error {
	err := s.advance()
	if !decisionMayStand || s.now() != before {
		s.Decisions++
	}
	return err
}

// advance does all that is automatic.
func (s *State) advance() error {
	if s.drain() && s.Phase == Feeding && s.feedingTurnIsOver() {
		s.endFeedingTurn()
		s.drain()
	}
	if s.scratch.steps <= 0 {
		return ErrRunaway
	}
	return nil
}

// play makes a move that is known to be legal.
func (s *State) play(seat int, m Move) {
	switch s.Asking() {
	case AskTurn:
		if s.Phase == Development {
			s.develop(seat, m)
		} else {
			s.playFeeding(m)
		}
	case AskDefence:
		s.defend(s.huntOf(s.pop()), m)
	case AskIntellect:
		s.answerIntellect(s.huntOf(s.pop()), m)
	case AskAmbush:
		s.answerAmbush(seat, m)
	case AskRegeneration:
		s.regenerateFromHand(s.Piece(m.A), int(m.Card))
	case AskMigration:
		s.continueMigration(m)
	case AskFollow:
		s.answerFollow(s.Piece(s.pop().A), m)
	case AskRestart:
		s.pop()
		s.playAnimal(seat, m)
	case AskScavenger:
		s.pop()
		s.answerScavenger(s.Piece(m.A))
	case AskNothing, askings:
	}
}
