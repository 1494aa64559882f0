package turn

import (
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/clock"
)

const (
	// stallAfter tells a frozen process or a hanging store from a machine that is just busy.
	stallAfter = 2 * time.Second
	// checkClockEvery is how often a room reads a clock that is near its end, so that no stall can use that up unseen.
	checkClockEvery = time.Second
)

// dates are a room's times by the wall clock, which count in or out of memory.
// Seen and Timeout move on by any downtime of the hall, so that is charged to nobody.
type dates struct {
	// Downtime is the hall's total that they allow for.
	Downtime time.Duration
	// Seen is when one of the room's people was last there, or in a game with no clock, last moved.
	Seen time.Time
	// Timeout is when a slow game's clock runs out, as of the last save.
	Timeout time.Time
	// Started is in milliseconds since 1970.
	Started int64

	// checked is when the wall clock was last seen not to have jumped.
	checked time.Time
}

// skipDowntime allows for the hall's total downtime, and says whether that has grown.
func (r *storedRoom) skipDowntime(downtime time.Duration) bool {
	d, more := &r.dates, downtime-r.dates.Downtime
	d.Seen, d.Timeout, r.vote.Ends = clock.Shift(d.Seen, more), r.clocks.Pace.Nights.Postpone(d.Timeout, more), clock.Shift(r.vote.Ends, more)
	d.Downtime, d.checked = downtime, time.Now()
	if d.Seen.After(d.checked) {
		d.Seen = d.checked
	}
	return more > 0
}

// followWallClock takes a jump of the clock for downtime, as the store does for the rooms that are not in memory.
func (r *room) followWallClock() {
	before, now := r.dates.checked, time.Now()
	r.dates.checked = now
	if jump := now.Round(0).Sub(before.Round(0)) - now.Sub(before); jump.Abs() > store.LongestSilence {
		r.skipDowntime(r.dates.Downtime + jump)
	}
}

// sleep says how long the room may wait for a job, and notes when it is expected back.
func (a *actor) sleep() time.Duration {
	sleep := a.untilDue()
	if a.room != nil && a.room.clocks.Ticking() {
		if time.Since(a.expectedAt) > stallAfter {
			return 0
		}
		sleep = min(sleep, max(checkClockEvery, a.room.clocks.Left()-clock.Grace))
	}
	a.expectedAt = time.Now().Add(max(0, sleep))
	return sleep
}

// skipStall treats any time for which the room was held up as downtime. It
// comes before all that reads the clocks.
func (a *actor) skipStall() {
	a.room.followWallClock()
	stall := time.Since(a.expectedAt)
	if a.expectedAt = time.Now(); stall <= stallAfter || !a.room.clocks.Running() {
		return
	}
	a.room.clocks.GiveBack(stall)
	a.room.seating.StopAbsenceTimers()
	a.audience.ResendGame()
}
