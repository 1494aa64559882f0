// Package load has the load tool's players of Arena.
package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/link"
	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/wire"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/tools/load"
)

const (
	// keyEvery gives two turns and two shots a second.
	keyEvery = 250 * time.Millisecond
	// The waits before trying again are those of web/src/games/arena/play/connection.ts.
	firstRetry   = 250 * time.Millisecond
	longestRetry = 4 * time.Second
	// visitedRooms is how many rooms the visitors spread over.
	visitedRooms = 4
)

type Players = load.Realtime

func New() Players { return Players{Fill: fill, Visit: visit} }

// fill fills a room with made-up players.
func fill(ctx context.Context, run *load.Run, room string) error {
	if run.Players > sim.MaxFighters {
		return cli.BadUsage("a room of Arena has at most %d players", sim.MaxFighters)
	}
	for range run.Players {
		play, err := enter(ctx, run, room)
		if err != nil {
			return err
		}
		run.Go(play)
	}
	return nil
}

// visit plays for a while and goes.
func visit(ctx context.Context, run *load.Run) error {
	ctx, cancel := context.WithTimeout(ctx, load.Stay())
	defer cancel()
	play, err := enter(ctx, run, fmt.Sprint("load-visitors-", rand.N(visitedRooms)))
	if err == nil {
		err = play()
	}
	if ctx.Err() != nil {
		return nil // going is what closed the link
	}
	return err
}

// enter connects a new guest. Play must be called, and lasts until the context ends.
func enter(ctx context.Context, run *load.Run, room string) (play func() error, err error) {
	session, err := client.NewGuest(ctx, run.Server, client.Options{HTTPClient: run.HTTP})
	if err != nil {
		return nil, err
	}
	remote := link.Remote{Server: run.Server, Token: session.Token, Room: room, HTTPClient: run.HTTP}
	l, err := remote.Dial(ctx)
	if err != nil {
		return nil, err
	}
	f := &fighter{link: l, run: run, step: -1}
	return func() (err error) {
		for err == nil {
			err = run.Rejoin(ctx, f.play(ctx), backOff(), func() error { return f.resume(ctx, remote) })
		}
		return err
	}, nil
}

func backOff() func() time.Duration {
	next := firstRetry
	return func() time.Duration {
		wait := next
		next = min(2*next, longestRetry)
		return wait/2 + rand.N(wait)
	}
}

// fighter decodes every frame but predicts nothing, so that the tool takes
// little of the CPU that it is there to measure.
type fighter struct {
	link game.Link
	run  *load.Run

	mu   sync.Mutex
	step int
	// sent holds the times of the inputs that follow the one acknowledged.
	sent         []time.Time
	acknowledged uint16
}

// play gives the reason for the link's end.
func (f *fighter) play(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	var keys sync.WaitGroup
	defer keys.Wait()
	defer cancel()
	context.AfterFunc(ctx, f.link.Close)
	keys.Go(func() { f.pressKeys(ctx) })
	for err == nil {
		err = f.receive()
	}
	return err
}

// resume has succeeded once the field can be drawn again.
func (f *fighter) resume(ctx context.Context, remote link.Remote) error {
	l, err := remote.Dial(ctx)
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, l.Close)()
	f.link, f.step, f.sent, f.acknowledged = l, -1, nil, 0
	if err = f.receive(); err != nil {
		l.Close()
	}
	return err
}

func (f *fighter) receive() error {
	data, err := f.link.Receive()
	if err != nil {
		return err
	}
	return f.take(data)
}

func (f *fighter) take(data []byte) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	frame, err := wire.DecodeFrame(data, f.step)
	if err != nil {
		return err
	}
	f.run.Received()
	f.step = frame.Step
	if count := int(frame.Number - f.acknowledged); count <= len(f.sent) {
		for _, sent := range f.sent[:count] {
			f.run.Acknowledged(sent)
		}
		f.sent, f.acknowledged = f.sent[count:], frame.Number
	}
	return nil
}

// pressKeys turns and shoots by turns, until the run or the link ends.
func (f *fighter) pressKeys(ctx context.Context) {
	// People's keys do not keep time with the server's tick, nor with each other.
	next := time.Now().Add(rand.N(keyEvery))
	timer := time.NewTimer(time.Until(next))
	defer timer.Stop()
	heading := sim.Up
	for key := 0; ; key++ {
		select {
		case <-timer.C:
		case <-ctx.Done():
			return
		}
		action := sim.Fire
		if key%2 == 0 {
			heading = heading.Rotated(1 + rand.N[uint8](3))
			action = sim.Turn(heading)
		}
		if f.link.Send(f.number(action)) != nil {
			return // play reports it
		}
		next = next.Add(keyEvery)
		timer.Reset(time.Until(next))
	}
}

// number makes an input that is due as soon as it arrives.
func (f *fighter) number(action sim.Action) []byte {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.sent = append(f.sent, time.Now())
	return wire.AppendInput(nil, wire.Input{Action: action, Number: f.acknowledged + uint16(len(f.sent)), Step: f.step})
}
