//go:build linux

package faults

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"
)

// link is a toxiproxy in front of a server.
type link struct {
	proxy *toxiproxy.Proxy
	// url is the server's, by way of the link.
	url string
}

func newLink(to string) (*link, error) {
	server, err := url.Parse(to)
	if err != nil {
		return nil, err
	}
	proxy := toxiproxy.NewProxy(toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop()), server.Host, "127.0.0.1:0", server.Host)
	if err := proxy.Start(); err != nil {
		return nil, err
	}
	server.Host = proxy.Listen
	return &link{proxy, server.String()}, nil
}

func (l *link) close() { l.proxy.Stop() }

// toxic is what toxiproxy does to a link. Downstream is away from the server.
type toxic struct {
	kind, attributes string
	streams          []string
}

var (
	bothWays = []string{"upstream", "downstream"}
	// reset closes every connection, new ones too.
	reset = toxic{"timeout", `{"timeout": 1}`, bothWays}
	// blackhole drops all that is sent, and closes the connections only when it ends.
	blackhole = toxic{"timeout", `{"timeout": 0}`, bothWays}
	// lostReplies loses only the answers, so the sender cannot know what was done.
	lostReplies = toxic{"timeout", `{"timeout": 0}`, []string{"downstream"}}
)

func delay(each time.Duration) toxic {
	return toxic{"latency", fmt.Sprintf(`{"latency": %d, "jitter": %d}`, each.Milliseconds(), each.Milliseconds()/2), bothWays}
}

// apply adds a toxic to the link for a time.
func (l *link) apply(t toxic, length time.Duration) error {
	defer l.proxy.Toxics.ResetToxics(context.Background())
	for _, stream := range t.streams {
		text := fmt.Sprintf(`{"type": %q, "stream": %q, "attributes": %s}`, t.kind, stream, t.attributes)
		if _, err := l.proxy.Toxics.AddToxicJson(strings.NewReader(text)); err != nil {
			return err
		}
	}
	time.Sleep(length)
	return nil
}
