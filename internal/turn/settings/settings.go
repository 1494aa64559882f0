// Package settings is how a room is set up, and which changes to that are allowed.
package settings

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/protocol"
)

// Settings are how a room was set up. After the start, only the name and a tournament's flags change.
// They are stored as they are, so no key may be renamed.
type Settings struct {
	Name       Name            `json:"name,omitzero"`
	Options    json.RawMessage `json:"options"`
	Listed     bool            `json:"listed,omitempty"`
	Shuffle    bool            `json:"shuffle,omitempty"`
	Rated      bool            `json:"rated,omitempty"`
	Scenario   bool            `json:"scenario,omitempty"`
	Slow       bool            `json:"slow,omitempty"`
	Quick      bool            `json:"quick,omitempty"`
	NoStandIns bool            `json:"noStandIns,omitempty"`
	ReadyCheck bool            `json:"readyCheck,omitempty"`
	// Pace is read through ChosenPace, and decides Slow.
	Pace protocol.Pace `json:"pace,omitzero"`
	// HouseRules is what the game says of the options.
	HouseRules bool `json:"houseRules,omitempty"`
	// Position says that the scenario is an encoded state, and not a file.
	Position bool `json:"position,omitempty"`
	// PositionAt is the playing time that the position had seen.
	PositionAt time.Duration `json:"positionAt,omitempty"`
	// Key is drawn when the room is first taken out of the lobby.
	Key        string     `json:"key,omitempty"`
	IsRematch  bool       `json:"offered,omitempty"`
	Tournament Tournament `json:"tournament,omitzero"`
}

// Name is what a host has called a room. It is kept only while its author
// has a seat, which is how an export or a deletion finds it.
type Name struct {
	Text   string `json:"text"`
	Author string `json:"author"`
}

// Tournament is what makes a room a tournament's table. Such a room has no host. It starts by
// itself, and plays on whether or not anyone is there. It is zero for any other room.
type Tournament struct {
	ID string `json:"id"`
	// Listed says that the lobby shows the tournament, whose page leads anyone to the table.
	Listed bool `json:"listed,omitempty"`
	// Deal is the seed that the round's tables share, with duplicate deals.
	Deal []byte `json:"deal,omitempty"`
	// Sealed keeps all but its players out, and its result from the rest of the hall.
	Sealed bool `json:"sealed,omitempty"`
	// TimeUp has bots finish the game for everyone.
	TimeUp bool `json:"timeUp,omitempty"`
	// AskedAt is the playing time at which the open decision began.
	AskedAt time.Duration `json:"askedAt,omitempty"`
	// HeldUpBy are the seats that, when the time was up, had been awaited for most of the game.
	HeldUpBy []game.Seat `json:"heldUpBy,omitempty"`
}

// Locked says that the room's id alone lets no stranger in.
func (s *Settings) Locked() bool { return s.Key != "" && !s.Listed }

// ChosenPace is the one that the host chose. A room that says no more than that it is slow has a day a move.
func (s *Settings) ChosenPace() protocol.Pace {
	if s.Slow {
		return cmp.Or(s.Pace, clock.DayAMove)
	}
	return s.Pace
}

// ForRematch leaves the room unlisted, so that no stranger takes the seat of someone still reading the scores.
func (s *Settings) ForRematch() Settings {
	next := *s
	next.Tournament = Tournament{}
	next.IsRematch, next.Listed, next.Quick, next.Key = true, false, false, ""
	return next
}
