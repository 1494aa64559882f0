package clock

import (
	"time"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/protocol"
)

const (
	day          = 24 * time.Hour
	minutesInDay = 24 * 60
	longestNight = 12 * time.Hour
)

// Nights are the hours that are left off a clock. They follow a time zone, so one
// is longer or shorter when daylight saving changes. The zero value has none.
type Nights struct {
	// from and until are minutes after the midnight before a night begins.
	from, until int
	zone        *time.Location
}

func newNights(night protocol.Night) (Nights, error) {
	if night == (protocol.Night{}) {
		return Nights{}, nil
	}
	length := (night.Until - night.From + minutesInDay) % minutesInDay
	if min(night.From, night.Until) < 0 || max(night.From, night.Until) >= minutesInDay ||
		length == 0 || time.Duration(length)*time.Minute > longestNight {
		return Nights{}, badPace("night")
	}
	zone := input.TimeZone(night.Zone)
	if zone == nil {
		return Nights{}, badPace("zone")
	}
	return Nights{night.From, night.From + length, zone}, nil
}

// of gives the night that begins some days after the date of t.
func (n Nights) of(t time.Time, days int) (start, end time.Time) {
	year, month, date := t.In(n.zone).Date()
	start = time.Date(year, month, date+days, 0, n.from, 0, 0, n.zone)
	end = time.Date(year, month, date+days, 0, n.until, 0, 0, n.zone)
	if end.Before(start) {
		// It began in the hour that daylight saving skips.
		return start, start
	}
	return start, end
}

// Between is the time that a clock counts from one moment to another, and is negative if that is earlier.
func (n Nights) Between(from, to time.Time) time.Duration {
	counted := to.Sub(from)
	if n.zone == nil {
		return counted
	}
	if counted < 0 {
		return -n.Between(to, from)
	}
	// The wall clock may have been set since from was read.
	from = to.Add(-counted)
	for days := -1; ; days++ {
		start, end := n.of(from, days)
		if !start.Before(to) {
			return counted
		}
		counted -= max(0, end.Sub(start)-max(0, from.Sub(start))-max(0, end.Sub(to)))
	}
}

// After is when a clock that runs from a moment has counted some time.
func (n Nights) After(from time.Time, counted time.Duration) time.Time {
	at := from
	for days := -1; n.zone != nil && counted > 0; days++ {
		start, end := n.of(from, days)
		if counted <= start.Sub(at) {
			break
		}
		if end.After(at) {
			counted, at = counted-max(0, start.Sub(at)), end
		}
	}
	return at.Add(counted)
}

// Postpone moves a deadline on by a downtime. The hall knows how long it was
// down but not when, so what is less than a whole day is taken to be daytime.
func (n Nights) Postpone(deadline time.Time, downtime time.Duration) time.Time {
	if n.zone == nil || deadline.IsZero() || downtime <= 0 {
		return Shift(deadline, downtime)
	}
	return n.After(deadline.In(n.zone).AddDate(0, 0, int(downtime/day)), downtime%day)
}

// at says whether it is night, and when that next changes.
func (n Nights) at(t time.Time) (night bool, until time.Time) {
	for days := -1; n.zone != nil; days++ {
		switch start, end := n.of(t, days); {
		case t.Before(start):
			return false, start
		case t.Before(end):
			return true, end
		}
	}
	return false, time.Time{}
}
