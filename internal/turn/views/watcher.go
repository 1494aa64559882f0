package views

import (
	"bytes"

	"github.com/playhall/playhall/game"
)

// watcher is one socket in an Audience, and what it has been sent.
type watcher struct {
	Pass
	deltas bool
	// served is set once the watcher has been sent anything.
	served bool
	// hasRoom and hasGame are false while the watcher needs that in full.
	hasRoom, hasGame bool
	// seat is where the game was last shown from.
	seat    game.Seat
	removed func() bool
}

func (w *watcher) needs(seat game.Seat) format {
	switch {
	case !w.hasGame || w.seat != seat:
		return formatReset
	case w.deltas:
		return formatPatch
	}
	return formatWhole
}

// update gives the frame that brings the watcher's game up to date, or nil.
func (w *watcher) update(all *viewpoints) ([]byte, error) {
	if all.source.Game == nil {
		return nil, nil
	}
	seat := seatOf(all.source.Room, w.Player)
	v, err := all.from(seat)
	if err != nil {
		return nil, err
	}
	format := w.needs(seat)
	w.hasGame, w.seat = true, seat
	return v.frame(format)
}

// addressed has a frame name its room as the watcher did. The id is the first value of every such frame.
func (w *watcher) addressed(frame []byte, id string) []byte {
	if id == w.Address {
		return frame
	}
	return bytes.Replace(frame, []byte(`"`+id+`"`), []byte(`"`+w.Address+`"`), 1)
}
