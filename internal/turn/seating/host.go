package seating

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/protocol"
)

const (
	// hostAwayFor lets a host leave the page to send the link, and not lose the room.
	hostAwayFor = time.Minute
	// barredFor gives a host time to fill a kicked player's seat and start.
	barredFor = 10 * time.Minute
)

// Kick unseats a player other than the host, and bars them for a while.
func (s *Seating) Kick(player string) error {
	if !s.Has(player) || player == s.Host {
		return protocol.CodeNoSuchPlayer.Refuse()
	}
	if s.Barred == nil {
		s.Barred = map[string]time.Time{}
	}
	maps.DeleteFunc(s.Barred, func(_ string, until time.Time) bool { return clock.Reached(until) })
	s.Barred[player] = time.Now().Add(barredFor)
	s.Leave(player)
	return nil
}

// Admit keeps a kicked player out until their bar ends.
func (s *Seating) Admit(player string) error {
	if left := time.Until(s.Barred[player]); left > 0 {
		return protocol.CodeKicked.Refuse("minutes", strconv.Itoa(int(math.Ceil(left.Minutes()))))
	}
	return nil
}

// HandOver makes another seated player the host.
func (s *Seating) HandOver(player string) error {
	if !s.Has(player) || player == s.Host {
		return protocol.CodeNoSuchPlayer.Refuse()
	}
	s.Host, s.handOverAt = player, time.Time{}
	return nil
}

// PassHost makes the first person who fits the host, and says whether there was one.
func (s *Seating) PassHost(fits func(Seat) bool) bool {
	next := slices.IndexFunc(s.Seats, fits)
	if next >= 0 {
		s.Host, s.handOverAt = s.Seats[next].Player, time.Time{}
	}
	return next >= 0
}

// TrackHost replaces a host who is needed and has closed the page, so that the others do not wait for ever.
func (s *Seating) TrackHost(online Online, needed bool) (changed bool) {
	switch {
	case !needed || online[s.Host] || !s.Any(online.Has):
		s.handOverAt = time.Time{}
	case s.handOverAt.IsZero():
		s.handOverAt = time.Now().Add(hostAwayFor)
	case clock.Reached(s.handOverAt):
		return s.PassHost(online.Has)
	}
	return false
}
