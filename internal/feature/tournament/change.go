package tournament

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// change is a tournament within a write. Its head and entries are saved at the end, and its tables as they change.
type change struct {
	*tournament
	tx    *store.Tx
	rooms *turn.Rooms
	now   int64

	// touched says that a table has changed.
	touched bool
	calls   map[string]protocol.TableCall
}

// change applies something to a tournament, does what is then due, and tells those who should know.
// The write begins by reading, so no other change to a tournament runs beside it on any node.
func (ts *Tournaments) change(ctx context.Context, id string, apply func(*change) error) (*tournament, error) {
	return ts.loadAndChange(ctx, id, (*tournament).loadRest, apply)
}

// catchUp only does what is due. It follows every result and holds up the hall's other writes, so it reads no more than it needs.
func (ts *Tournaments) catchUp(ctx context.Context, id string) (*tournament, error) {
	return ts.loadAndChange(ctx, id, (*tournament).loadRunning, func(*change) error { return nil })
}

func (ts *Tournaments) loadAndChange(
	ctx context.Context, id string, load func(*tournament, store.Reader) error, apply func(*change) error,
) (*tournament, error) {
	downtime, err := ts.Store.Downtime(ctx)
	if err != nil {
		return nil, err
	}
	var c *change
	var listChanged bool
	if err := ts.Store.Write(ctx, func(tx *store.Tx) error {
		t, err := loadHead(tx, id)
		if err != nil {
			return err
		}
		if err := load(t, tx); err != nil {
			return err
		}
		c = &change{tournament: t, tx: tx, rooms: ts.Rooms, now: time.Now().UnixMilli(), calls: map[string]protocol.TableCall{}}
		listing := t.listing()
		err = c.run(downtime.Milliseconds(), apply)
		listChanged = !reflect.DeepEqual(listing, t.listing())
		return err
	}); err != nil {
		return nil, err
	}
	if len(c.calls) > 0 {
		// Any change may find a round due, and its games begin only when the director wakes them.
		ts.Pending.add(id)
	}
	changes.Publish(ts.Bus, news{ID: id, Version: c.version, List: listChanged && c.Setup.Listed, Calls: c.calls})
	return c.tournament, nil
}

func (c *change) run(downtime int64, apply func(*change) error) error {
	before, status, entries := c.stored, c.status, slices.Clone(c.entries)
	c.skipDowntime(downtime)
	if c.status == protocol.TournamentCancelled && c.RoundEnds == 0 && c.now >= c.Expires {
		return deleteTournament(c.tx, c.id)
	}
	if err := apply(c); err != nil {
		return err
	}
	if err := c.advance(); err != nil {
		return err
	}
	for number, e := range c.entries {
		if number < len(entries) && e == entries[number] {
			continue
		}
		c.touched = true
		if err := c.saveEntry(c.tx, number); err != nil {
			return err
		}
	}
	if c.touched || c.status != status || !reflect.DeepEqual(c.stored, before) {
		c.version++
	}
	return c.saveHead(c.tx, c.now)
}

// skipDowntime charges nobody for the time that the hall was down.
func (c *change) skipDowntime(downtime int64) {
	if c.status == protocol.TournamentFinished {
		return
	}
	for _, at := range []*int64{&c.RoundEnds, &c.PausedAt, &c.Expires} {
		if *at != 0 {
			*at += downtime - c.Downtime
		}
	}
	c.Downtime = downtime
}

// setResult takes a round counted from 1, and a table from 0.
func (c *change) setResult(round, number int, r result) error {
	c.rounds[round-1][number].result, c.touched = &r, true
	return saveResult(c.tx, c.id, round, number, r)
}
