package turn

import (
	"fmt"
	"time"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/internal/turn/pause"
	"github.com/playhall/playhall/internal/turn/plans"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/internal/turn/settings"
	"github.com/playhall/playhall/protocol"
)

// recordVersion rises when an earlier release would misread a record or a log.
const recordVersion = 2

// record is how a room's parts are stored, beside its row and its log. Keys may be added, but never renamed.
type record struct {
	Version int          `json:"version"`
	Host    string       `json:"host"`
	Seats   []seatRecord `json:"seats"`
	settings.Settings
	Rematches int                  `json:"rematches,omitempty"`
	Spare     int                  `json:"spare,omitempty"`
	Origin    string               `json:"origin,omitempty"`
	Decision  int                  `json:"decision,omitempty"`
	Clocks    clock.Clocks         `json:"clocks,omitzero"`
	Standings []protocol.Standing  `json:"standings,omitempty"`
	Unrated   protocol.Unrated     `json:"unrated,omitempty"`
	Rematch   string               `json:"rematch,omitempty"`
	Awaited   []game.Seat          `json:"awaited,omitempty"`
	Paused    bool                 `json:"held,omitempty"`
	Barred    map[string]time.Time `json:"barred,omitempty"`
	Dates     datesRecord          `json:"dates,omitzero"`
	Started   int64                `json:"started,omitempty"`
	Closed    protocol.Closure     `json:"closed,omitempty"`
}

type seatRecord struct {
	seating.Occupant
	Voted bool `json:"voted,omitempty"`
	seating.Conduct
	Used match.Usage `json:"share,omitzero"`
	plans.Stored
}

type datesRecord struct {
	Downtime time.Duration `json:"downtime,omitempty"`
	Seen     time.Time     `json:"seen"`
	Timeout  time.Time     `json:"timeout,omitzero"`
	VoteEnds time.Time     `json:"voteEnds,omitzero"`
}

func (r *storedRoom) encode() ([]byte, error) {
	seats := make([]seatRecord, len(r.seating.Seats))
	for i, seat := range r.seating.Seats {
		seats[i] = seatRecord{Occupant: seat.Occupant, Conduct: seat.Conduct, Voted: r.vote.Voted(game.Seat(i)), Stored: r.plans.Stored(game.Seat(i))}
		if r.match.Begun() {
			seats[i].Used = r.match.Quota.Used[i]
		}
	}
	return json.Marshal(&record{
		Version:  recordVersion,
		Settings: r.settings, Origin: r.origin,
		Host: r.seating.Host, Seats: seats, Barred: r.seating.Barred,
		Decision: r.match.DecisionNumber, Awaited: r.match.Awaited, Spare: r.match.Quota.Spare,
		Clocks: r.clocks,
		Paused: r.vote.Paused,
		Dates:  datesRecord{r.dates.Downtime, r.dates.Seen, r.dates.Timeout, r.vote.Ends}, Started: r.dates.Started,
		Standings: r.outcome.Standings, Unrated: r.outcome.Unrated, Closed: r.outcome.Closed,
		Rematch: r.rematch.Room, Rematches: r.rematch.Count,
	})
}

func decodeRoom(row store.Room) (storedRoom, error) {
	var in record
	if err := json.Unmarshal(row.Record, &in); err != nil {
		return storedRoom{}, fmt.Errorf("%w: %w", errUnreadable, err)
	}
	if in.Version > recordVersion {
		return storedRoom{}, fmt.Errorf("%w: a newer release wrote it, as version %d", errUnreadable, in.Version)
	}
	r := storedRoom{
		row:      row,
		settings: in.Settings,
		origin:   in.Origin,
		seating:  seating.Seating{Host: in.Host, Barred: in.Barred},
		match:    match.Match{DecisionNumber: in.Decision, Awaited: in.Awaited, Quota: match.Quota{Spare: in.Spare}},
		clocks:   in.Clocks,
		plans:    plans.Loaded(in.Decision),
		vote:     pause.Vote{Paused: in.Paused, Ends: in.Dates.VoteEnds},
		dates:    dates{Downtime: in.Dates.Downtime, Seen: in.Dates.Seen, Timeout: in.Dates.Timeout, Started: in.Started},
		outcome:  outcome{Standings: in.Standings, Unrated: in.Unrated, Closed: in.Closed},
		rematch:  rematchLink{Room: in.Rematch, Count: in.Rematches},
	}
	r.setPace()
	for i, seat := range in.Seats {
		r.seating.Seats = append(r.seating.Seats, seating.Seat{Occupant: seat.Occupant, Conduct: seat.Conduct})
		r.match.Quota.Used = append(r.match.Quota.Used, seat.Used)
		r.plans.Restore(game.Seat(i), seat.Stored)
		if seat.Voted {
			r.vote.InFavour = append(r.vote.InFavour, game.Seat(i))
		}
	}
	return r, nil
}

// decodeRooms decodes a query's rooms. It passes over those that cannot be read: opening one says so.
func decodeRooms(rows []store.Room, err error) (rooms []storedRoom, _ error) {
	for _, row := range rows {
		if room, err := decodeRoom(row); err == nil {
			rooms = append(rooms, room)
		}
	}
	return rooms, err
}
