package turn

import (
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/protocol"

	"encoding/json"
	"strconv"
	"time"
)

// maxOptionsBytes is small because options go to the whole lobby.
const maxOptionsBytes = 2048

// settings are how a room was set up. None changes after the start, but that a name may be taken away.
type settings struct {
	Name       tableName       `json:"name,omitzero"`
	Options    json.RawMessage `json:"options"`
	Listed     bool            `json:"listed,omitempty"`
	Shuffle    bool            `json:"shuffle,omitempty"`
	Rated      bool            `json:"rated,omitempty"`
	Scenario   bool            `json:"scenario,omitempty"`
	Slow       bool            `json:"slow,omitempty"`
	Quick      bool            `json:"quick,omitempty"`
	NoStandIns bool            `json:"noStandIns,omitempty"`
	ReadyCheck bool            `json:"readyCheck,omitempty"`
	// Pace is read through pace, and decides Slow.
	Pace protocol.Pace `json:"pace,omitzero"`
	// HouseRules is what the game says of the options.
	HouseRules bool `json:"houseRules,omitempty"`
	// Position says that the scenario is an encoded state, and not a file.
	Position bool `json:"position,omitempty"`
	// PositionAt is the playing time that the position had seen.
	PositionAt time.Duration `json:"positionAt,omitempty"`
	// Key is drawn when the room is first taken out of the lobby.
	Key       string `json:"key,omitempty"`
	IsRematch bool   `json:"offered,omitempty"`
	// Fixture is set for a tournament's table.
	Fixture fixture `json:"tournament,omitzero"`
	// origin names the request that made the room, so that a repeat finds it.
	origin string
}

// terms is what a player agrees to by being ready.
type terms struct {
	seats                      int
	options                    string
	pace                       protocol.Pace
	shuffle, rated, noStandIns bool
}

func (s *settings) terms(seats int) terms {
	return terms{seats, string(s.Options), s.pace(), s.Shuffle, s.Rated, s.NoStandIns}
}

func (s *settings) setSwitches(wanted protocol.Settings) {
	setIfGiven(&s.Listed, wanted.Listed)
	setIfGiven(&s.Shuffle, wanted.Shuffle)
	setIfGiven(&s.Rated, wanted.Rated)
	setIfGiven(&s.ReadyCheck, wanted.ReadyCheck)
	if wanted.StandIns != nil {
		s.NoStandIns = !*wanted.StandIns
	}
}

func setIfGiven[T any](setting, wanted *T) {
	if wanted != nil {
		*setting = *wanted
	}
}

func (r *room) configure(_ *call, body protocol.Configure) error {
	s := &r.settings
	agreed, wasListed := s.terms(len(r.seating.Seats)), s.Listed
	if err := guard.Run(func() error { return r.applySettings(r.rules, body.Settings) }); err != nil {
		return refuseFault(r.log, err)
	}
	if s.terms(len(r.seating.Seats)) != agreed {
		r.seating.ClearReady()
	}
	if wasListed && !s.Listed && s.Key == "" {
		s.Key = newID()
	}
	r.changed = true
	return nil
}

// applySettings takes all of the settings, or none.
func (r *storedRoom) applySettings(rules *rules, wanted protocol.Settings) error {
	name, err := r.settings.Name.with(wanted.Name, r.seating.Host)
	if err != nil {
		return err
	}
	pace, slow, err := r.settings.checkPace(rules, wanted)
	if err != nil {
		return err
	}
	count, options := len(r.seating.Seats), r.settings.Options
	setIfGiven(&count, wanted.Seats)
	if wanted.Options != nil {
		options = wanted.Options
	}
	changesRules := count != len(r.seating.Seats) || wanted.Options != nil
	wantsRated := wanted.Rated != nil && *wanted.Rated
	if r.settings.Scenario && (changesRules || wantsRated) {
		return protocol.CodeFixedByScenario.Refuse()
	}
	next := storedRoom{seating: r.seating, settings: r.settings}
	if changesRules {
		if err := next.applyRules(rules, count, options); err != nil {
			return err
		}
	}
	if next.settings.HouseRules && wantsRated {
		return protocol.CodeRatedHouseRules.Refuse()
	}
	r.seating, r.settings = next.seating, next.settings
	r.settings.Name, r.settings.Pace, r.settings.Slow = name, pace, slow
	r.settings.setSwitches(wanted)
	return nil
}

// applyRules changes the number of seats and the options, which the game checks together.
func (r *storedRoom) applyRules(rules *rules, count int, options json.RawMessage) error {
	switch about := rules.about; {
	case count < about.MinSeats || count > about.MaxSeats:
		return protocol.CodeBadSeatCount.Refuse("min", strconv.Itoa(about.MinSeats), "max", strconv.Itoa(about.MaxSeats))
	case len(options) > maxOptionsBytes:
		return protocol.CodeTooLarge.Refuse("max", strconv.Itoa(maxOptionsBytes))
	}
	seats, err := r.seating.Resized(count)
	if err != nil {
		return err
	}
	if options, err = rules.Options(count, options); err != nil {
		return err
	}
	r.seating.Seats, r.settings.Options = seats, options
	house, mayHave := rules.Game.(game.HouseRules)
	r.settings.HouseRules = mayHave && house.HasHouseRules(count, options)
	r.settings.Rated = r.settings.Rated && !r.settings.HouseRules
	return nil
}
