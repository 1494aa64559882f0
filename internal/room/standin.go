package room

import "time"

// standInAfter covers a reload or a change of network, and is no less than grace.
const standInAfter = 30 * time.Second

// automatic is true of a seat that a bot plays, for good or for now.
func (o occupant) automatic() bool { return o.bot() || o.standIn }

func (o *occupant) present() { o.missedAt, o.standIn = time.Time{}, false }

// watchAbsence has a bot stand in for each person who is gone, and gives the
// seat back to each who has returned.
func (t *table) watchAbsence(online map[string]bool) {
	for seat := range t.Seats {
		switch o := &t.Seats[seat]; {
		case !o.playing() || online[o.Player]:
			o.present()
		case reached(o.missedAt):
			o.missedAt, o.standIn = time.Time{}, true
		}
	}
}

// timeAbsence counts only while the game runs, so that all have time to come back after a pause.
func (t *table) timeAbsence(online map[string]bool) {
	counting := !t.paused && !t.Slow && !t.NoStandIns
	for seat := range t.Seats {
		switch o := &t.Seats[seat]; {
		case !counting:
			o.missedAt = time.Time{}
		case o.playing() && !online[o.Player] && !o.standIn && o.missedAt.IsZero():
			o.missedAt = time.Now().Add(standInAfter)
		}
	}
}
