package arena

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/bench/arena/script"
	"github.com/playhall/playhall/bench/measure"
)

const (
	// roomsAtOnce is how many rooms fill at the same time.
	roomsAtOnce = 16
	// gatherWithin is far more than it takes, unless the machine cannot bear the load.
	gatherWithin = 90 * time.Second
)

// venue is how players deal with one kind of server.
type venue interface {
	// enter gives a socket on which every further message is one tick's frame.
	enter(ctx context.Context, room, seat int) (*websocket.Conn, error)
	// envelope goes before each input.
	envelope() []byte
	// witness sees the frames of one player in each room.
	witness(frame []byte) error
	// action counts the shots and kills so far.
	action(ctx context.Context) (measure.Counts, error)
}

// size is how many rooms there are, and how many players each has.
type size struct{ rooms, players int }

// crowd is the scripted players of one trial.
type crowd struct {
	venue  venue
	frames atomic.Int64
	fail   context.CancelCauseFunc
}

// gather seats every player. They play until ctx ends or one of them is lost.
func gather(ctx context.Context, v venue, size size) (measure.Counter, error) {
	ctx, fail := context.WithCancelCause(ctx)
	c := &crowd{venue: v, fail: fail}
	late := time.AfterFunc(gatherWithin, func() { fail(fmt.Errorf("not all players were in after %v: the machine may be busy", gatherWithin)) })
	defer late.Stop()
	var rooms errgroup.Group
	rooms.SetLimit(roomsAtOnce)
	for room := range size.rooms {
		rooms.Go(func() error { return c.fill(ctx, room, size.players) })
	}
	if err := rooms.Wait(); err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	return func() (measure.Counts, error) {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		counts, err := v.action(ctx)
		if err == nil {
			counts["frames"] = float64(c.frames.Load())
		}
		return counts, err
	}, nil
}

func (c *crowd) fill(ctx context.Context, room, players int) error {
	for seat := range players {
		conn, err := c.venue.enter(ctx, room, seat)
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
		var ticks atomic.Int64
		go func() { c.fail(fmt.Errorf("a player was lost: %w", c.listen(conn, &ticks, seat == 0))) }()
		go c.pressKeys(ctx, conn, &ticks, script.New(room, seat))
	}
	return nil
}

// listen decodes next to nothing, to leave the machine to the server.
func (c *crowd) listen(conn *websocket.Conn, ticks *atomic.Int64, witness bool) error {
	var frame bytes.Buffer
	for {
		_, message, err := conn.Reader(context.Background())
		if err != nil {
			return err
		}
		frame.Reset()
		if _, err := frame.ReadFrom(message); err != nil {
			return err
		}
		ticks.Add(1)
		c.frames.Add(1)
		if witness {
			if err := c.venue.witness(frame.Bytes()); err != nil {
				return err
			}
		}
	}
}

func (c *crowd) pressKeys(ctx context.Context, conn *websocket.Conn, ticks *atomic.Int64, player *script.Player) {
	for next := time.Now().Add(player.Delay); ctx.Err() == nil; next = next.Add(script.KeyEvery) {
		time.Sleep(time.Until(next))
		input := player.AppendInput(slices.Clone(c.venue.envelope()), int(ticks.Load()))
		if conn.Write(context.Background(), websocket.MessageBinary, input) != nil {
			return // listen reports it
		}
	}
}

func nameOf(seat int) string { return fmt.Sprintf("Player %d", seat+1) }
