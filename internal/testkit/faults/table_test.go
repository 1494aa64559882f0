//go:build linux

package faults

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

// table is people who play one game after another.
type table struct {
	*run
	name     string
	rules    game.Game
	settings protocol.Settings
	// noPanics keeps the moves that panic from a race.
	noPanics bool
	// players are by seat. Bots take any further seats.
	players []*player
	rooms   []string
	moves   atomic.Int64
	left    atomic.Bool
	// failure is why the table left before its last game was over.
	failure error
}

// seat makes the tables. In Evolution a repeated move is also a late one. In a
// race all moves answer one decision, so only its id keeps a repeat from counting.
func (r *run) seat(ctx context.Context, t *testing.T) (tables []*table) {
	clock, cards := 600, 24
	if r.plan.shortClocks {
		clock, cards = 20, 84
	}
	decks := func(list string) json.RawMessage {
		return fmt.Appendf(nil, `{"decks": [%s], "cardCap": %d, "turnSeconds": %d, "questionSeconds": %[3]d}`, list, cards, clock)
	}
	for i, c := range []struct {
		name     string
		people   int
		rules    game.Game
		settings protocol.Settings
	}{
		{"the rated duel", 2, evolution.New(), protocol.Settings{Seats: new(2), Options: decks(`"base"`), Rated: new(true)}},
		{"the table of three", 3, evolution.New(), protocol.Settings{Seats: new(3), Options: decks(`"base", "continents"`)}},
		{"the table with a bot", 2, evolution.New(), protocol.Settings{Seats: new(3), Options: decks(`"base", "plants"`)}},
		{"the race", 3, testgame.Game{}, protocol.Settings{Seats: new(3), Options: fmt.Appendf(nil, `{"race": %d}`, cmp.Or(r.plan.raceSteps, 15))}},
	} {
		table := &table{run: r, name: c.name, rules: c.rules, settings: c.settings}
		table.settings.Shuffle, table.settings.StandIns = new(false), &r.plan.shortClocks
		for seat := range c.people {
			session, err := client.NewGuest(ctx, r.nodes[0].fromPlayers.Load().url, client.Options{})
			must(t, err)
			table.players = append(table.players, &player{
				table: table, seat: seat, session: session, node: i + seat, notes: map[string]*notes{},
				random: rand.New(rand.NewPCG(r.plan.seed, uint64(1+10*i+seat))),
			})
		}
		tables = append(tables, table)
	}
	return tables
}

func (t *table) race() bool { return t.rules.Info().Key == testgame.Key }

func (t *table) play(ctx context.Context) { t.playEach(ctx, t.playOne) }

func (t *table) playEach(ctx context.Context, playOne func(context.Context) error) {
	defer t.left.Store(true)
	for t.failure == nil && !t.finishing.Load() {
		t.failure = playOne(ctx)
	}
	for _, p := range t.players {
		p.disconnect()
	}
}

func (t *table) playOne(ctx context.Context) error {
	host := t.players[0]
	created, err := host.ask(ctx, protocol.Request{Create: &protocol.Create{Game: t.rules.Info().Key, Settings: &t.settings}})
	if err != nil {
		return err
	}
	room := created.Room
	for _, p := range t.players {
		if err := p.join(ctx, room); err != nil {
			return err
		}
	}
	t.rooms = append(t.rooms, room)
	playing, ctx := errgroup.WithContext(ctx)
	for _, p := range t.players {
		playing.Go(func() error {
			if p == host {
				_, err := p.ask(ctx, protocol.Request{Start: &protocol.Start{Room: room, Bot: t.rules.Bots()[0].Name()}})
				if err != nil && !errors.Is(err, protocol.CodeAlreadyStarted.Refuse()) {
					return err
				}
			}
			return p.playToEnd(ctx)
		})
	}
	return playing.Wait()
}
