package live

import (
	"bytes"
	"context"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"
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
	p.read(member)
}

func (p pump) write(member *Member) {
	for {
		frame, err := member.Receive()
		if err != nil || p.conn.Write(context.Background(), websocket.MessageBinary, frame) != nil {
			return
		}
	}
}

func (p pump) read(member *Member) {
	p.conn.SetReadLimit(maxInputBytes)
	var input bytes.Buffer
	for {
		_, message, err := p.conn.Reader(context.Background())
		if err != nil {
			return
		}
		input.Reset()
		if _, err := input.ReadFrom(message); err != nil || member.Send(input.Bytes()) != nil {
			return
		}
	}
}

func (p pump) close(reason error) {
	_ = p.raw.SetDeadline(time.Now().Add(farewell))
	_ = p.conn.Close(closeFrame(reason))
}
