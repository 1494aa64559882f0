// Package testnotice stands in for a push service, Telegram and Discord. Each
// refuses what the real one is documented to refuse. None of it opens a socket.
package testnotice

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
)

const pushHost = "push.example.net"

// Network is the three services, and the names that lead to them.
type Network struct {
	mu sync.Mutex
	// addresses are what names resolve to, where that is not a public address.
	addresses map[string]string
	faults    map[string][]Fault
	reached   map[string]int
	refusals  []string

	push     pushService
	telegram telegram
	discord  discord
}

// Fault is what a service does in place of its next answer.
type Fault struct {
	Status int
	Header http.Header
	Body   string
	// Delay comes first. With no Status, the usual answer follows it.
	Delay time.Duration
}

func New() *Network {
	return &Network{
		addresses: map[string]string{}, faults: map[string][]Fault{}, reached: map[string]int{},
		push:     pushService{browsers: map[string]*Browser{}},
		telegram: telegram{chats: map[int64]*Chat{}, arrived: wait.NewSignal(), lastUpdate: 1000},
	}
}

// Resolve has a host's name lead to an IP address.
func (n *Network) Resolve(host, ip string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.addresses[host] = ip
}

// InjectFaults queues faults for the next requests to a URL, less its query.
func (n *Network) InjectFaults(url string, faults ...Fault) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.faults[url] = append(n.faults[url], faults...)
}

// Reached counts the requests to a URL that got past the dialer.
func (n *Network) Reached(url string) int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.reached[url]
}

// Refusals are the services' answers to requests that broke their rules.
func (n *Network) Refusals() []string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.refusals
}

// Transport is a fake dialer in front of the services. Like a real one, it asks Control about the address that a name leads to.
func (n *Network) Transport(dialer *net.Dialer) http.RoundTripper { return transport{n, dialer} }

type transport struct {
	*Network
	dialer *net.Dialer
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	fault, err := t.connect(r)
	if err != nil {
		return nil, err
	}
	select {
	case <-time.After(fault.Delay):
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
	w := httptest.NewRecorder()
	switch {
	case fault.Status != 0:
		for name := range fault.Header {
			w.Header().Set(name, fault.Header[name][0])
		}
		w.WriteHeader(fault.Status)
		_, _ = w.WriteString(fault.Body) // a recorder cannot fail
	case r.URL.Host == "api.telegram.org":
		t.ServeTelegram(w, r)
	case r.URL.Host == "discord.com":
		t.serveDiscord(w, r)
	default:
		t.servePush(w, r)
	}
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	response := w.Result()
	response.Request = r
	return response, nil
}

func (t transport) connect(r *http.Request) (fault Fault, _ error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	ip, network := t.addresses[r.URL.Hostname()], "tcp4"
	if ip == "" {
		ip = "8.8.8.8"
	} else if net.ParseIP(ip).To4() == nil {
		network = "tcp6"
	}
	if t.dialer.Control != nil {
		if err := t.dialer.Control(network, net.JoinHostPort(ip, "443"), nil); err != nil {
			return fault, &net.OpError{Op: "dial", Net: network, Err: err}
		}
	}
	url := r.URL.Scheme + "://" + r.URL.Host + r.URL.Path
	t.reached[url]++
	if queued := t.faults[url]; len(queued) > 0 {
		fault, t.faults[url] = queued[0], queued[1:]
	}
	return fault, nil
}

// refuse answers a request that broke a rule. The caller holds the lock.
func (n *Network) refuse(w http.ResponseWriter, status int, body any) {
	n.refusals = append(n.refusals, fmt.Sprint(status, " ", body))
	answer(w, status, body)
}

func answer(w http.ResponseWriter, status int, body any) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only if the client has gone
}

type object = map[string]any
