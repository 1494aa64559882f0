package load

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/protocol"
)

// forEver outlasts any run.
const forEver = 1000 * time.Hour

// Turns plays a turn-based game with random legal moves, one game after
// another. A player who is awaited thinks for the given time on average.
func Turns(game string, think time.Duration) Game {
	return func(ctx context.Context, run *Run, _ string) error {
		t := &table{game: game, think: think}
		if err := t.connect(ctx, run); err != nil {
			t.close()
			return err
		}
		run.Go(func() error {
			defer t.close()
			return t.playGames(ctx)
		})
		return nil
	}
}

type table struct {
	game  string
	think time.Duration
	pages []*page
}

func (t *table) connect(ctx context.Context, run *Run) error {
	for range run.Players {
		p, err := openPage(ctx, run, run.HTTP)
		if err != nil {
			return err
		}
		t.pages = append(t.pages, p)
	}
	return t.open(ctx)
}

func (t *table) close() {
	for _, p := range t.pages {
		p.close()
	}
}

// open makes a room, seats everybody and starts the game.
func (t *table) open(ctx context.Context) error {
	host := t.pages[0]
	if err := host.create(ctx, t.game, len(t.pages)); err != nil {
		return err
	}
	for _, p := range t.pages[1:] {
		if err := p.show(ctx, host.room); err != nil {
			return err
		}
		if err := p.try(ctx, protocol.Request{Sit: &protocol.Sit{Room: host.room}}); err != nil {
			return err
		}
	}
	return startWithBots(ctx, host)
}

func (t *table) playGames(ctx context.Context) error {
	for {
		players, together := errgroup.WithContext(ctx)
		for _, p := range t.pages {
			players.Go(func() error { return p.play(together, t.think, forEver) })
		}
		if err := players.Wait(); err != nil {
			return err
		}
		if err := t.open(ctx); err != nil {
			return err
		}
	}
}

// create makes a room and goes to it.
func (p *page) create(ctx context.Context, game string, seats int) error {
	created, err := p.do(ctx, protocol.Request{Create: &protocol.Create{Game: game, Settings: &protocol.Settings{Seats: &seats}}})
	if err != nil {
		return err
	}
	return p.show(ctx, created.Room)
}

// startWithBots fills any empty seats. It may be sent twice, if the link is lost.
func startWithBots(ctx context.Context, p *page) error {
	return p.try(ctx, protocol.Request{Start: &protocol.Start{Room: p.room}}, protocol.CodeAlreadyStarted)
}

// ignore drops an error that is one of the expected refusals.
func ignore(err error, expected ...protocol.Code) error {
	if slices.ContainsFunc(expected, func(code protocol.Code) bool { return errors.Is(err, code.Refuse()) }) {
		return nil
	}
	return err
}

// play makes moves until the game is over, or for a time.
func (p *page) play(ctx context.Context, think, length time.Duration) (err error) {
	for until := time.Now().Add(length); err == nil && !p.over() && time.Until(until) > 0; {
		if p.awaited() {
			err = p.move(ctx, think)
		} else {
			err = p.receive(ctx, until)
		}
	}
	if errors.Is(err, errTimeUp) {
		return nil
	}
	return err
}

func (p *page) over() bool { return p.latest != nil && p.latest.Decision == nil }

func (p *page) awaited() bool { return p.latest != nil && p.latest.Awaited() }

// move thinks while it takes in what has come, and then moves if it still may.
func (p *page) move(ctx context.Context, think time.Duration) error {
	if err := p.idle(ctx, rand.N(2*think+1)); err != nil || !p.awaited() {
		return err
	}
	decision, legal, sent := p.latest.Decision, p.latest.Legal, time.Now()
	move := &protocol.Move{Room: p.room, Decision: decision.ID, Move: legal[rand.N(len(legal))]}
	reply, err := p.do(ctx, protocol.Request{Move: move})
	switch {
	case err == nil:
		p.run.Acknowledged(sent)
	case reply.Refusal == nil:
		return err
	case len(decision.Seats) == 1:
		// Another seat, the clock or a resignation may have come first.
		p.run.Failed(ignore(err, protocol.CodeStaleDecision, protocol.CodeGameOver))
	}
	return nil
}
