package settings

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

// maxOptionsBytes is small because options go to the whole lobby.
const maxOptionsBytes = 2048

// Apply takes all of the wanted settings, or none. It calls the game's own code, which may panic.
func (s *Settings) Apply(rules *catalog.Game, seated *seating.Seating, wanted protocol.Settings) error {
	next, seats := *s, *seated
	if err := next.applyName(wanted.Name, seats.Host); err != nil {
		return err
	}
	if err := next.applyPace(rules, wanted); err != nil {
		return err
	}
	count := *cmp.Or(wanted.Seats, new(len(seats.Seats)))
	changesRules := count != len(seats.Seats) || wanted.Options != nil
	wantsRated := wanted.Rated != nil && *wanted.Rated
	if s.Scenario && (changesRules || wantsRated) {
		return protocol.CodeFixedByScenario.Refuse()
	}
	if changesRules {
		if err := next.applyRules(rules, &seats, count, wanted.Options); err != nil {
			return err
		}
	}
	if next.HouseRules && wantsRated {
		return protocol.CodeRatedHouseRules.Refuse()
	}
	next.applySwitches(wanted)
	if next.terms(count) != s.terms(len(seated.Seats)) {
		seats.ClearReady()
	}
	*s, *seated = next, seats
	return nil
}

func (s *Settings) applyName(wanted *string, host string) (err error) {
	switch {
	case wanted == nil:
	case strings.TrimSpace(*wanted) == "":
		s.Name = Name{}
	default:
		s.Name.Author = host
		s.Name.Text, err = input.CleanText(*wanted, protocol.MaxTableNameLength)
	}
	return err
}

func (s *Settings) applyPace(rules *catalog.Game, wanted protocol.Settings) error {
	var asked protocol.Pace
	switch {
	case wanted.Pace != nil:
		asked = *wanted.Pace
	case wanted.Slow == nil || *wanted.Slow == s.Slow:
		asked = s.ChosenPace()
	case *wanted.Slow:
		asked = clock.DayAMove
	}
	pace, err := clock.NewPace(asked)
	switch rated := *cmp.Or(wanted.Rated, &s.Rated); {
	case err != nil:
	case asked.NoClock && rated:
		err = protocol.CodeRatedNeedsClock.Refuse()
	case rules.About.NoStandIns && (asked.NoClock || pace.HasBanks()):
		// Its own clock may be all that ends such a game.
		err = protocol.CodePaceNotForRace.Refuse()
	}
	s.Pace, s.Slow = asked, pace.Slow()
	return err
}

// applyRules changes the number of seats and the options, which the game checks together.
func (s *Settings) applyRules(rules *catalog.Game, seats *seating.Seating, count int, options json.RawMessage) (err error) {
	if options == nil {
		options = s.Options
	}
	switch about := rules.About; {
	case count < about.MinSeats || count > about.MaxSeats:
		return protocol.CodeBadSeatCount.Refuse("min", strconv.Itoa(about.MinSeats), "max", strconv.Itoa(about.MaxSeats))
	case len(options) > maxOptionsBytes:
		return protocol.CodeTooLarge.Refuse("max", strconv.Itoa(maxOptionsBytes))
	}
	if seats.Seats, err = seats.Resized(count); err != nil {
		return err
	}
	if s.Options, err = rules.Options(count, options); err != nil {
		return err
	}
	house, mayHave := rules.Game.(game.HouseRules)
	s.HouseRules = mayHave && house.HasHouseRules(count, s.Options)
	s.Rated = s.Rated && !s.HouseRules
	return nil
}

func (s *Settings) applySwitches(wanted protocol.Settings) {
	s.Listed = *cmp.Or(wanted.Listed, &s.Listed)
	s.Shuffle = *cmp.Or(wanted.Shuffle, &s.Shuffle)
	s.Rated = *cmp.Or(wanted.Rated, &s.Rated)
	s.ReadyCheck = *cmp.Or(wanted.ReadyCheck, &s.ReadyCheck)
	if wanted.StandIns != nil {
		s.NoStandIns = !*wanted.StandIns
	}
}

// terms is what a player agrees to by being ready.
type terms struct {
	seats                      int
	options                    string
	pace                       protocol.Pace
	shuffle, rated, noStandIns bool
}

func (s *Settings) terms(seats int) terms {
	return terms{seats, string(s.Options), s.ChosenPace(), s.Shuffle, s.Rated, s.NoStandIns}
}
