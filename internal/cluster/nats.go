package cluster

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/playhall/playhall/internal/transport/bus"
)

const (
	// maxUnsent is how many messages may wait for a slow NATS. More are lost.
	maxUnsent = 1 << 14
	// natsTimeout bounds each wait for NATS.
	natsTimeout = 2 * time.Second
)

// natsURL allows an @ only at the end of the user's part, so that no piece of a
// password is taken for a host, which errors show.
var natsURL = regexp.MustCompile(`^(nats|tls|wss?)://([^@/?#]*@)?[^@/?#]+/?$`)

var errBadNATSURL = errors.New("the NATS URL must be like nats://user:password@host:4222, " +
	"with any of @ / ? # % , in the password percent-encoded; commas separate several")

// natsBus is a bus.Bus. This node's subscribers are called directly, and so miss nothing.
type natsBus struct {
	conn   *natsConn
	prefix string
	local  bus.Local
	// outbox keeps publishers, rooms among them, from ever waiting on the network.
	outbox  chan *nats.Msg
	stop    chan struct{}
	sending sync.WaitGroup
}

func dialNATS(urls, prefix string, log *slog.Logger) (*natsBus, error) {
	for one := range strings.SplitSeq(urls, ",") {
		if _, err := url.Parse(strings.TrimSpace(one)); err != nil || !natsURL.MatchString(strings.TrimSpace(one)) {
			return nil, errBadNATSURL
		}
	}
	conn := newNATSConn(urls, log)
	if err := conn.connect(); err != nil {
		return nil, err
	}
	b := &natsBus{conn: conn, prefix: prefix, outbox: make(chan *nats.Msg, maxUnsent), stop: make(chan struct{})}
	b.sending.Go(b.drain)
	return b, nil
}

func (b *natsBus) Publish(topic string, data []byte) {
	b.send("news."+topic, data)
	b.local.Publish(topic, data)
}

func (b *natsBus) Subscribe(topic string, receive func([]byte)) (cancel func()) {
	cancelLocal := b.local.Subscribe(topic, receive)
	cancelRemote := b.listen("news."+topic, receive)
	return func() {
		cancelLocal()
		cancelRemote()
	}
}

func (b *natsBus) listen(subject string, receive func([]byte)) (cancel func()) {
	return b.conn.subscribe(b.prefix+subject, func(m *nats.Msg) { receive(m.Data) })
}

func (b *natsBus) send(subject string, data []byte) {
	select {
	case b.outbox <- &nats.Msg{Subject: b.prefix + subject, Data: data}:
	default:
	}
}

func (b *natsBus) drain() {
	for {
		select {
		case message := <-b.outbox:
			_ = b.conn.current().PublishMsg(message) // a loss like any other
		case <-b.stop:
			if len(b.outbox) == 0 {
				return
			}
		}
	}
}

// check makes a round trip, after which the server also knows of every subscription.
// First it replaces a connection that the client has given up. Only one goroutine calls it.
func (b *natsBus) check(ctx context.Context) error {
	if b.conn.current().IsClosed() {
		if err := b.conn.connect(); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, natsTimeout)
	defer cancel()
	if err := b.conn.current().FlushWithContext(ctx); err != nil {
		return fmt.Errorf("NATS does not answer: %w", err)
	}
	return nil
}

// close sends what is waiting first.
func (b *natsBus) close() {
	close(b.stop)
	b.sending.Wait()
	b.conn.current().Close()
}
