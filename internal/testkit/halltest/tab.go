package halltest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/internal/transport/patch"
	"github.com/playhall/playhall/protocol"
)

// Tab is one socket, which keeps all that it was sent as a page would.
type Tab struct {
	*Rig
	Socket *websocket.Conn
	Token  string
	sent   int
	bases  map[string]*patch.Base
	// ReadLock is held to stop the tab reading.
	ReadLock chan struct{}

	// mu guards arrived, where nil stands for the socket's end.
	mu      sync.Mutex
	arrived [][]byte

	// The rest is as of the last settle.
	Frames  []string
	Replies []protocol.Reply
	Welcome protocol.Welcome
	Player  protocol.Player
	Lobby   map[string]protocol.Listing
	// People are the lobby's, as names by id.
	People map[string]string
	Online int
	Room   protocol.Room
	Update protocol.Update
	Events []protocol.Event
	Bye    string
	Closed bool
}

// Guest opens a tab as a new player.
func (r *Rig) Guest(name string) *Tab {
	r.Helper()
	session, err := client.NewGuest(r.Context(), Origin, client.Options{Name: name, HTTPClient: r.HTTP})
	r.Must(err)
	return r.Resume(session.Token)
}

// Resume opens a tab with a session's token, and says hello.
func (r *Rig) Resume(token string) *Tab {
	r.Helper()
	p := r.Connect(nil)
	p.Token = token
	p.Do(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Token: token, Deltas: !r.WholeViews}})
	return p
}

// Connect opens a socket and says nothing.
func (r *Rig) Connect(header map[string][]string) *Tab {
	r.Helper()
	socket, _, err := websocket.Dial(r.Context(), Origin+protocol.SocketPath, &websocket.DialOptions{HTTPClient: r.HTTP, HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	r.Must(err)
	socket.SetReadLimit(-1)
	p := &Tab{Rig: r, Socket: socket, ReadLock: make(chan struct{}, 1), bases: map[string]*patch.Base{}}
	r.Tabs = append(r.Tabs, p)
	go p.read()
	return p
}

// Another opens the same room in a new tab of the same player.
func (p *Tab) Another() *Tab {
	p.Helper()
	return p.Resume(p.Token).Watch(p.Room.ID)
}

func (p *Tab) Close() {
	_ = p.Socket.CloseNow() // the hall may have closed it first
	p.Settle()
}

func (p *Tab) read() {
	defer p.Socket.CloseNow() //nolint:errcheck // the socket has ended
	for {
		p.ReadLock <- struct{}{}
		<-p.ReadLock
		_, frame, err := p.Socket.Read(context.Background())
		p.mu.Lock()
		p.arrived = append(p.arrived, frame)
		p.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (p *Tab) catchUp() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, frame := range p.arrived {
		if p.Closed = frame == nil; !p.Closed {
			p.take(frame)
		}
	}
	p.arrived = nil
}

func (p *Tab) take(frame []byte) {
	p.Frames = append(p.Frames, string(frame))
	var m protocol.Message
	switch err := json.Unmarshal(frame, &m); {
	case err != nil:
		p.Errorf("%v in %s", err, frame)
	case m.Reply != nil:
		p.Replies = append(p.Replies, *m.Reply)
	case m.Welcome != nil:
		p.Welcome, p.Player = *m.Welcome, m.Welcome.Player
	case m.Player != nil:
		p.Player = *m.Player
	case m.Lobby != nil:
		p.takeLobby(*m.Lobby)
	case m.Room != nil:
		p.Room = *m.Room
	case m.Update != nil:
		p.takeUpdate(*m.Update)
	case m.Bye != nil:
		p.Bye = m.Bye.Code
	}
}

func (p *Tab) takeLobby(change protocol.Lobby) {
	if change.Reset {
		p.Lobby, p.People = map[string]protocol.Listing{}, map[string]string{}
	}
	for _, person := range change.People {
		p.People[person.ID] = person.Name
	}
	for _, id := range change.Left {
		delete(p.People, id)
	}
	for _, room := range change.Rooms {
		p.Lobby[room.ID] = room
	}
	for _, id := range change.Gone {
		delete(p.Lobby, id)
	}
	p.Online = change.Online
}

func (p *Tab) takeUpdate(u protocol.Update) {
	if u.Reset {
		p.bases[u.Room] = &patch.Base{}
	}
	if err := p.bases[u.Room].Complete(&u); err != nil {
		p.Error(err)
	}
	if u.Reset {
		p.Events = nil
	} else if u.Seq != p.Update.Seq+1 {
		p.Errorf("update %d follows %d", u.Seq, p.Update.Seq)
	}
	if u.Undone != nil {
		p.Events = slices.DeleteFunc(p.Events, func(e protocol.Event) bool { return e.Key >= u.Undone.From })
	}
	p.Update, p.Events = u, append(p.Events, u.Events...)
}

// Write sends a frame, and does not wait for what comes of it.
func (p *Tab) Write(frame []byte) {
	p.Helper()
	p.Must(p.Socket.Write(p.Context(), websocket.MessageText, frame))
}

// Send gives a request an id and sends it, without waiting for the reply.
func (p *Tab) Send(request protocol.Request) {
	p.Helper()
	if p.sent++; request.ID == "" {
		request.ID = fmt.Sprintf("%p-%d", p, p.sent)
	}
	frame, err := json.Marshal(request)
	p.Must(err)
	p.Write(frame)
}

// ReplyTo gives the one reply that an act brings.
func (p *Tab) ReplyTo(act func()) protocol.Reply {
	p.Helper()
	p.Settle()
	before := len(p.Replies)
	act()
	p.Settle()
	p.Equal("replies", len(p.Replies)-before, 1)
	return p.Replies[before]
}

// Ask sends a request and gives its reply, which may be a refusal.
func (p *Tab) Ask(request protocol.Request) protocol.Reply {
	p.Helper()
	return p.ReplyTo(func() { p.Send(request) })
}

// Do is Ask for a request that must succeed.
func (p *Tab) Do(request protocol.Request) protocol.Reply {
	p.Helper()
	reply := p.Ask(request)
	if reply.Refusal != nil {
		p.Fatalf("refused: %v\n%s", reply.Refusal, p.Logged.String())
	}
	return reply
}

// Refused is Ask for a request that must be refused with the code.
func (p *Tab) Refused(code protocol.Code, request protocol.Request) {
	p.Helper()
	p.Equal("refusal", CodeOf(p.Ask(request)), code)
}

// CodeOf gives a reply's refusal code, or "".
func CodeOf(reply protocol.Reply) protocol.Code {
	if reply.Refusal == nil {
		return ""
	}
	return protocol.Code(reply.Refusal.Code)
}
