// Package polled is the server's end of a WebSocket (RFC 6455) for an owner that
// wakes on a tick anyway. It needs no goroutine and never waits: what has arrived
// stays with the kernel until the owner asks, and what cannot leave yet stays here.
//
// The handshake is done elsewhere, and must agree on no extension.
package polled

import (
	"bytes"
	"errors"
	"io"
	"time"

	"golang.org/x/time/rate"
)

// MaxMessage is the size in bytes of the longest message that a client may send.
const MaxMessage = 256

// What a client can do wrong. One that has closed or gone gives io.EOF.
var (
	ErrMalformed = errors.New("a message is malformed or too long")
	ErrTooFast   = errors.New("the client sends too much")
)

// socket is a connection whose read and write do what they can at once, which may be nothing.
type socket interface {
	read([]byte) (int, error)
	write([]byte) (int, error)
	// finish sends the last bytes and closes, taking no longer than it may.
	finish(last []byte, limit time.Duration)
}

// Conn is used by one goroutine at a time.
type Conn struct {
	socket socket
	// allowance is in bytes, so that pings and empty fragments count too.
	allowance *rate.Limiter
	// quiet is set by a Poller that has just found nothing to read.
	quiet bool
	// buffer has room for the longest frame, and unread is the part of it yet to be taken.
	buffer [maxHeader + MaxMessage]byte
	unread []byte
	// fragments is the message so far, while fragmented is set.
	fragments  []byte
	fragmented bool
	unsent     []byte
	// echo is the status with which the client has closed, if it has.
	echo []byte
}

func newConn(s socket, allowance *rate.Limiter) *Conn {
	return &Conn{socket: s, allowance: allowance}
}

// Receive passes take each message that has arrived, which is valid until take
// returns. After an error, its own or take's, the connection is fit only to Close.
func (c *Conn) Receive(take func(message []byte) error) error {
	if c.quiet {
		c.quiet = false
		return nil
	}
	for {
		held := copy(c.buffer[:], c.unread)
		n, err := c.socket.read(c.buffer[held:])
		c.unread = c.buffer[:held+n]
		if n == 0 {
			return err
		}
		if !c.allowance.AllowN(time.Now(), n) {
			return ErrTooFast
		}
		if err := c.takeFrames(take); err != nil || held+n < len(c.buffer) {
			return err
		}
	}
}

// takeFrames moves past a frame before it calls take, so that a panic there loses no other.
func (c *Conn) takeFrames(take func([]byte) error) error {
	for {
		f, size, err := cutFrame(c.unread)
		if size == 0 {
			return err
		}
		c.unread = c.unread[size:]
		if err := c.takeFrame(f, take); err != nil {
			return err
		}
	}
}

func (c *Conn) takeFrame(f frame, take func([]byte) error) error {
	switch f.opcode {
	case opText, opBinary, opContinuation:
		if c.fragmented != (f.opcode == opContinuation) || len(c.fragments)+len(f.payload) > MaxMessage {
			return ErrMalformed
		}
		c.fragments, c.fragmented = append(c.fragments, f.payload...), !f.final
		if c.fragmented {
			return nil
		}
		message := c.fragments
		c.fragments = message[:0]
		return take(message)
	case opPing:
		c.unsent = appendFrame(c.unsent, opPong, f.payload)
		return nil
	case opPong:
		return nil
	case opClose:
		if len(f.payload) >= statusBytes {
			c.echo = bytes.Clone(f.payload[:statusBytes])
		}
		return io.EOF
	}
	return ErrMalformed
}

// Send writes a binary message, and keeps what the kernel does not take. The
// owner bounds that by sending only once Flush has reported done.
func (c *Conn) Send(message []byte) error {
	c.unsent = appendFrame(c.unsent, opBinary, message)
	_, err := c.Flush()
	return err
}

// Flush writes what it can of what is unsent.
func (c *Conn) Flush() (done bool, err error) {
	if len(c.unsent) > 0 {
		var n int
		n, err = c.socket.write(c.unsent)
		c.unsent = append(c.unsent[:0], c.unsent[n:]...)
	}
	return len(c.unsent) == 0, err
}

// Close tells the client why, and releases the socket. Unlike the other methods
// it waits for the client, up to a limit.
func (c *Conn) Close(status int, reason string, limit time.Duration) {
	payload := c.echo
	if payload == nil {
		payload = closePayload(status, reason)
	}
	c.socket.finish(appendFrame(c.unsent, opClose, payload), limit)
}
