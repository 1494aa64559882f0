// Package testacme runs Pebble, the test authority of Let's Encrypt, and a DNS server
// on loopback. Its fake network reaches nothing else.
package testacme

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Pebble reads these when it starts. By default it adds delays, and fails some requests on purpose.
var configure = sync.OnceValue(func() error {
	return errors.Join(os.Setenv("PEBBLE_VA_NOSLEEP", "1"), os.Setenv("PEBBLE_WFE_NONCEREJECT", "0"), os.Setenv("PEBBLE_AUTHZREUSE", "0"))
})

// Blocked is a domain that the authority will not certify.
const Blocked = "blocked.example.test"

// Authority is a running Pebble.
type Authority struct {
	// URL is its directory, and Roots are trusted both for that and for what it issues.
	URL   string
	Roots *x509.CertPool
	// Stop takes it off the network.
	Stop func()
}

// Start runs an authority until the test ends. For it, port 443 of every domain is
// the given listener. If that is nil, no domain is in DNS.
func Start(t *testing.T, port443 net.Listener, lifetime time.Duration) Authority {
	t.Helper()
	quiet, store, port := log.New(io.Discard, "", 0), db.NewMemoryStore(), 0
	if err := errors.Join(configure(), store.AddBlockedDomain(Blocked)); err != nil {
		t.Fatal(err)
	}
	if port443 != nil {
		port = port443.Addr().(*net.TCPAddr).Port
	}
	issuer := ca.New(quiet, store, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(lifetime.Seconds())}})
	validator := va.New(quiet, port, port, false, startDNS(t, port443 != nil), store)
	front := wfe.New(quiet, store, validator, issuer, []string{"pebble.test"}, false, false, 0, 0)
	server := httptest.NewTLSServer(front.Handler())
	t.Cleanup(server.Close)
	roots := x509.NewCertPool()
	roots.AddCert(server.Certificate())
	roots.AddCert(issuer.GetRootCert(0).Cert)
	return Authority{URL: server.URL + wfe.DirectoryPath, Roots: roots, Stop: server.Close}
}

func startDNS(t *testing.T, known bool) (address string) {
	listener := Listen(t)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, query *dns.Msg) {
		answer := new(dns.Msg).SetReply(query)
		if question := query.Question[0]; known && question.Qtype == dns.TypeA {
			answer.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: question.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(answer) // Pebble reports a lost answer
	})}
	go func() { _ = server.ActivateAndServe() }() // it ends with its listener
	return listener.Addr().String()
}

// Listen takes a port on loopback until the test ends.
func Listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// Browser trusts the authority, and follows no redirect.
func (a Authority) Browser(network Network) *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			DialContext: network.DialContext, TLSClientConfig: &tls.Config{RootCAs: a.Roots}, DisableKeepAlives: true, ForceAttemptHTTP2: true,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// Network is a fake resolver and dialer.
type Network struct {
	// Addresses are those of every domain.
	Addresses []string
	// Open has the listener behind each address and port. All others are closed.
	Open map[string]net.Listener
}

func (n Network) LookupNetIP(_ context.Context, _, host string) (addresses []netip.Addr, err error) {
	if len(n.Addresses) == 0 {
		return nil, &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
	}
	for _, address := range n.Addresses {
		addresses = append(addresses, netip.MustParseAddr(address))
	}
	return addresses, nil
}

func (n Network) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	if host, port, _ := net.SplitHostPort(address); net.ParseIP(host) == nil && len(n.Addresses) > 0 {
		address = net.JoinHostPort(n.Addresses[0], port)
	}
	listener := n.Open[address]
	if listener == nil {
		return nil, errors.New("connection refused")
	}
	return new(net.Dialer).DialContext(ctx, network, listener.Addr().String())
}
