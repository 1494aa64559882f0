package command

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/link"
	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/wire"
	"github.com/playhall/playhall/internal/load"
)

// keyEvery gives two turns and two shots a second.
const keyEvery = 250 * time.Millisecond

// NewLoad returns the load command, which plays Arena or any turn-based game.
func NewLoad() *cobra.Command {
	command := load.NewCommand("arena", fill)
	command.Long = "Fill a hall with made-up players over real sockets, and report what they received\n" +
		"and how long their moves waited. In Arena each turns and shoots twice a second; in a\n" +
		"turn-based game they make random legal moves. Their guests and games stay in the\n" +
		"hall's data folder, so use a hall that was started for the purpose."
	command.Example = "  playhall serve --data /tmp/load --trust-loopback &\n" +
		"  playhall load --game arena --rooms 20 --players 16 --seconds 30"
	return command
}

// fill fills a room with made-up players.
func fill(ctx context.Context, run *load.Run, room string) error {
	if run.Players > sim.MaxFighters {
		return fmt.Errorf("a room of Arena has at most %d players", sim.MaxFighters)
	}
	for range run.Players {
		session, err := client.NewGuest(ctx, run.Server, client.Options{HTTPClient: run.HTTP})
		if err != nil {
			return err
		}
		l, err := link.Remote{Server: run.Server, Token: session.Token, Room: room, HTTPClient: run.HTTP}.Dial(ctx)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, l.Close)
		f := &fighter{link: l, run: run, step: -1}
		run.Go(f.listen)
		run.Go(func() error {
			f.pressKeys(ctx)
			return nil
		})
	}
	return nil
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

func (f *fighter) listen() error {
	for {
		data, err := f.link.Receive()
		if err == nil {
			err = f.take(data)
		}
		if err != nil {
			return err
		}
	}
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
	// Fingers do not keep time with the server's tick, nor with each other.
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
			return // listen reports it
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
