//go:build linux

package faults

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/tools/load"
	"github.com/playhall/playhall/protocol"
)

const (
	entrants         = 7
	tournamentRounds = 3
)

// tournamentSeries is people who play one tournament after another. Its games are
// so short that most faults meet a round as it ends or begins.
type tournamentSeries struct {
	*table
	// finished are the tournaments as their pages last showed them.
	finished []protocol.Tournament
	// shown has the result that each room's players were shown.
	shown map[string][]protocol.Standing
}

func (r *run) newTournamentSeries(ctx context.Context, t *testing.T) *tournamentSeries {
	c := &tournamentSeries{table: &table{run: r, name: "the tournament", rules: testgame.Game{}, noPanics: true}, shown: map[string][]protocol.Standing{}}
	for i := range entrants {
		session, err := client.NewGuest(ctx, r.nodes[0].fromPlayers.Load().url, client.Options{})
		must(t, err)
		c.players = append(c.players, &player{
			table: c.table, session: session, node: i, notes: map[string]*notes{}, random: rand.New(rand.NewPCG(r.plan.seed, uint64(100+i))),
		})
	}
	return c
}

func (c *tournamentSeries) play(ctx context.Context) { c.playEach(ctx, c.playTournament) }

// call repeats a call, on one node after another, until it is answered.
func (c *tournamentSeries) call(ctx context.Context, p *player, path string, body, answer any) error {
	for node := p.node; ctx.Err() == nil; node++ {
		caller := load.Caller{Server: c.nodes[node%len(c.nodes)].fromPlayers.Load().url, HTTP: http.DefaultClient, Token: p.session.Token}
		trying, cancel := context.WithTimeout(ctx, c.plan.timeout)
		err := caller.Call(trying, path, body, answer)
		cancel()
		if refusal, refused := errors.AsType[*protocol.Refusal](err); err == nil || refused && !retryable(refusal) {
			return err
		}
		time.Sleep(retryAfter)
	}
	return ctx.Err()
}

// playTournament has duplicate deals in every other tournament.
func (c *tournamentSeries) playTournament(ctx context.Context) error {
	organiser, number := c.players[0], len(c.finished)
	var made protocol.TournamentNews
	if err := c.call(ctx, organiser, protocol.TournamentsPath, protocol.NewTournament{ID: fmt.Sprint(number), Setup: protocol.TournamentSetup{
		Name: "Cup", Game: testgame.Key, Format: protocol.FormatSwiss, Rounds: tournamentRounds, RoundMinutes: 60, Duplicate: number%2 == 0,
		Settings: protocol.Settings{Seats: new(3), Options: []byte(`{"race": 2}`)},
	}}, &made); err != nil {
		return err
	}
	path := protocol.TournamentsPath + "/" + made.ID
	for _, p := range c.players {
		if err := c.call(ctx, p, path+"/entry", protocol.Empty{}, nil); err != nil {
			return err
		}
	}
	err := c.call(ctx, organiser, path+"/acts", protocol.TournamentAct{Action: protocol.TournamentStart}, nil)
	for err == nil {
		var page protocol.Tournament
		if err = c.call(ctx, organiser, path, nil, &page); err == nil {
			err = c.playRounds(ctx, page)
		}
		if page.About.Ended != 0 {
			c.finished = append(c.finished, page)
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return err
}

// playRounds takes the players to each table that they have not been to. They entered in their own order.
func (c *tournamentSeries) playRounds(ctx context.Context, page protocol.Tournament) error {
	for _, round := range page.Rounds {
		fresh := slices.DeleteFunc(slices.Clone(round.Tables), func(t protocol.TournamentTable) bool { return c.shown[t.Room] != nil })
		playing, ctx := errgroup.WithContext(ctx)
		for _, table := range fresh {
			for seat, s := range table.Seats {
				playing.Go(func() error { return c.players[s.Entrant].playAt(ctx, table.Room, seat) })
			}
		}
		if err := playing.Wait(); err != nil {
			return err
		}
		for _, table := range fresh {
			c.shown[table.Room] = c.players[table.Seats[0].Entrant].update.Standings
		}
	}
	return nil
}

func (p *player) playAt(ctx context.Context, room string, seat int) error {
	p.seat = seat
	if err := p.join(ctx, room); err != nil {
		return err
	}
	return p.playToEnd(ctx)
}

// audit compares each tournament with what its players were shown, and the store with the tournaments.
func (c *tournamentSeries) audit(ctx context.Context, stored *store.Store, r *report) error {
	if c.failure != nil {
		r.find(stuck, "%s: %v", c.name, c.failure)
	}
	games := make([]int, entrants)
	for _, page := range c.finished {
		r.tournaments++
		c.auditPage(page, games, r)
	}
	for i, p := range c.players {
		var rooms, played int
		if err := stored.QueryRow(ctx, `SELECT (SELECT COUNT(*) FROM room_players WHERE player_id = $1),
			(SELECT COALESCE(MAX(played), 0) FROM standings WHERE player_id = $1)`, p.session.Player.ID).Scan(&rooms, &played); err != nil {
			return err
		}
		if rooms != games[i] {
			r.find(mispaired, "entrant %d had %d tables, and sits in %d rooms", i, games[i], rooms)
		}
		if played != games[i] {
			r.find(miscounted, "entrant %d finished %d games, and is down for %d", i, games[i], played)
		}
	}
	return nil
}

func (c *tournamentSeries) auditPage(page protocol.Tournament, games []int, r *report) {
	id, wins, points := page.About.ID, make([]int, entrants), make([]int, entrants)
	if len(page.Rounds) != tournamentRounds {
		r.find(mispaired, "%s had %d rounds", id, len(page.Rounds))
	}
	for number, round := range page.Rounds {
		seated := map[int]bool{}
		for _, table := range round.Tables {
			for seat, s := range table.Seats {
				if seated[s.Entrant] {
					r.find(mispaired, "%s, round %d: entrant %d has two tables", id, number+1, s.Entrant)
				}
				seated[s.Entrant] = true
				games[s.Entrant]++
				points[s.Entrant] += s.Points
				rank := c.shown[table.Room][seat].Rank
				if rank == 1 {
					wins[s.Entrant]++
				}
				if s.Place != rank {
					r.find(miscounted, "%s, room %s: seat %d came %d, and is down as %d", id, table.Room, seat, rank, s.Place)
				}
			}
		}
		if len(seated) != entrants {
			r.find(mispaired, "%s, round %d seats %d players", id, number+1, len(seated))
		}
	}
	for _, e := range page.Standings {
		if e.Wins != wins[e.Number] || e.Points != points[e.Number] {
			r.find(miscounted, "%s: entrant %d has %d wins and %d points, and is down as %+v", id, e.Number, wins[e.Number], points[e.Number], e)
		}
	}
}
