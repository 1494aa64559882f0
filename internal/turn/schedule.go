package turn

import (
	"slices"
	"time"

	"github.com/playhall/playhall/internal/turn/schedule"
	"github.com/playhall/playhall/protocol"
)

// schedule is what the hall must know of the room once it has left memory.
func (r *room) schedule() schedule.Entry {
	if r.ended() {
		return schedule.Entry{Room: r.row.ID}
	}
	due := []time.Time{time.Now().Add(schedule.MaxAhead), r.abandonedAt(), r.dates.Timeout, r.vote.Ends}
	if r.playsByItself() {
		// Any time in the past will do, and one that stays the same saves writes.
		due = append(due, r.row.Created)
	}
	return r.scheduleAt(slices.MinFunc(slices.DeleteFunc(due, time.Time.IsZero), time.Time.Compare))
}

func (r *storedRoom) scheduleAt(due time.Time) schedule.Entry {
	entry := schedule.Entry{Room: r.row.ID, Due: due.UnixMilli(), Waiting: r.waiting()}
	if r.settings.Quick && !r.match.Begun() {
		entry.Queue = schedule.Queue(r.row.Game, len(r.seating.Seats))
	}
	return entry
}

// Wake loads a room, which then does what is due.
func (r *Rooms) Wake(id string) error { return r.askAsHall("wake", id) }

// wake has a room store its schedule again. What is due is done by tick, which follows every request.
func (r *room) wake(*call, protocol.InRoom) error {
	if !r.playsByItself() {
		r.saved.schedule, r.changed = nil, true
	}
	return nil
}
