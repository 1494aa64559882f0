// Package match is one game being played: its position, and the log that led there.
// A change is first tried on a clone, which gives a Step, and then entered.
package match

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/gamelog"
)

// Match is a game in a room. The zero value has not begun. The exported fields are stored
// in the room's record, and can be read without the log. All else needs Begin or Resume.
type Match struct {
	// DecisionNumber numbers the open decision. Unlike the game's own id, it never goes back.
	DecisionNumber int
	// Awaited are the open decision's seats, until the room ends.
	Awaited []game.Seat
	Quota   Quota

	state    game.State
	decision game.Decision
	history  *gamelog.History
	// unsaved are the entries that follow savedState.
	unsaved    []store.Entry
	savedState []byte
}

// Begin readies an empty log. The first step is entered as gamelog.KindStart.
func (m *Match) Begin(seats int) {
	m.history, m.Quota.Used = gamelog.NewHistory(seats), make([]Usage, seats)
}

// Resume takes up a stored game at the last state of its log.
func (m *Match) Resume(history *gamelog.History, state game.State, encoded []byte) {
	m.history, m.state, m.decision, m.savedState = history, state, state.Decision(), encoded
}

func (m *Match) Begun() bool { return m.DecisionNumber > 0 }

// State is the position, which must not be changed. It is nil before the start.
func (m *Match) State() game.State { return m.state }

func (m *Match) Decision() game.Decision { return m.decision }

func (m *Match) History() *gamelog.History { return m.history }

// Repeats says that a seat's request has been entered before.
func (m *Match) Repeats(seat game.Seat, r gamelog.Request) bool {
	return m.Begun() && m.history.Repeats(seat, r)
}

// Enter makes a step, and adds it to the log. An entry that names no decision answers the open one.
func (m *Match) Enter(entry store.Entry, s Step) (err error) {
	entry.Seq, entry.At, entry.State = m.history.Len(), time.Now(), s.encoded
	entry.Decision = cmp.Or(entry.Decision, m.DecisionNumber)
	if len(s.events) > 0 {
		if entry.Events, err = json.Marshal(s.events); err != nil {
			return err
		}
	}
	m.history.Add(entry, s.events)
	m.unsaved = append(m.unsaved, entry)

	next := s.State.Decision()
	if next.ID != m.decision.ID || entry.Kind == gamelog.KindStart || entry.Kind == gamelog.KindUndo {
		m.DecisionNumber++
	}
	m.state, m.decision, m.Awaited = s.State, next, next.Seats
	return nil
}

// Unsaved gives the entries that are yet to be stored, and the state before them.
func (m *Match) Unsaved() (entries []store.Entry, previous []byte) { return m.unsaved, m.savedState }

func (m *Match) MarkSaved() {
	if len(m.unsaved) > 0 {
		m.savedState, m.unsaved = m.unsaved[len(m.unsaved)-1].State, nil
	}
}

// Shows says whether a viewer could tell that a step was made.
func (m *Match) Shows(s Step, viewer game.Seat) (bool, error) {
	next := s.State.Decision()
	if slices.ContainsFunc(s.events, func(e gamelog.Event) bool { return e.VisibleTo(viewer) }) ||
		next.ID != m.decision.ID || !slices.Equal(next.Seats, m.decision.Seats) ||
		viewer != game.Spectator && !slices.Equal(m.state.Legal(viewer), s.State.Legal(viewer)) {
		return true, nil
	}
	before, errBefore := json.Marshal(m.state.View(viewer))
	after, errAfter := json.Marshal(s.State.View(viewer))
	return !bytes.Equal(before, after), errors.Join(errBefore, errAfter)
}

// IsDone says that a seat has played its part, so that the game would refuse its resignation. It costs a clone.
func (m *Match) IsDone(seat game.Seat) bool {
	return wire.Refusal(guard.Run(func() error {
		_, err := m.state.Clone().Resign(seat)
		return err
	})) != nil
}
