package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/protocol"
)

const (
	// meanStay is how long a visitor spends on what they came for.
	meanStay = 20 * time.Second
	// visitorThinks is the mean time over a move.
	visitorThinks = 2 * time.Second
)

// Visit is one new guest, from coming to going.
type Visit func(ctx context.Context, run *Run) error

// Stay draws the length of a visit.
func Stay() time.Duration { return meanStay/2 + rand.N(meanStay) }

// lobbyVisits are what guests do in any hall, with whichever turn-based games it has.
var lobbyVisits = []Visit{
	fromLobby(chat), fromLobby(playAndResign), fromLobby(spectate), fromLobby(abandonRoom),
	fromLobby(playAndDisconnect), fromLobby(sitAndLeave), fromLobby(tryQuickMatch),
}

func (r *Run) churn() {
	if r.Churn <= 0 || len(r.Visits) == 0 {
		return
	}
	every := time.Duration(float64(time.Minute) / r.Churn)
	for i, next := 0, time.Now(); wait.For(r.playing, time.Until(next)); i, next = i+1, next.Add(every) {
		r.visitors.Add(1)
		r.Go(func() error { return r.Visits[i%len(r.Visits)](r.playing, r) })
	}
}

// watchLobby is the Game of a player who only watches.
func watchLobby(ctx context.Context, run *Run, _ string) error {
	p, err := openPage(ctx, run, run.lobby)
	if err != nil {
		return err
	}
	if err := p.show(ctx, ""); err != nil {
		p.close()
		return err
	}
	run.Go(func() error {
		defer p.close()
		return p.idle(ctx, forEver)
	})
	return nil
}

type step func(ctx context.Context, p *page) error

func fromLobby(steps []step) Visit {
	return func(ctx context.Context, run *Run) error {
		p, err := openPage(ctx, run, run.HTTP)
		if err != nil {
			return err
		}
		defer p.close()
		err = p.show(ctx, "")
		for _, step := range steps {
			if err == nil {
				err = step(ctx, p)
			}
		}
		return err
	}
}

var (
	chat              = []step{rename, say, stay}
	spectate          = []step{pause, enterListed, say, stay}
	sitAndLeave       = []step{pause, enterListed, sit, pause, leave}
	abandonRoom       = []step{host, stay}
	playAndDisconnect = []step{host, pause, startWithBots, playAWhile}
	playAndResign     = []step{host, pause, startWithBots, playAWhile, say, resign, readReplay}
	tryQuickMatch     = []step{quickMatch, playAWhile, leave}
)

func pause(ctx context.Context, p *page) error { return p.idle(ctx, meanStay/10) }

func stay(ctx context.Context, p *page) error { return p.idle(ctx, Stay()) }

func playAWhile(ctx context.Context, p *page) error { return p.play(ctx, visitorThinks, Stay()) }

func (p *page) try(ctx context.Context, request protocol.Request, expected ...protocol.Code) error {
	_, err := p.do(ctx, request)
	return ignore(err, expected...)
}

func rename(ctx context.Context, p *page) error {
	return p.try(ctx, protocol.Request{Rename: &protocol.Rename{Name: fmt.Sprint("Visitor ", rand.N(1_000_000))}})
}

func say(ctx context.Context, p *page) error {
	line := &protocol.Say{Room: p.room, Text: "Hello! Does anyone want a game?"}
	return p.try(ctx, protocol.Request{Say: line}, protocol.CodeRoomClosed, protocol.CodeTooFast)
}

// enterListed stays in the lobby if that is empty.
func enterListed(ctx context.Context, p *page) error {
	if p.listed == nil {
		return nil
	}
	return p.show(ctx, p.listed.ID)
}

func sit(ctx context.Context, p *page) error {
	return p.try(ctx, protocol.Request{Sit: &protocol.Sit{Room: p.room}},
		protocol.CodeNoSuchRoom, protocol.CodeRoomFull, protocol.CodeAlreadyStarted, protocol.CodeRoomClosed)
}

func leave(ctx context.Context, p *page) error {
	return p.try(ctx, protocol.Request{Leave: &protocol.InRoom{Room: p.room}},
		protocol.CodeNoSuchRoom, protocol.CodeNotSeated, protocol.CodeAlreadyStarted, protocol.CodeRoomClosed)
}

func (p *page) anyGame() protocol.Game {
	games := p.client.Welcome().Games
	if len(games) == 0 {
		return protocol.Game{} // which the hall refuses by name
	}
	return games[rand.N(len(games))]
}

func host(ctx context.Context, p *page) error {
	game := p.anyGame()
	return p.create(ctx, game.Key, min(game.MaxSeats, max(game.MinSeats, 2+rand.N(2))))
}

func quickMatch(ctx context.Context, p *page) error {
	found, err := p.do(ctx, protocol.Request{QuickMatch: &protocol.QuickMatch{Game: p.anyGame().Key}})
	if err != nil {
		return ignore(err, protocol.CodeRoomFull)
	}
	return p.show(ctx, found.Room)
}

func resign(ctx context.Context, p *page) error {
	return p.try(ctx, protocol.Request{Resign: &protocol.InRoom{Room: p.room}}, protocol.CodeGameOver)
}

func readReplay(ctx context.Context, p *page) error {
	return ignore(p.caller().Call(ctx, "/api/replays/"+p.room+"/positions", nil, nil), protocol.CodeNotFinished)
}
