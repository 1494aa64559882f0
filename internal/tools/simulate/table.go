package simulate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/selfplay"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// kitTable plays any game through the kit's interfaces, as a room does.
type kitTable struct {
	game    game.Game
	options json.RawMessage
	seats   int
	seed    uint64
	// bots fill the seats, and programs are those among them that are other programs.
	bots     []game.Bot
	programs []*program
	// saveIn is a folder, or empty.
	saveIn string
}

func (t *kitTable) play(ctx context.Context, number int) Played {
	played := Played{Seats: make([]Seat, t.seats)}
	table := selfplay.Table{Game: t.game, Options: t.options, Seed: rand.NewPCG(t.seed, uint64(number)).Uint64()}
	saved := savedGame{Game: t.game.Info().Key, Number: number, Options: t.options}
	for seat := range t.seats {
		bot := t.bots[BotAt(seat, t.seats, len(t.bots), number)]
		played.Seats[seat].Bot, saved.Seats = bot.Name(), append(saved.Seats, bot.Name())
		if p, ok := bot.(*program); ok {
			p.sit(game.Seat(seat))
		}
		table.Bots = append(table.Bots, measuredBot{bot, &played.Seats[seat].Effort})
	}
	var final game.State
	table.Observe = func(step selfplay.Step) (err error) {
		if step.Seat != game.Spectator {
			played.Moves++
		}
		if _, over := step.State.Result(); over {
			final = step.State.Clone()
		}
		if len(t.programs) == 0 && t.saveIn == "" {
			return nil
		}
		events, err := gamelog.EncodeEvents(step.Events)
		for _, p := range t.programs {
			p.keepEvents(events)
		}
		if t.saveIn != "" {
			err = errors.Join(err, saved.add(step, events))
		}
		return err
	}

	result, err := playGuarded(ctx, table)
	if played.Failure = err; err != nil {
		saved.Failure = err.Error()
	}
	for seat, s := range result.Standings {
		played.Seats[seat].Won = s.Rank == 1
		saved.Standings = append(saved.Standings, protocol.Standing{Rank: s.Rank, Score: s.Score, Resigned: s.Resigned})
	}
	for _, p := range t.programs {
		p.leave(final, saved.Standings, saved.Failure)
	}
	if t.saveIn != "" && ctx.Err() == nil {
		played.Failure = errors.Join(played.Failure, saved.write(t.saveIn, t.game))
	}
	return played
}

func playGuarded(ctx context.Context, table selfplay.Table) (_ game.Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return table.Play(ctx)
}

type measuredBot struct {
	game.Bot
	effort *Effort
}

func (b measuredBot) Choose(ctx context.Context, world game.State, seat game.Seat, seed game.Seed) (move game.Move, err error) {
	_, isProgram := b.Bot.(*program) // whose time is that of its process
	b.effort.Count(!isProgram && b.Name() != randomBot{}.Name(), func() { move, err = b.Bot.Choose(ctx, world, seat, seed) })
	return move, err
}

type randomBot struct{}

func (randomBot) Name() string { return "random" }

func (randomBot) Choose(_ context.Context, world game.State, seat game.Seat, seed game.Seed) (game.Move, error) {
	legal := world.Legal(seat)
	if len(legal) == 0 {
		return "", errors.New("the seat is awaited, and has no legal move")
	}
	return legal[rand.New(rand.NewChaCha8(seed)).IntN(len(legal))], nil
}
