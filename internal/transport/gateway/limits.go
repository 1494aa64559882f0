package gateway

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/protocol"
)

const (
	// requestWithin is how long a request may take to arrive, body and all.
	requestWithin = 30 * time.Second
	// answerWithin lets the largest file through at 20 kbit/s.
	answerWithin = 2 * time.Minute
)

// limitConnections has a server drop slow connections, and close those past the limits at once.
func (g *Gateway) limitConnections(server *http.Server) {
	server.ReadTimeout, server.WriteTimeout = requestWithin, answerWithin
	var releases sync.Map
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			remote := conn.RemoteAddr().String()
			peer, _ := netip.ParseAddrPort(remote)
			if release, err := g.Router.Limits.ConnectHTTP(remote, g.Proxies.has(peer.Addr())); err == nil {
				releases.Store(conn, release)
			} else {
				_ = g.Router.Refuse(err) // only to count it, as nothing can be sent yet
				_ = conn.Close()
			}
		case http.StateHijacked, http.StateClosed:
			if release, found := releases.LoadAndDelete(conn); found {
				release.(func())()
			}
		default:
		}
	}
}

// closeIfCrowded keeps idle connections from taking the places of those that have something to ask.
func (g *Gateway) closeIfCrowded(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" && g.Router.Limits.Crowded(r.RemoteAddr) {
		w.Header().Set("Connection", "close")
	}
}

func (g *Gateway) serveFile(w http.ResponseWriter, r *http.Request) {
	if g.Router.Limits.Allow(r.RemoteAddr, limit.Files) != nil {
		g.Router.Observer.Refused(string(protocol.CodeTooFast))
		w.Header().Set("Retry-After", "1")
		// No page has loaded that could translate it.
		http.Error(w, "Too much at once. Wait a moment.\nСлишком часто. Подождите немного.", http.StatusTooManyRequests)
		return
	}
	g.site.ServeHTTP(w, r)
}
