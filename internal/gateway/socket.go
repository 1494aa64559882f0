package gateway

import (
	"bufio"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/internal/meter"
	"github.com/playhall/playhall/protocol"
)

func (g *Gateway) serveSocket(w http.ResponseWriter, r *http.Request) error {
	if !g.admitSocket() {
		return protocol.CodeShuttingDown.Refuse()
	}
	defer g.sockets.Done()
	release, refused := g.Limits.Connect(r.RemoteAddr)
	if refused == nil {
		defer release()
	}
	l := newLink()
	options := g.SocketOptions()
	options.OnPingReceived, options.OnPongReceived = l.pinged, l.ponged
	socket, err := websocket.Accept(&hijacker{ResponseWriter: w}, r, options)
	if err != nil {
		l.cut()
		return nil //nolint:nilerr // Accept has answered the request itself
	}
	defer func() { _ = socket.CloseNow() }()
	l.attach(socket)
	if refused != nil {
		// A page cannot read the status of a refused upgrade.
		g.Observer.Refused(g.refusal(refused).Code)
		l.end(g.refusal(refused))
	}
	g.converse(l, r)
	return nil
}

func (g *Gateway) admitSocket() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closing.Err() != nil {
		return false
	}
	g.sockets.Add(1)
	return true
}

// SocketOptions let in the hall's own pages.
func (g *Gateway) SocketOptions() *websocket.AcceptOptions {
	options := &websocket.AcceptOptions{}
	if g.PublicURL != nil {
		options.OriginPatterns = []string{g.PublicURL.String()}
	}
	return options
}

// TurnAway opens a socket only to close it with a refusal's code, as a page cannot read the status of a refused upgrade.
func (g *Gateway) TurnAway(w http.ResponseWriter, r *http.Request, status websocket.StatusCode, refused error) {
	code, hijack := g.refusal(refused).Code, &hijacker{ResponseWriter: w}
	g.Observer.Refused(code)
	if socket, err := websocket.Accept(hijack, r, g.SocketOptions()); err == nil {
		// These fail only if the client has gone.
		_ = hijack.raw.SetDeadline(time.Now().Add(byeWithin))
		_ = socket.Close(status, code)
	}
}

// hijacker meters the connection under a WebSocket, where empty fragments count too.
type hijacker struct {
	http.ResponseWriter
	raw net.Conn
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.raw = meter.Conn(raw, floodPerSecond*bytesPerRequest, floodBurst*bytesPerRequest)
	return h.raw, buffers, nil
}
