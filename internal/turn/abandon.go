package turn

import (
	"time"

	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/protocol"
)

const (
	// keptOpenFor lets an invitation wait over a weekend, and keptPlayingFor a game over a holiday.
	keptOpenFor    = 3 * 24 * time.Hour
	keptPlayingFor = 14 * 24 * time.Hour
	// seenEvery is how often a room stores that one of its people is there.
	seenEvery = time.Hour
)

// abandonedAt is when the room closes if nobody comes. It waits for a slow
// clock that is running, and is zero while banks are bound to end the game.
func (r *storedRoom) abandonedAt() time.Time {
	switch at := r.dates.Seen.Add(keptPlayingFor); {
	case !r.match.Begun():
		return r.dates.Seen.Add(keptOpenFor)
	case r.settings.Slow && r.clocks.Pace.HasBanks() && !r.vote.Paused:
		return time.Time{}
	case at.After(r.dates.Timeout):
		return at
	}
	return r.dates.Timeout
}

// noteMove is for a move that a person has sent. With no clock only that keeps a room, or a forgotten tab would.
func (r *room) noteMove() {
	if r.settings.Pace.NoClock {
		r.dates.Seen = time.Now()
	}
}

func (r *room) trackAbandonment() {
	switch {
	case r.attended() && (r.open() || !r.settings.Pace.NoClock) && time.Since(r.dates.Seen) >= seenEvery:
		r.dates.Seen, r.changed = time.Now(), true
	case clock.Reached(r.abandonedAt()):
		r.close(protocol.ClosedAbandoned)
	}
}
