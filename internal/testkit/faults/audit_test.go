//go:build linux

package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/turn/gamelog"
)

// record is a game as it is stored.
type record struct {
	name    string
	entries []store.Entry
	encoded [][]byte
	states  []game.State
}

func (g record) entry(seq int) string {
	e := g.entries[seq]
	return fmt.Sprintf("%s, entry %d (%s %q of seat %d at %s)", g.name, seq, e.Kind, e.Move, e.Seat, moment(e.At))
}

// moment is written as in the timeline.
func moment(t time.Time) string { return t.Format("15:04:05.000") }

func readRecord(ctx context.Context, stored *store.Store, t *table, id string) (g record, err error) {
	g.name = t.name + ", room " + id
	if g.entries, err = storetest.Entries(ctx, stored, id); err != nil || len(g.entries) == 0 {
		return g, err
	}
	if g.encoded, err = stored.States(ctx, id, 0, len(g.entries)-1); err != nil {
		return g, err
	}
	for _, encoded := range g.encoded {
		state, err := t.rules.Decode(encoded)
		if err != nil {
			return g, err
		}
		g.states = append(g.states, state)
	}
	return g, nil
}

// audit compares all that a table's players noted with the store.
func (r *report) audit(ctx context.Context, stored *store.Store, t *table) error {
	if t.failure != nil && !errors.Is(t.failure, context.Canceled) {
		r.find(stuck, "%s: %v", t.name, t.failure)
	}
	for _, id := range t.rooms {
		g, err := readRecord(ctx, stored, t, id)
		if err != nil {
			return err
		}
		r.games++
		r.auditLog(g, t, id)
		for _, p := range t.players {
			r.auditMoves(g, p.seat, p.notes[id].moves)
			if err := r.auditUpdates(g, game.Seat(p.seat), p.notes[id], t.failure == nil); err != nil {
				return err
			}
		}
	}
	for _, p := range t.players {
		var played int
		err := stored.QueryRow(ctx, `SELECT COALESCE(MAX(played), 0) FROM standings WHERE player_id = $1`, p.session.Player.ID).Scan(&played)
		if err != nil {
			return err
		}
		if t.failure == nil && played != len(t.rooms) {
			r.find(miscounted, "%s: seat %d finished %d games, and is down for %d", t.name, p.seat, len(t.rooms), played)
		}
	}
	return nil
}

// auditLog wants every entry to be some seat's own move, and to follow from the one before.
func (r *report) auditLog(g record, t *table, id string) {
	for seq := 1; seq < len(g.entries); seq++ {
		e := g.entries[seq]
		person := e.Seat >= 0 && e.Seat < len(t.players)
		switch {
		case e.Kind == string(game.StepTimeout) || person && e.Request == "":
			r.find(lostTurn, "%s", g.entry(seq))
		case person && !slices.ContainsFunc(t.players[e.Seat].notes[id].moves, func(m *move) bool { return m.made(e) }):
			r.find(stray, "%s was never sent", g.entry(seq))
		case !g.follows(seq):
			r.find(stray, "%s has not the position that it leads to", g.entry(seq))
		}
	}
}

func (m *move) made(e store.Entry) bool {
	if undo := m.request.Undo; undo != nil {
		return e.Request == m.request.ID && e.Kind == "undo" && e.Decision == undo.Decision
	}
	return e.Request == m.request.ID && e.Move == m.request.Move.Move && e.Decision == m.request.Move.Decision
}

func (g record) follows(seq int) bool {
	e := g.entries[seq]
	if e.Kind == "undo" {
		return bytes.Equal(g.encoded[seq], g.encoded[e.Back])
	}
	play := game.Play{Seat: game.Seat(e.Seat), Move: game.Move(e.Move)}
	if race, ok := g.states[seq].(*testgame.State); ok {
		play.Elapsed = race.Elapsed
	}
	next := g.states[seq-1].Clone()
	if _, err := next.Apply(play); err != nil {
		return false
	}
	encoded, err := next.Encode()
	return err == nil && bytes.Equal(encoded, g.encoded[seq])
}

// auditMoves wants an acknowledged move once and in order, a refused one never, and any other at most once.
func (r *report) auditMoves(g record, seat int, moves []*move) {
	latest := 0
	for _, m := range moves {
		var found []store.Entry
		for _, e := range g.entries {
			if e.Seat == seat && m.made(e) {
				found = append(found, e)
			}
		}
		if len(found) > 1 {
			r.find(doubled, "%s comes again as entry %d", g.entry(found[0].Seq), found[1].Seq)
		}
		switch {
		case m.refused && len(found) > 0:
			r.find(stray, "%s was refused", g.entry(found[0].Seq))
		case m.refused:
		case m.acknowledgedAt.IsZero():
			r.givenUp++
			r.givenUpYetStored += len(found)
		// An entry from after the acknowledgement is the repeat of a move that had been lost.
		case len(found) == 0 || found[0].At.After(m.acknowledgedAt):
			r.acknowledged++
			r.find(lost, "%s: request %s, acknowledged at %s", g.name, m.request.ID, moment(m.acknowledgedAt))
		default:
			r.count(m, found[0])
			if found[0].Seq < latest {
				r.find(disordered, "%s comes before entry %d", g.entry(found[0].Seq), latest)
			}
			latest = found[0].Seq
		}
	}
}

func (r *report) count(m *move, e store.Entry) {
	r.acknowledged++
	r.slowest = max(r.slowest, m.acknowledgedAt.Sub(m.sent[0]))
	if len(m.sent) > 1 {
		r.repeated++
		if e.At.UnixMilli() < m.sent[len(m.sent)-1].UnixMilli() {
			r.storedBefore++
		}
	}
}

// auditUpdates wants a seat to have been shown only stored positions and events,
// never an earlier position after a later one, and in the end the last.
func (r *report) auditUpdates(g record, seat game.Seat, n *notes, toTheEnd bool) error {
	var views []digest
	var events []json.RawMessage
	for seq, state := range g.states {
		view, err := json.Marshal(state.View(seat))
		if err != nil {
			return err
		}
		seen, err := gamelog.EventsSeen(g.entries[seq], seat)
		if err != nil {
			return err
		}
		views, events = append(views, digestOf(view)), append(events, seen...)
	}
	if n.gaps > 0 {
		r.find(wrongView, "%s: seat %d missed updates %d times", g.name, seat, n.gaps)
	}
	for _, s := range n.updates {
		r.views++
		if later := slices.Index(views, s.view); later >= 0 {
			views = views[later:]
		} else {
			r.find(wrongView, "%s: seat %d's view at %s", g.name, seat, moment(s.at))
		}
		for _, e := range s.events {
			if e.Key > len(events) || digestOf(e.Data) != digestOf(events[e.Key-1]) {
				r.find(wrongView, "%s: seat %d's event %d at %s", g.name, seat, e.Key, moment(s.at))
			}
		}
	}
	if toTheEnd && views[0] != views[len(views)-1] {
		r.find(wrongView, "%s: seat %d was not shown the end", g.name, seat)
	}
	return nil
}
