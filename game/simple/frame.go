package simple

import (
	"bytes"
	"strconv"
	"time"

	"github.com/playhall/playhall/game"
)

// A real-time frame is one JSON object. The seat's own part opens it, and the shared part closes it:
//
//	{"seat":0,"private":…   ,"round":{…},"players":[…],"view":…}
//
// A delta leaves out each shared part that is as it was a tick before.

const sharedParts = 3

var partKeys = [sharedParts]string{`,"round":`, `,"players":`, `,"view":`}

type part struct {
	text    []byte
	changed bool
}

type shownRound struct {
	Number int    `json:"number"`
	Phase  string `json:"phase"`
	// Missing is how many more players are awaited, and Seconds is the countdown.
	Missing int      `json:"missing,omitempty"`
	Seconds int      `json:"seconds,omitempty"`
	Winners []string `json:"winners,omitempty"`
}

type shownPlayer struct {
	Seat   game.Seat `json:"seat"`
	Name   string    `json:"name"`
	Points int       `json:"points"`
}

func (w *world[S, I]) draw() {
	players := []shownPlayer{}
	for _, seat := range w.Roster.seats() {
		e := w.Roster.at(seat)
		players = append(players, shownPlayer{seat, e.Player.Name, e.Points})
	}
	round := shownRound{Number: w.Number, Phase: w.Phase, Winners: w.Winners}
	switch w.Phase {
	case waiting:
		round.Missing = w.rules.Info.MinSeats - len(players)
	case starting:
		round.Seconds = int((breakTime - w.Elapsed + time.Second - 1) / time.Second)
	}
	for i, value := range [sharedParts]any{round, players, w.rules.View(&w.State)} {
		text := encode(value)
		w.drawn[i] = part{text, !bytes.Equal(text, w.drawn[i].text)}
	}
}

func (w *world[S, I]) AppendAck(to []byte, seat game.Seat) []byte {
	if seat == game.Spectator {
		return append(to, `{"seat":null`...)
	}
	to = strconv.AppendInt(append(to, `{"seat":`...), int64(seat), 10)
	if w.rules.Private != nil {
		to = append(append(to, `,"private":`...), encode(w.rules.Private(&w.State, seat))...)
	}
	return to
}

func (w *world[S, I]) AppendDelta(to []byte) []byte { return w.appendShared(to, false) }

func (w *world[S, I]) AppendSnapshot(to []byte) []byte { return w.appendShared(to, true) }

func (w *world[S, I]) appendShared(to []byte, whole bool) []byte {
	for i, p := range w.drawn {
		if whole || p.changed {
			to = append(append(to, partKeys[i]...), p.text...)
		}
	}
	return append(to, '}')
}
