package history

import (
	"context"
	"slices"

	"github.com/goccy/go-json"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// replay is a finished game. Its positions are decoded as they were stored, and
// no rule is run again, so that fixing a rule cannot rewrite a game.
type replay struct {
	protocol.GameResult
	rules game.Game
	// played has the log entry that led to each position. Moves that were taken back are left out.
	played []store.Entry
}

// finished refuses a game that has no result. Every route goes through it, as a log holds all of a game's secrets.
func (h *History) finished(ctx context.Context, id string) (r replay, err error) {
	if r.GameResult, err = readResult(ctx, h.store, id); err != nil {
		return r, store.IfNotFound(err, protocol.CodeNotFinished.Refuse())
	}
	listed, err := h.games.Find(r.Game)
	if err == nil {
		r.rules = listed.Game
	}
	return r, err
}

// open finds a finished game and reads its log.
func (h *History) open(ctx context.Context, id string) (replay, error) {
	r, err := h.finished(ctx, id)
	if err != nil {
		return r, err
	}
	r.played, err = h.logs.of(ctx, r.GameResult)
	return r, err
}

func (r replay) steps() int { return len(r.played) - 1 }

func (r replay) checkStep(step int) error {
	if step < 0 || step > r.steps() {
		return wire.Malformed("this game's positions go from 0 to %d", r.steps())
	}
	return nil
}

// visit decodes the positions from first to last, both included.
func (h *History) visit(ctx context.Context, r replay, first, last int, each func(step int, state game.State) error) error {
	step := first
	for read, err := range gamelog.ReadSteps(ctx, h.store, r.Room, r.played[first:last+1]) {
		if err != nil {
			return err
		}
		if err := runGameCode(h.log, r.Room, func() error {
			state, err := r.rules.Decode(read.After)
			if err != nil {
				return err
			}
			return each(step, state)
		}); err != nil {
			return err
		}
		step++
	}
	return nil
}

// positions gives a page of a finished game, as a seat or game.Spectator saw it.
func (h *History) positions(ctx context.Context, id string, seat game.Seat, first int) (page protocol.ReplayPage, err error) {
	r, err := h.open(ctx, id)
	if err != nil {
		return page, err
	}
	if seat < game.Spectator || int(seat) >= len(r.Seats) {
		return page, protocol.CodeNoSuchSeat.Refuse()
	}
	if err := r.checkStep(first); err != nil {
		return page, err
	}
	last := min(r.steps(), first+protocol.ReplayPageSize-1)
	events, err := eventsByStep(r.played[:last+1], seat)
	if err != nil {
		return page, err
	}
	earlier := slices.Concat(events[:first]...)
	page.Earlier = append([]protocol.Event{}, earlier[max(0, len(earlier)-protocol.MaxLogEvents):]...)
	err = h.visit(ctx, r, first, last, func(step int, state game.State) error {
		view, err := json.Marshal(state.View(seat))
		page.Positions = append(page.Positions, protocol.ReplayPosition{View: view, Decision: decisionOf(state, step), Events: events[step]})
		return err
	})
	return page, err
}

func eventsByStep(played []store.Entry, seat game.Seat) ([][]protocol.Event, error) {
	events, key := make([][]protocol.Event, len(played)), 0
	for step, entry := range played {
		seen, err := gamelog.EventsSeen(entry, seat)
		if err != nil {
			return nil, err
		}
		for _, data := range seen {
			key++
			events[step] = append(events[step], protocol.Event{Key: key, Data: data})
		}
	}
	return events, nil
}

func decisionOf(state game.State, step int) *protocol.Decision {
	if open := state.Decision(); len(open.Seats) > 0 {
		return wire.Decision(step, open)
	}
	return nil
}

// playOnPosition gives what a new game needs to carry on from a finished one.
func (h *History) playOnPosition(ctx context.Context, roster turn.Roster, ask protocol.PlayOn) (turn.Position, error) {
	r, err := h.open(ctx, roster.ID)
	if err == nil {
		err = r.checkStep(ask.Step)
	}
	if err != nil {
		return turn.Position{}, err
	}
	if slices.ContainsFunc(r.played[:ask.Step+1], func(e store.Entry) bool {
		return e.Kind == string(game.StepResign) && e.Seat == ask.Seat
	}) {
		return turn.Position{}, protocol.CodeResigned.Refuse()
	}
	state, _, err := gamelog.ReadGame(ctx, h.store, r.Room, r.played[ask.Step:ask.Step+1])
	if err != nil {
		return turn.Position{}, err
	}
	return turn.Position{
		Game: r.Game, Options: roster.Listing.Options, State: state, Elapsed: r.played[ask.Step].At.Sub(r.played[0].At),
		Seats: len(r.Seats), Seat: ask.Seat, Bot: ask.Bot, NoClock: ask.NoClock,
	}, nil
}
