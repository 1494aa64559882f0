package gateway

import (
	"context"
	"errors"
	"io"
	"net"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/transport/meter"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// maxQueuedBytes is how far a client may fall behind. Past it, a fresh start serves it better.
	maxQueuedBytes = 4 << 20
	// pingEvery is also how long the answer may take. It keeps proxies from closing a quiet socket.
	pingEvery = 20 * time.Second
	// byeWithin is how long a socket that is being closed has to take its last frames.
	byeWithin = time.Second
	// A socket that sends more than this, refused requests, pings and pongs included, is closed.
	floodPerSecond = 2 * requestsPerSecond
	floodBurst     = requestBurst + 1000
)

// conn is a WebSocket with a bounded queue of frames to send. It is a wire.Peer.
type conn struct {
	// socket reads, pings and closes. Messages are written to raw, several at a time.
	socket *websocket.Conn
	raw    net.Conn
	// ctx ends when the socket is of no more use, and ending it closes the socket.
	ctx    context.Context
	cancel context.CancelFunc
	// flood counts frames, and a long one as several.
	flood *rate.Limiter

	mu     sync.Mutex
	queue  [][]byte
	queued int
	ending bool
	// writing is set while a goroutine empties the queue. A quiet socket has none, and so costs less.
	writing bool
	writer  sync.WaitGroup
	pinger  *time.Timer
}

// newConn gives a conn that must be attached or cancelled.
func newConn() *conn {
	ctx, cancel := context.WithCancel(context.Background())
	return &conn{ctx: ctx, cancel: cancel, flood: rate.NewLimiter(floodPerSecond, floodBurst)}
}

func (c *conn) attach(socket *websocket.Conn, raw net.Conn) {
	// read keeps the limit itself, so that it can say what was wrong.
	socket.SetReadLimit(-1)
	c.socket, c.raw = socket, raw
	// Given the context, the socket would set this up again for every frame.
	context.AfterFunc(c.ctx, func() { _ = raw.Close() })
}

// run hands each frame to receive, and returns when the socket has closed. Its only error is a panic in receive.
func (c *conn) run(receive func(frame []byte)) error {
	defer c.stop()
	c.pingLater()
	for {
		frame, err := c.read()
		if errors.Is(err, meter.ErrTooFast) {
			c.End(protocol.CodeTooFast.Refuse())
			<-c.ctx.Done()
		}
		if err != nil {
			return nil // a socket that closes is no fault
		}
		if !c.allowFrame(frame) {
			continue
		}
		if err := guard.RunApart(func() error { receive(frame); return nil }); err != nil {
			return err
		}
	}
}

func (c *conn) stop() {
	c.cancel()
	c.mu.Lock()
	c.ending = true
	c.pinger.Stop()
	c.mu.Unlock()
	c.writer.Wait()
}

// weight is how many requests a frame counts as.
func weight(frame []byte) int { return 1 + len(frame)/bytesPerRequest }

// allowFrame counts a frame of any kind against the flood limit, and says whether to answer it.
func (c *conn) allowFrame(frame []byte) bool {
	if !c.flood.AllowN(time.Now(), weight(frame)) {
		c.End(protocol.CodeTooFast.Refuse())
	}
	return !c.ended()
}

func (c *conn) pinged(_ context.Context, payload []byte) bool { return c.allowFrame(payload) }

func (c *conn) ponged(_ context.Context, payload []byte) { c.allowFrame(payload) }

func (c *conn) read() ([]byte, error) {
	_, reader, err := c.socket.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	frame, err := io.ReadAll(io.LimitReader(reader, protocol.MaxRequestBytes+1))
	if len(frame) > protocol.MaxRequestBytes {
		c.End(protocol.CodeTooLarge.Refuse("max", strconv.Itoa(protocol.MaxRequestBytes)))
		// A client that is still sending would miss the reason. This lasts byeWithin at most.
		_, err = io.Copy(io.Discard, reader)
	}
	return frame, err
}

func (c *conn) Context() context.Context { return c.ctx }

func (c *conn) Send(frame []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ending:
	case c.queued > maxQueuedBytes:
		c.queue = nil
		c.sayBye(protocol.CodeTooSlow.Refuse())
	default:
		c.push(frame)
	}
}

func (c *conn) sendMessage(message protocol.Message) { c.Send(wire.Encode(message)) }

// End sends what is queued and then the reason, and closes the socket.
func (c *conn) End(reason *protocol.Refusal) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.ending {
		c.sayBye(reason)
	}
}

func (c *conn) ended() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.ending
}

func (c *conn) sayBye(reason *protocol.Refusal) {
	c.push(wire.Encode(protocol.Message{Bye: reason}))
	c.ending = true
	time.AfterFunc(byeWithin, c.cancel)
}

func (c *conn) push(frame []byte) {
	c.queue, c.queued = append(c.queue, frame), c.queued+len(frame)
	if !c.writing {
		c.writing = true
		c.writer.Go(c.write)
	}
}

// write needs no timeout: a socket that takes nothing fails its ping.
func (c *conn) write() {
	for {
		c.mu.Lock()
		frames, last := c.queue, c.ending
		c.queue, c.queued, c.writing = nil, 0, len(frames) > 0
		c.mu.Unlock()
		if len(frames) == 0 {
			return
		}
		if writeFrames(c.raw, frames) != nil {
			c.cancel()
			return
		}
		if last {
			_ = c.socket.Close(websocket.StatusNormalClosure, "")
			c.cancel()
			return
		}
	}
}

func (c *conn) pingLater() {
	c.mu.Lock()
	defer c.mu.Unlock()
	// The first timer is always made, as stop needs one.
	if c.ctx.Err() == nil || c.pinger == nil {
		c.pinger = time.AfterFunc(pingEvery, c.ping)
	}
}

func (c *conn) ping() {
	ctx, cancel := context.WithTimeout(c.ctx, pingEvery)
	defer cancel()
	if c.socket.Ping(ctx) == nil {
		c.pingLater()
	} else {
		c.cancel()
	}
}
