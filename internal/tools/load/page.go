package load

import (
	"context"
	cryptorand "crypto/rand"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

// These are the web client's, and a test compares them with web/src/net/socket.ts.
const (
	openWithin   = 10 * time.Second
	quietFor     = 10 * time.Second
	answerWithin = 5 * time.Second
	firstRetry   = 250 * time.Millisecond
	longestRetry = 5 * time.Second
)

var (
	errTimeUp = errors.New("the time is up")
	errSilent = errors.New("the hall does not answer")
)

// page is a guest's tab. It asks, pings and reconnects as the web client does.
// One goroutine uses it at a time.
type page struct {
	run      *Run
	http     *http.Client
	client   *client.Client
	token    string
	failures int
	heard    time.Time

	inLobby bool
	room    string
	// latest is the room's last update, and listed the last room that the lobby showed.
	latest *protocol.Update
	listed *protocol.Listing
	// called is the last room that a tournament called the player to.
	called string
}

// openPage gives a page that must be closed.
func openPage(ctx context.Context, run *Run, httpClient *http.Client) (*page, error) {
	c, err := client.Dial(ctx, run.Server, client.Options{HTTPClient: httpClient})
	if err != nil {
		return nil, err
	}
	return &page{run: run, http: httpClient, client: c, token: c.Token(), heard: time.Now()}, nil
}

func (p *page) close() { p.client.Close() }

// show goes to a room's page, or without a room to the lobby.
func (p *page) show(ctx context.Context, room string) error {
	var requests []protocol.Request
	switch {
	case p.inLobby:
		requests = []protocol.Request{{UnwatchLobby: &protocol.Empty{}}, {UnwatchChat: &protocol.InChat{}}}
	case p.room != "":
		requests = []protocol.Request{{Unwatch: &protocol.InRoom{Room: p.room}}, {UnwatchChat: &protocol.InChat{Room: p.room}}}
	}
	p.inLobby, p.room, p.latest = room == "", room, nil
	for _, request := range append(requests, p.watches()...) {
		if _, err := p.do(ctx, request); err != nil {
			return err
		}
	}
	return nil
}

func (p *page) watches() []protocol.Request {
	switch {
	case p.inLobby:
		return []protocol.Request{{WatchLobby: &protocol.Empty{}}, {MyRooms: &protocol.Empty{}}, {WatchChat: &protocol.InChat{}}}
	case p.room != "":
		return []protocol.Request{{Watch: &protocol.InRoom{Room: p.room}}, {WatchChat: &protocol.InChat{Room: p.room}}}
	}
	return nil
}

// do sends a request, over as many links as it takes to get the reply.
func (p *page) do(ctx context.Context, request protocol.Request) (protocol.Reply, error) {
	request.ID = cryptorand.Text()
	for {
		reply, err := p.ask(ctx, request, quietFor+answerWithin)
		if reply.ID != "" && !errors.Is(err, protocol.CodeShuttingDown.Refuse()) {
			return reply, err
		}
		if err := p.reconnect(ctx, err); err != nil {
			return reply, err
		}
	}
}

func (p *page) ask(ctx context.Context, request protocol.Request, within time.Duration) (protocol.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	reply, err := p.client.Do(ctx, request)
	if reply.ID != "" {
		p.run.Received()
		p.heard = time.Now()
	} else if errors.Is(err, context.DeadlineExceeded) {
		err = errSilent
	}
	return reply, err
}

// receive takes in one message, or pings a quiet hall. It gives errTimeUp if nothing has come by then.
func (p *page) receive(ctx context.Context, until time.Time) error {
	waiting, cancel := context.WithTimeout(ctx, min(time.Until(until), time.Until(p.heard.Add(quietFor))))
	defer cancel()
	message, err := p.client.Next(waiting)
	switch {
	case err == nil:
		p.take(message)
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case !errors.Is(err, context.DeadlineExceeded):
		return p.reconnect(ctx, err)
	case time.Until(until) <= 0:
		return errTimeUp
	}
	if _, err := p.ask(ctx, protocol.Request{Ping: &protocol.Empty{}}, answerWithin); err != nil {
		return p.reconnect(ctx, err)
	}
	p.failures = 0
	return nil
}

func (p *page) take(message protocol.Message) {
	p.run.Received()
	p.heard = time.Now()
	if message.Update != nil && message.Update.Room == p.room {
		p.latest = message.Update
	}
	if message.Table != nil {
		p.called = message.Table.Room
	}
	if message.Lobby != nil && len(message.Lobby.Rooms) > 0 {
		p.listed = new(message.Lobby.Rooms[rand.N(len(message.Lobby.Rooms))])
	}
}

// idle takes in what comes for a time.
func (p *page) idle(ctx context.Context, length time.Duration) (err error) {
	for until := time.Now().Add(length); err == nil; {
		err = p.receive(ctx, until)
	}
	if errors.Is(err, errTimeUp) {
		return nil
	}
	return err
}

func (p *page) reconnect(ctx context.Context, cause error) error {
	p.close()
	return p.run.Rejoin(ctx, cause, p.backOff, func() error { return p.resume(ctx) })
}

func (p *page) backOff() time.Duration {
	delay := min(longestRetry, firstRetry<<min(p.failures, 8))
	p.failures++
	return delay/2 + rand.N(delay/2)
}

// resume has succeeded only once the page would show the true position again.
func (p *page) resume(ctx context.Context) error {
	opening, cancel := context.WithTimeout(ctx, openWithin)
	defer cancel()
	if err := p.caller().Call(opening, protocol.SessionPath, protocol.SessionRequest{}, nil); err != nil {
		return err
	}
	c, err := client.Dial(opening, p.run.Server, client.Options{Token: p.token, HTTPClient: p.http})
	if err != nil {
		return err
	}
	p.client, p.latest, p.heard = c, nil, time.Now()
	for _, request := range p.watches() {
		if _, err := p.ask(ctx, request, quietFor+answerWithin); err != nil {
			p.close()
			return err
		}
	}
	return nil
}
