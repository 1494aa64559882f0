package meter

import (
	"bufio"
	"net"
	"net/http"

	"github.com/playhall/playhall/internal/direct"
)

// Hijacker is the response to give to a WebSocket's upgrade. It meters the
// connection, and trades the HTTP server's 8 KB of buffers for ones that fit the traffic.
type Hijacker struct {
	http.ResponseWriter
	Traffic
	// Wrap, if set, puts a layer between the meter and the WebSocket.
	Wrap func(net.Conn) net.Conn

	// Conn is what the WebSocket was given. Bare is the connection under the
	// meter, or nil if the HTTP server has read past the request.
	Conn, Bare net.Conn
}

// Traffic describes a kind of socket, in bytes.
type Traffic struct {
	PerSecond, Burst        int
	ReadBuffer, WriteBuffer int
}

func (h *Hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	bare, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	if h.Conn = Conn(direct.Conn(bare), h.PerSecond, h.Burst); h.Wrap != nil {
		h.Conn = h.Wrap(h.Conn)
	}
	if buffers.Reader.Buffered() == 0 {
		h.Bare = bare
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(h.Conn, h.ReadBuffer), bufio.NewWriterSize(h.Conn, h.WriteBuffer))
	}
	return h.Conn, buffers, nil
}
