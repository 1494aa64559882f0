package tournament

import (
	"cmp"
	"context"
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// idLength gives 60 random bits, so that a link-only tournament cannot be guessed.
	idLength      = 12
	maxRequestID  = 64
	maxOrganised  = 5
	maxDaysAhead  = 90
	maxRoundDays  = 90
	maxBreakHours = 7 * 24
	// startSlack allows for an organiser's clock that is a little behind.
	startSlack = 2 * time.Minute
)

// create makes a tournament, or finds the one that the same request made before.
func (ts *Tournaments) create(ctx context.Context, organiser protocol.Player, ask protocol.NewTournament) (id string, _ error) {
	if ask.ID == "" || len(ask.ID) > maxRequestID {
		return "", wire.Malformed("the request needs an id of at most %d bytes", maxRequestID)
	}
	if err := ts.Roles.MaySpeak(ctx, organiser.ID); err != nil {
		return "", err
	}
	t := &tournament{id: strings.ToLower(rand.Text()[:idLength]), organiser: organiser, status: protocol.TournamentOpen}
	t.Setup = ask.Setup
	if err := t.checkSetup(); err != nil {
		return "", err
	}
	if err := ts.checkTables(t); err != nil {
		return "", err
	}
	downtime, err := ts.Store.Downtime(ctx)
	if err != nil {
		return "", err
	}
	now := time.Now().UnixMilli()
	t.NextRound, t.Expires, t.Downtime = t.Setup.Starts, after(now, expireAfter), downtime.Milliseconds()
	if err := ts.Store.Write(ctx, func(tx *store.Tx) error {
		var organised int
		err := tx.QueryRow(`SELECT COALESCE(MAX(id) FILTER (WHERE request = $2), ''), COUNT(*) FILTER (WHERE ended_at = 0)
			FROM tournaments WHERE organiser_id = $1`, organiser.ID, ask.ID).Scan(&id, &organised)
		switch {
		case err != nil || id != "":
			return err
		case organised >= maxOrganised:
			return protocol.CodeTooManyTournaments.Refuse("max", strconv.Itoa(maxOrganised))
		}
		id = t.id
		return t.insert(tx, ask.ID, now)
	}); err != nil {
		return "", err
	}
	changes.Publish(ts.Bus, news{ID: id, List: t.Setup.Listed})
	ts.Pending.add(id)
	return id, nil
}

// checkSetup checks and tidies all that is not the game's.
func (t *tournament) checkSetup() (err error) {
	s := &t.Setup
	if s.Name, err = input.CleanText(s.Name, protocol.MaxTableNameLength); err != nil {
		return err
	}
	switch s.Format {
	case protocol.FormatSwiss:
		err = within("rounds", s.Rounds, 1, protocol.MaxTournamentRounds)
	case protocol.FormatLeague:
		s.Rounds = 0
	default:
		return wire.Malformed(`"format" must be "swiss" or "league"`)
	}
	now := time.Now()
	if s.Starts != 0 && (s.Starts < now.Add(-startSlack).UnixMilli() || s.Starts > now.AddDate(0, 0, maxDaysAhead).UnixMilli()) {
		return protocol.CodeBadStart.Refuse("days", strconv.Itoa(maxDaysAhead))
	}
	if s.Settings.Seats == nil {
		return wire.Malformed(`"settings" must give the "seats" of a table`)
	}
	s.Settings.Name = nil
	return cmp.Or(err,
		within("seats", *s.Settings.Seats, 2, protocol.MaxTournamentSeats),
		within("roundMinutes", s.RoundMinutes, 1, maxRoundDays*24*60),
		within("breakSeconds", s.BreakSeconds, 0, maxBreakHours*60*60),
	)
}

// checkTables has the game check a full table, and finds the smallest that the same settings allow.
func (ts *Tournaments) checkTables(t *tournament) error {
	s := &t.Setup
	full, err := ts.Rooms.CheckDraft(t.draftOf(*s.Settings.Seats))
	if err != nil {
		return err
	}
	if s.Format == protocol.FormatLeague && !full.Slow {
		return protocol.CodeLeagueNotSlow.Refuse()
	}
	s.Settings.Options, t.Slow, t.HouseRules = full.Options, full.Slow, full.HouseRules
	allows := func(seats int) bool {
		_, refusal := ts.Rooms.CheckDraft(t.draftOf(seats))
		return refusal == nil
	}
	t.Sizes.Full, t.Sizes.Least = full.Seats, full.Seats
	for t.Sizes.Least > 2 && allows(t.Sizes.Least-1) {
		t.Sizes.Least--
	}
	return nil
}

func within(field string, value, least, most int) error {
	if value < least || value > most {
		return protocol.CodeBadTournament.Refuse("field", field, "min", strconv.Itoa(least), "max", strconv.Itoa(most))
	}
	return nil
}
