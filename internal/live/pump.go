package live

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/meter"
)

// pump serves a socket that no room here can poll: its room is on another node,
// or it is not plain TCP on Unix.
type pump struct {
	conn *websocket.Conn
	raw  net.Conn
}

// serve pumps both ways until the stay is over. Reads and writes have no context
// that can end, which would cost a timer each. Closing is what interrupts them.
func (p pump) serve(member *Member) {
	var parts sync.WaitGroup
	defer parts.Wait()
	parts.Add(1)
	context.AfterFunc(member.stay, func() {
		defer parts.Done()
		p.close(context.Cause(member.stay))
	})
	parts.Go(func() {
		defer member.Close()
		p.write(member)
	})
	defer member.Close()
	if errors.Is(p.read(member), meter.ErrTooFast) {
		member.end(game.Refuse("too-fast"))
	}
}

func (p pump) write(member *Member) {
	for {
		frame, err := member.Receive()
		if err != nil || p.conn.Write(context.Background(), websocket.MessageBinary, frame) != nil {
			return
		}
	}
}

// read leaves it to Send to refuse a long input. The library would close with a status of its own.
func (p pump) read(member *Member) (err error) {
	var input bytes.Buffer
	var message io.LimitedReader
	for err == nil {
		input.Reset()
		message.N = maxInputBytes + 1
		if _, message.R, err = p.conn.Reader(context.Background()); err != nil {
			return err
		}
		if _, err = input.ReadFrom(&message); err == nil {
			err = member.Send(input.Bytes())
		}
	}
	return err
}

func (p pump) close(reason error) {
	_ = p.raw.SetDeadline(time.Now().Add(farewell))
	_ = p.conn.Close(closeFrame(reason))
}
