package gateway

import (
	"net"
	"sync/atomic"
)

// maxCorked is about a packet. Past it, joining frames saves nothing.
const maxCorked = 1400

// corked is the connection under a WebSocket, which would write each frame by
// itself. It lets an update and its reply share a system call and a packet.
type corked struct {
	net.Conn
	// more says that another frame follows at once.
	more atomic.Bool
	// held needs no lock, as a WebSocket writes one frame at a time.
	held []byte
}

func cork(conn net.Conn) net.Conn { return &corked{Conn: conn} }

func (c *corked) Write(p []byte) (int, error) {
	if c.more.Load() && len(c.held)+len(p) <= maxCorked {
		c.held = append(c.held, p...)
		return len(p), nil
	}
	all := p
	if c.held != nil {
		c.held = append(c.held, p...)
		all, c.held = c.held, nil
	}
	if _, err := c.Conn.Write(all); err != nil {
		return 0, err
	}
	return len(p), nil
}
