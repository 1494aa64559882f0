package tournament

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/playhall/playhall/internal/feature/tournament/scoring"
	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// maxEvents bounds the record, which every viewer is sent. A tournament can be cancelled beyond it.
const maxEvents = 600

// errNoChange marks an act that is already done, as when a request is sent twice.
var errNoChange = errors.New("nothing to change")

// actions each apply an event's act, and put in the event what the record should keep of it.
var actions = map[protocol.TournamentAction]func(*change, protocol.TournamentAct, *protocol.TournamentEvent) error{
	protocol.TournamentStart:   (*change).startNow,
	protocol.TournamentPause:   (*change).pause,
	protocol.TournamentResume:  (*change).resume,
	protocol.TournamentRemove:  (*change).remove,
	protocol.TournamentCorrect: (*change).correct,
	protocol.TournamentCancel:  (*change).callOff,
	protocol.TournamentUnname:  (*change).unname,
}

// act does what the organiser or a moderator asks, on the record.
func (ts *Tournaments) act(ctx context.Context, id, player string, act protocol.TournamentAct) error {
	action := actions[act.Action]
	if action == nil {
		return wire.Malformed(`"action" is not one that a tournament has`)
	}
	note, err := ts.checkNote(ctx, player, act.Note)
	if err != nil {
		return err
	}
	moderator, err := ts.Roles.Moderates(ctx, player)
	if err != nil {
		return err
	}
	_, err = ts.change(ctx, id, func(c *change) error {
		event := protocol.TournamentEvent{
			Act: protocol.TournamentAct{Action: act.Action, Note: note}, At: c.now, Moderator: player != c.organiser.ID,
		}
		if event.Moderator && !moderator {
			return protocol.CodeNotOrganiser.Refuse()
		}
		if c.Events >= maxEvents && act.Action != protocol.TournamentCancel && act.Action != protocol.TournamentUnname {
			return protocol.CodeRecordFull.Refuse("max", strconv.Itoa(maxEvents))
		}
		if err := action(c, act, &event); err != nil {
			return err
		}
		c.Events++
		return insertEvent(c.tx, id, c.Events-1, player, event)
	})
	if errors.Is(err, errNoChange) {
		return nil
	}
	if err == nil {
		ts.Pending.add(id)
	}
	return err
}

func (ts *Tournaments) checkNote(ctx context.Context, player, note string) (string, error) {
	if strings.TrimSpace(note) == "" {
		return "", nil
	}
	if err := ts.Roles.MaySpeak(ctx, player); err != nil {
		return "", err
	}
	return input.CleanText(note, protocol.MaxTournamentNoteLength)
}

func (c *change) startNow(protocol.TournamentAct, *protocol.TournamentEvent) error {
	switch {
	case c.status == protocol.TournamentRunning:
		return errNoChange
	case c.over():
		return protocol.CodeNotNow.Refuse()
	case len(c.field()) < c.Sizes.Least:
		return protocol.CodeTooFewEntrants.Refuse("min", strconv.Itoa(c.Sizes.Least))
	}
	c.NextRound, c.PausedAt = c.now, 0
	return nil
}

func (c *change) pause(protocol.TournamentAct, *protocol.TournamentEvent) error {
	switch {
	case c.over():
		return protocol.CodeNotNow.Refuse()
	case c.paused():
		return errNoChange
	}
	c.PausedAt, c.Expires = c.now, after(max(c.now, c.NextRound), expireAfter)
	return nil
}

func (c *change) resume(protocol.TournamentAct, *protocol.TournamentEvent) error {
	if !c.paused() {
		return errNoChange
	}
	if c.RoundEnds != 0 {
		c.RoundEnds += c.now - c.PausedAt
	}
	c.PausedAt = 0
	return nil
}

// remove takes a player out for good. The director resigns their game.
func (c *change) remove(act protocol.TournamentAct, event *protocol.TournamentEvent) error {
	switch {
	case act.Entrant < 0 || act.Entrant >= len(c.entries):
		return protocol.CodeNoSuchPlayer.Refuse()
	case c.entries[act.Entrant].status == protocol.EntrantRemoved:
		return errNoChange
	}
	c.entries[act.Entrant].status, event.Act.Entrant = protocol.EntrantRemoved, act.Entrant
	c.reviseWinners()
	return nil
}

// correct replaces a table's places. Later rounds stay as they were paired.
func (c *change) correct(act protocol.TournamentAct, event *protocol.TournamentEvent) error {
	if err := within("round", act.Round, 1, c.Round); err != nil {
		return err
	}
	if err := within("table", act.Table, 1, len(c.rounds[act.Round-1])); err != nil {
		return err
	}
	table := c.rounds[act.Round-1][act.Table-1]
	if table.awaited() || table.isBye() || c.sealed(act.Round) {
		return protocol.CodeNotNow.Refuse()
	}
	seats := len(table.entrants)
	if len(act.Places) != seats {
		return wire.Malformed(`"places" must have one for each of the table's %d seats`, seats)
	}
	if err := cmp.Or(within("places", slices.Min(act.Places), 0, seats), within("places", slices.Max(act.Places), 0, seats)); err != nil {
		return err
	}
	corrected := result{Seats: make([]scoring.Result, seats), Corrected: true}
	for seat, before := range table.result.Seats {
		corrected.Seats[seat], event.Before = before, append(event.Before, before.Place)
	}
	if slices.Equal(event.Before, act.Places) {
		return errNoChange
	}
	for seat, place := range act.Places {
		corrected.Seats[seat].Place = place
	}
	event.Act.Round, event.Act.Table, event.Act.Places = act.Round, act.Table, act.Places
	err := c.setResult(act.Round, act.Table-1, corrected)
	c.reviseWinners()
	return err
}

func (c *change) reviseWinners() {
	if c.status == protocol.TournamentFinished {
		c.nameWinners()
	}
}

func (c *change) callOff(protocol.TournamentAct, *protocol.TournamentEvent) error {
	switch c.status {
	case protocol.TournamentCancelled:
		return errNoChange
	case protocol.TournamentFinished:
		return protocol.CodeNotNow.Refuse()
	default:
		c.cancel()
		return nil
	}
}

func (c *change) unname(protocol.TournamentAct, *protocol.TournamentEvent) error {
	notes, err := c.tx.Exec(`UPDATE tournament_events SET note = '' WHERE tournament_id = $1 AND player_id = $2 AND note <> ''`, c.id, c.organiser.ID)
	if err == nil && notes == 0 && c.Setup.Name == "" {
		return errNoChange
	}
	c.Setup.Name = ""
	return err
}
