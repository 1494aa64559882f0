package client_test

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

// scripted is a hall that sends its greeting, and then what the script has for
// each request's id. A request that is not in the script is acknowledged.
func scripted(t *testing.T, greeting []string, script map[string][]string) (server string) {
	hall := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer socket.CloseNow()
		for frames := greeting; ; {
			for _, frame := range frames {
				socket.Write(r.Context(), websocket.MessageText, []byte(frame))
			}
			var request protocol.Request
			if wsjson.Read(r.Context(), socket, &request) != nil {
				return
			}
			var known bool
			if frames, known = script[request.ID]; !known {
				frames = []string{`{"reply":{"id":"` + request.ID + `"}}`}
			}
		}
	}))
	t.Cleanup(hall.Close)
	return hall.URL
}

func dial(t *testing.T, server string) *client.Client {
	c, err := client.Dial(t.Context(), server, client.Options{Token: "any"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

// A room that takes both requests in one turn sends the view before either reply.
func TestPatchesApplyAfterAnUnwatchAndAWatchThatAreAnsweredTogether(t *testing.T) {
	c := dial(t, scripted(t, nil, map[string][]string{
		"leave": nil,
		"return": {
			`{"update":{"room":"r","seq":1,"reset":true,"view":{"score":1},"legal":[]}}`,
			`{"reply":{"id":"leave"}}`,
			`{"reply":{"id":"return"}}`,
			`{"update":{"room":"r","seq":2,"patch":[{"op":"replace","path":"/view/score","value":2}]}}`,
		},
	}))

	c.Send(t.Context(), protocol.Request{ID: "leave", Unwatch: &protocol.InRoom{Room: "r"}})
	c.Send(t.Context(), protocol.Request{ID: "return", Watch: &protocol.InRoom{Room: "r"}})

	var last protocol.Message
	for range 4 {
		var err error
		if last, err = c.Next(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if view := string(last.Update.View); view != `{"score":2}` {
		t.Errorf("the view is %s", view)
	}
}

func TestARequestWhoseContextHasEndedLeavesTheSocketOpen(t *testing.T) {
	c := dial(t, scripted(t, nil, nil))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	ping := protocol.Request{Ping: &protocol.Empty{}}

	// The WebSocket library chooses at random whether to look at the context or to write.
	for range 100 {
		if _, err := c.Do(ended, ping); !errors.Is(err, context.Canceled) {
			t.Fatalf("the late request gave %v", err)
		}
		if _, err := c.Do(t.Context(), ping); err != nil {
			t.Fatalf("the next request gave %v", err)
		}
	}
}

func TestARequestAfterTheHallsGoodbyeGivesItsReason(t *testing.T) {
	c := dial(t, scripted(t, nil, map[string][]string{"last": {`{"bye":{"code":"banned"}}`}}))
	for _, id := range []string{"last", "late"} {
		if _, err := c.Do(t.Context(), protocol.Request{ID: id, Ping: &protocol.Empty{}}); !errors.Is(err, protocol.CodeBanned.Refuse()) {
			t.Errorf("the %s request gave %v", id, err)
		}
	}
}

// stuck takes the handshake, and then nothing until it is closed.
type stuck struct {
	net.Conn
	closed context.Context
	close  func()
	shaken bool
}

func (s *stuck) Write(p []byte) (int, error) {
	if s.shaken {
		<-s.closed.Done()
	}
	s.shaken = true
	return s.Conn.Write(p)
}

func (s *stuck) Close() error {
	defer s.close()
	return s.Conn.Close()
}

func TestDialGivesAReasonThatComesBeforeItsHelloHasLeft(t *testing.T) {
	server := scripted(t, []string{`{"bye":{"code":"hall-full"}}`}, nil)
	closed, markClosed := context.WithCancel(t.Context())
	defer markClosed()
	slow := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return &stuck{Conn: conn, closed: closed, close: markClosed}, err
	}}}

	_, err := client.Dial(t.Context(), server, client.Options{Token: "any", HTTPClient: slow})

	if !errors.Is(err, protocol.CodeHallFull.Refuse()) {
		t.Errorf("a full hall gave %v", err)
	}
}
