package gateway_test

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/protocol"
)

// raw opens a connection and sends a text, as far as the hall takes it.
func raw(r *halltest.Rig, text string) net.Conn {
	conn, _ := r.Dial(r.Context(), "", "")
	r.Cleanup(func() { conn.Close() })
	if text != "" {
		go io.WriteString(conn, text)
	}
	r.Settle()
	return conn
}

// lifeOf reads a connection to its end.
func lifeOf(conn net.Conn) (time.Duration, string) {
	began := time.Now()
	text, _ := io.ReadAll(conn)
	return time.Since(began).Truncate(time.Second), string(text)
}

func TestSlowAndIdleHTTPConnectionsAreClosed(t *testing.T) {
	const post = " HTTP/1.1\r\nHost: hall.test\r\nContent-Length: 99\r\n\r\n{"
	for name, c := range map[string]struct {
		sent   string
		life   time.Duration
		answer string
	}{
		"silent":         {"", 10 * time.Second, ""},
		"half a header":  {"GET / HTTP/1.1\r\nHost: ha", 10 * time.Second, ""},
		"huge header":    {"GET / HTTP/1.1\r\nX: " + strings.Repeat("x", 40_000), 0, "431"},
		"half a body":    {"POST /api/session" + post, 30 * time.Second, "did not arrive whole"},
		"an unread body": {"POST /api/nothing" + post, 30 * time.Second, "not-found"},
		"idle":           {"GET /healthz HTTP/1.1\r\nHost: hall.test\r\n\r\n", 2 * time.Minute, "ok"},
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				life, answer := lifeOf(raw(r, c.sent))
				if life != c.life || !strings.Contains(answer, c.answer) {
					r.Errorf("closed after %v, having answered %q", life, answer)
				}
			})
		})
	}
}

func TestADownloadThatIsNotTakenIsGivenUp(t *testing.T) {
	pages := fstest.MapFS{"index.html": {Data: make([]byte, 100_000)}}
	halltest.Run(t, func(r *halltest.Rig) {
		const get = "GET / HTTP/1.1\r\nHost: hall.test\r\nConnection: close\r\n\r\n"
		slow, stalled := raw(r, get), raw(r, get)
		r.Pass(119 * time.Second)
		_, whole := lifeOf(slow)
		r.Pass(2 * time.Second)
		_, cut := lifeOf(stalled)
		r.Equal("arrived whole", []bool{len(whole) > 100_000, len(cut) > 100_000}, []bool{true, false})
	}, func(r *halltest.Rig) { r.Config.Pages = pages })
}

func TestAnAddressCannotHoardHTTPConnections(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		const get = "GET /healthz HTTP/1.1\r\nHost: hall.test\r\n\r\n"
		for range limit.MaxConnections - 1 {
			r.Hall.Limits.ConnectHTTP(r.Caller, false)
		}
		life, answer := lifeOf(raw(r, get))
		r.Equal("the last is answered and not kept", []any{life, strings.HasSuffix(answer, "ok\n")}, []any{time.Duration(0), true})

		r.Settle()
		raw(r, "")
		life, answer = lifeOf(raw(r, get))
		r.Equal("one more is closed", []any{life, answer}, []any{time.Duration(0), ""})
		r.From(halltest.OtherAddress, func() { r.Guest("Bob") })
	})
}

func TestANodeKeepsOnlySoManyHTTPConnections(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Hall.Limits.Node = limit.Capacity{Sockets: 8, Connections: 10}
		outcome := func() []any {
			defer r.Settle()
			life, answer := lifeOf(raw(r, "GET /healthz HTTP/1.1\r\nHost: hall.test\r\n\r\n"))
			return []any{life, strings.HasSuffix(answer, "ok\n")}
		}
		r.Equal("the first is answered and kept", outcome(), []any{2 * time.Minute, true})
		r.From(halltest.OtherAddress, func() {
			for range 9 {
				raw(r, "")
			}
		})
		r.Equal("the last is answered and not kept", outcome(), []any{time.Duration(0), true})
		raw(r, "")
		r.Equal("one more is closed", outcome(), []any{time.Duration(0), false})
	})
}

func TestASocketTooFarBehindIsToldSo(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		for range 10 {
			ann.Do(halltest.Saying("", strings.Repeat("a\u0301\u0302\u0303\u0304", protocol.MaxChatLength)))
			r.Pass(2 * time.Second)
		}
		ann.ReadLock <- struct{}{}
		// Each answer has about 40 KB.
		for range 120 {
			ann.Send(protocol.Request{ChatHistory: &protocol.ChatHistory{}})
		}
		r.Settle()
		<-ann.ReadLock
		r.Pass(time.Second)

		r.Equal("end", []any{ann.Bye, ann.Closed}, []any{"too-slow", true})
	})
}

func TestAFloodOfFramesThatAreNoRequestsIsCutOff(t *testing.T) {
	// A frame is its kind, a length of 0, and a mask.
	empty := func(kind byte, count int) []byte { return bytes.Repeat([]byte{kind, 0x80, 0, 0, 0, 0}, count) }
	for name, flood := range map[string][]byte{
		"pings": empty(0x89, 2000), "pongs": empty(0x8a, 2000), "empty fragments": append(empty(0x01, 1), empty(0x00, 280_000)...),
	} {
		t.Run(name, func(t *testing.T) {
			halltest.Run(t, func(r *halltest.Rig) {
				conn := raw(r, "GET "+protocol.SocketPath+" HTTP/1.1\r\nHost: hall.test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"+
					"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
				_, err := http.ReadResponse(bufio.NewReader(conn), nil)
				r.Must(err)
				r.Settle()
				go conn.Write(flood)
				if life, heard := lifeOf(conn); life > time.Second || !strings.Contains(heard, `{"bye":{"code":"too-fast"}}`) {
					r.Errorf("closed after %v, with %q", life, heard[max(0, len(heard)-60):])
				}
			})
		})
	}
}
