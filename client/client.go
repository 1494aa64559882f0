// Package client talks to a hall from Go, for bots, tools and tests.
//
// A Client is one socket. It does not connect again by itself: dial anew with
// the same token, watch, and repeat the requests that got no reply.
//
// It asks the hall for deltas and applies them itself, so every update has its
// whole View and Legal. An object's members may come in any order.
package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/protocol"
)

const (
	maxMessageBytes = 16 << 20
	// maxUnread is how many messages may wait for Next before the client gives up.
	maxUnread = 1 << 16
)

// Options are optional.
type Options struct {
	// Token resumes a session. Without it, Dial makes a new guest.
	Token string
	// Name is for a new guest.
	Name string
	// HTTPClient defaults to http.DefaultClient.
	HTTPClient *http.Client
}

// Client is a connection to a hall. Its methods may be called from many goroutines.
type Client struct {
	socket  *websocket.Conn
	token   string
	welcome protocol.Welcome
	prefix  string
	// arrived has a value while there may be unread messages.
	arrived wait.Signal
	// closed is closed after err is set.
	closed chan struct{}
	err    error

	mu      sync.Mutex
	sent    int
	unread  []protocol.Message
	waiting map[string]chan protocol.Reply
	views   views
}

// Dial connects to the hall at an address such as "http://127.0.0.1:8080".
func Dial(ctx context.Context, server string, options Options) (*Client, error) {
	server = strings.TrimSuffix(server, "/")
	if options.Token == "" {
		session, err := NewGuest(ctx, server, options)
		if err != nil {
			return nil, err
		}
		options.Token = session.Token
	}
	//nolint:bodyclose // the library closes it
	socket, response, err := websocket.Dial(ctx, server+protocol.SocketPath, &websocket.DialOptions{HTTPClient: options.HTTPClient})
	if refusal := refusalIn(response); refusal != nil {
		return nil, refusal
	}
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxMessageBytes)
	c := &Client{
		socket: socket, token: options.Token, prefix: rand.Text()[:12] + "-",
		arrived: wait.NewSignal(), closed: make(chan struct{}), waiting: map[string]chan protocol.Reply{},
		views: newViews(),
	}
	go func() {
		defer close(c.closed)
		c.err = c.read()
		_ = socket.CloseNow()
	}()
	hello := &protocol.Hello{Version: protocol.Version, Token: c.token, Deltas: true}
	if _, err := c.Do(ctx, protocol.Request{Hello: hello}); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Token is the session, for Options.Token. Keep it secret.
func (c *Client) Token() string { return c.token }

// Welcome is what the hall said of itself and of the player on connecting.
func (c *Client) Welcome() protocol.Welcome {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.welcome
}

// Close closes the socket.
func (c *Client) Close() {
	_ = c.socket.CloseNow()
	<-c.closed
}

// Do sends a request and waits for its reply. A request without an id is given
// one. A refusal, or the hall's reason for closing the socket, is returned as a
// *protocol.Refusal.
func (c *Client) Do(ctx context.Context, request protocol.Request) (protocol.Reply, error) {
	replies := make(chan protocol.Reply, 1)
	c.prepare(&request)
	c.mu.Lock()
	c.waiting[request.ID] = replies
	c.mu.Unlock()
	defer func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.waiting, request.ID)
	}()
	if _, err := c.Send(ctx, request); err != nil {
		return protocol.Reply{}, err
	}
	var reply protocol.Reply
	select {
	case reply = <-replies:
	case <-ctx.Done():
		return reply, ctx.Err()
	case <-c.closed:
		if len(replies) == 0 {
			return reply, c.err
		}
		reply = <-replies
	}
	if reply.Refusal != nil {
		return reply, reply.Refusal
	}
	return reply, nil
}

// Send sends a request and returns its id without waiting. Its reply comes from Next.
// If ctx ends while the request is half sent, the socket closes.
func (c *Client) Send(ctx context.Context, request protocol.Request) (id string, err error) {
	// Given a context that has already ended, the socket might close too.
	if err := ctx.Err(); err != nil {
		return "", err
	}
	c.prepare(&request)
	frame, err := json.Marshal(request)
	if err != nil {
		return "", err
	}
	if err := c.socket.Write(ctx, websocket.MessageText, frame); err != nil {
		return request.ID, c.explain(ctx, err)
	}
	return request.ID, nil
}

// explain prefers the hall's own reason to a failed write. The socket has ended, so reading soon does too.
func (c *Client) explain(ctx context.Context, err error) error {
	select {
	case <-c.closed:
		if bye, ok := errors.AsType[*protocol.Refusal](c.err); ok {
			return bye
		}
	case <-ctx.Done():
	}
	return err
}

func (c *Client) prepare(request *protocol.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if request.ID == "" {
		c.sent++
		request.ID = c.prefix + strconv.Itoa(c.sent)
	}
	c.views.sending(request)
}

// Next gives the hall's messages in order, but for the welcome and the replies
// that Do took. Those that have arrived come first, even if ctx has ended or the
// socket has closed. If the hall said why it closed it, the error is that refusal.
func (c *Client) Next(ctx context.Context) (protocol.Message, error) {
	var err error
	for {
		if message, ok := c.pop(); ok {
			return message, nil
		}
		if err != nil {
			return protocol.Message{}, err
		}
		select {
		case <-c.arrived:
		case <-c.closed:
			err = c.err
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
}

func (c *Client) pop() (message protocol.Message, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.unread) == 0 {
		return message, false
	}
	message, c.unread = c.unread[0], c.unread[1:]
	c.arrived.Notify()
	return message, true
}

func (c *Client) read() error {
	for {
		_, frame, err := c.socket.Read(context.Background())
		if err != nil {
			return err
		}
		var message protocol.Message
		if err := json.Unmarshal(frame, &message); err != nil {
			return fmt.Errorf("reading the hall's message: %w", err)
		}
		if err := c.route(message); err != nil {
			return err
		}
	}
}

func (c *Client) route(message protocol.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.views.receive(message); err != nil {
		return err
	}
	switch {
	case message.Bye != nil:
		return message.Bye
	case message.Welcome != nil:
		c.welcome = *message.Welcome
	case message.Reply != nil && c.waiting[message.Reply.ID] != nil:
		c.waiting[message.Reply.ID] <- *message.Reply
		delete(c.waiting, message.Reply.ID)
	case len(c.unread) >= maxUnread:
		return errors.New("too many messages were left unread: call Next")
	default:
		c.unread = append(c.unread, message)
		c.arrived.Notify()
	}
	return nil
}
