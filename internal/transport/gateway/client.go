package gateway

import (
	"context"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

const (
	// requestsPerSecond is twice what the fastest game sends.
	requestsPerSecond = 120
	// requestBurst takes the moves that a racer made during a stall of ten seconds.
	requestBurst = 600
	// bytesPerRequest makes a long frame count as several requests.
	bytesPerRequest = 1024
	helloWithin     = 10 * time.Second
)

// client is one browser tab or program: its socket, and who it has said hello as. It is a presence.Socket.
type client struct {
	*conn
	router  *router.Router
	address string
	// upgrade is let go once the hello has been answered.
	upgrade *http.Request
	limiter *rate.Limiter
	// helloTimer ends a socket that says no hello. The time that a busy hall takes to answer one does not count.
	helloTimer *time.Timer
	deltas     bool

	mu     sync.Mutex
	player protocol.Player
}

func (g *Gateway) serveClient(socket *conn, upgrade *http.Request) error {
	c := &client{
		conn: socket, router: g.Router, address: upgrade.RemoteAddr, upgrade: upgrade,
		limiter: rate.NewLimiter(requestsPerSecond, requestBurst),
	}
	defer context.AfterFunc(g.closing, func() { c.End(protocol.CodeShuttingDown.Refuse()) })()
	c.helloTimer = time.AfterFunc(helloWithin, func() { c.End(protocol.CodeHelloFirst.Refuse()) })
	defer c.helloTimer.Stop()
	defer g.Presence.Leave(c)
	return guard.Run(func() error { return c.run(c.receive) })
}

func (c *client) receive(frame []byte) {
	request, err := c.router.Decode(frame)
	if !c.limiter.AllowN(time.Now(), weight(frame)) {
		err = protocol.CodeTooFast.Refuse()
	}
	switch {
	case err != nil:
		c.reply(protocol.Reply{ID: request.ID, Refusal: c.router.Refuse(err)})
	case c.Player().ID == "":
		c.helloTimer.Stop()
		c.router.Dispatch(c, request, c.replyToFirst)
	default:
		c.router.Dispatch(c, request, c.reply)
	}
}

func (c *client) reply(reply protocol.Reply) { c.sendMessage(protocol.Message{Reply: &reply}) }

// replyToFirst closes a socket that did not begin with a good hello.
func (c *client) replyToFirst(reply protocol.Reply) {
	if c.reply(reply); reply.Refusal != nil {
		c.End(reply.Refusal)
	}
}

func (c *client) RemoteAddr() string { return c.address }

func (c *client) Deltas() bool { return c.deltas }

func (c *client) Player() protocol.Player {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.player
}

func (c *client) SetPlayer(player protocol.Player) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.player = player
}
