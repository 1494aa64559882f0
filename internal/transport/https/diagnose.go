package https

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/mholt/acmez/v3/acme"
)

// probeWithin ends the wait at a firewall that drops packets in silence.
const probeWithin = 5 * time.Second

// Network is how a site looks at its own domain.
type Network interface {
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
	DialContext(ctx context.Context, network, address string) (net.Conn, error)
}

// Internet is the real Network.
func Internet() Network {
	return struct {
		*net.Resolver
		*net.Dialer
	}{net.DefaultResolver, &net.Dialer{}}
}

// diagnose says why the authority gave no certificate, and what the host can do.
func (s *Site) diagnose(ctx context.Context, err error) string {
	problem, answered := errors.AsType[acme.Problem](err)
	if !answered {
		return fmt.Sprintf("the certificate authority at %s does not answer; check that this machine can reach it", s.Authority)
	}
	switch problem.Type {
	case acme.ProblemTypeDNS:
		return s.noRecord()
	case acme.ProblemTypeConnection, acme.ProblemTypeTLS, acme.ProblemTypeUnauthorized, acme.ProblemTypeMalformed:
		if fault := s.probeDomain(ctx); fault != "" {
			return fault
		}
		return "port 443 answers from this machine, but not from the internet; open it in the firewall, or forward it on the router"
	}
	return "the certificate authority refuses: " + problem.Detail
}

func (s *Site) noRecord() string {
	return fmt.Sprintf("DNS has no address for %s; add an A record with this machine's public address", s.Domain)
}

// probeDomain goes to each of the domain's addresses as a player would. It gives "" if all lead to this site.
func (s *Site) probeDomain(ctx context.Context) string {
	addresses, err := s.Network.LookupNetIP(ctx, "ip", s.Domain)
	if err != nil {
		return s.noRecord()
	}
	for _, ip := range addresses {
		if fault := s.probeAddress(ctx, ip.Unmap()); fault != "" {
			return fmt.Sprintf("DNS points %s at %s, %s", s.Domain, ip.Unmap(), fault)
		}
	}
	return ""
}

func (s *Site) probeAddress(ctx context.Context, ip netip.Addr) string {
	if ip.IsPrivate() || !ip.IsGlobalUnicast() {
		return "which is a private address; put this machine's public address in the record"
	}
	ctx, cancel := context.WithTimeout(ctx, probeWithin)
	defer cancel()
	conn, err := s.Network.DialContext(ctx, "tcp", netip.AddrPortFrom(ip, 443).String())
	if err != nil {
		return "where port 443 is closed; if that is this machine's public address, " +
			"open the port in the firewall or forward it on the router, and if not, correct the record"
	}
	defer conn.Close()
	seen := s.probesSeen.Load()
	// Only the greeting matters, as there may be no certificate yet.
	_ = tls.Client(conn, &tls.Config{ServerName: s.Domain, NextProtos: []string{s.probeProtocol, "http/1.1"}}).HandshakeContext(ctx)
	if s.probesSeen.Load() == seen {
		return "where another server answers on port 443; correct the record, or behind a proxy use --public-url in place of --domain"
	}
	return ""
}

// WarnIfPort80IsClosed looks only if port 443 leads back to the site, as many routers let no machine call its own public address.
func (s *Site) WarnIfPort80IsClosed(ctx context.Context) {
	if s.probeDomain(ctx) != "" {
		return
	}
	probing, cancel := context.WithTimeout(ctx, probeWithin)
	defer cancel()
	if conn, err := s.Network.DialContext(probing, "tcp", net.JoinHostPort(s.Domain, "80")); err == nil {
		_ = conn.Close() // nothing was sent
	} else if ctx.Err() == nil {
		s.Log.Warn("port 80 is closed, so an address typed without https:// may not open; open it in the firewall, or forward it on the router")
	}
}
