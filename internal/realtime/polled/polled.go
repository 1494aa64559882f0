// Package polled is the server's end of a WebSocket (RFC 6455) for an owner that
// wakes on a tick anyway. It needs no goroutine and never waits: what has arrived
// stays with the kernel until the owner asks, and what cannot leave yet stays here.
//
// That halves Arena's CPU: 7 µs a player-tick against 14, by bench's work "arena" with
// and without the call of Take. The handshake is done elsewhere, and must agree on no extension.
package polled

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gobwas/ws"
	"golang.org/x/time/rate"
)

// MaxMessage is the size in bytes of the longest message that a client may send.
const MaxMessage = 256

// maxReason is what a close frame holds besides its status.
const maxReason = ws.MaxControlFramePayloadSize - 2

// What a client can do wrong. One that has closed or gone gives io.EOF.
var (
	ErrMalformed = errors.New("bad-frame")
	ErrBadText   = errors.New("bad-text")
	ErrTooLong   = errors.New("too-long")
	ErrTooFast   = errors.New("too-fast")
)

// CheckMessage refuses a whole message that is too long, or is text but not UTF-8.
func CheckMessage(message []byte, text bool) error {
	switch {
	case len(message) > MaxMessage:
		return ErrTooLong
	case text && !utf8.Valid(message):
		return ErrBadText
	}
	return nil
}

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
	buffer [ws.MaxHeaderSize + MaxMessage]byte
	unread []byte
	framer framer
	state  ws.State
	// fragments is the message so far, and text is its kind.
	fragments []byte
	text      bool
	unsent    bytes.Buffer
	// echo answers the client's close frame, if it has sent one.
	echo []byte
}

func newConn(s socket, allowance *rate.Limiter) *Conn {
	return &Conn{socket: s, allowance: allowance, state: ws.StateServerSide}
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
		f, size, err := c.framer.cut(c.unread, c.state)
		if size == 0 {
			return err
		}
		c.unread = c.unread[size:]
		if err := c.takeFrame(f, take); err != nil {
			return err
		}
	}
}

func (c *Conn) takeFrame(f ws.Frame, take func([]byte) error) (err error) {
	switch op := f.Header.OpCode; {
	case op.IsData():
		return c.takeData(f, take)
	case op == ws.OpPing:
		c.framer.put(&c.unsent, ws.NewPongFrame(f.Payload))
	case op == ws.OpClose:
		if c.echo, err = answerClose(f.Payload); err == nil {
			err = io.EOF
		}
	}
	return err
}

func (c *Conn) takeData(f ws.Frame, take func([]byte) error) error {
	if !c.state.Fragmented() {
		c.fragments, c.text = c.fragments[:0], f.Header.OpCode == ws.OpText
	}
	c.fragments = append(c.fragments, f.Payload...)
	// A fragment may end within a character.
	if err := CheckMessage(c.fragments, c.text && f.Header.Fin); err != nil {
		return err
	}
	if !f.Header.Fin {
		c.state = c.state.Set(ws.StateFragmented)
		return nil
	}
	c.state = c.state.Clear(ws.StateFragmented)
	return take(c.fragments)
}

// Send writes a binary message, and keeps what the kernel does not take. The
// owner bounds that by sending only once Flush has reported done.
func (c *Conn) Send(message []byte) error {
	c.framer.put(&c.unsent, ws.NewBinaryFrame(message))
	_, err := c.Flush()
	return err
}

// Flush writes what it can of what is unsent.
func (c *Conn) Flush() (done bool, err error) {
	if c.unsent.Len() > 0 {
		var n int
		n, err = c.socket.write(c.unsent.Bytes())
		c.unsent.Next(n)
	}
	return c.unsent.Len() == 0, err
}

// Close tells the client why, and releases the socket. Unlike the other methods
// it waits for the client, up to a limit.
func (c *Conn) Close(status int, reason string, limit time.Duration) {
	payload := c.echo
	if payload == nil {
		payload = ws.NewCloseFrameBody(ws.StatusCode(status), strings.ToValidUTF8(reason[:min(len(reason), maxReason)], ""))
	}
	c.framer.put(&c.unsent, ws.NewCloseFrame(payload))
	c.socket.finish(c.unsent.Bytes(), limit)
}
