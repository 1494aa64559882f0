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
	// ReadLock stops the tab reading while a value is in it.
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
	tab := r.Connect(nil)
	tab.Token = token
	tab.Do(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Token: token, Deltas: !r.WholeViews}})
	return tab
}

// Connect opens a socket and says nothing.
func (r *Rig) Connect(header map[string][]string) *Tab {
	r.Helper()
	socket, _, err := websocket.Dial(r.Context(), Origin+protocol.SocketPath, &websocket.DialOptions{HTTPClient: r.HTTP, HTTPHeader: header}) //nolint:bodyclose // Dial closes it
	r.Must(err)
	socket.SetReadLimit(-1)
	tab := &Tab{Rig: r, Socket: socket, ReadLock: make(chan struct{}, 1), bases: map[string]*patch.Base{}}
	r.Tabs = append(r.Tabs, tab)
	go tab.read()
	return tab
}

// Another opens the same room in a new tab of the same player.
func (tab *Tab) Another() *Tab {
	tab.Helper()
	return tab.Resume(tab.Token).Watch(tab.Room.ID)
}

func (tab *Tab) Close() {
	_ = tab.Socket.CloseNow() // the hall may have closed it first
	tab.Settle()
}

func (tab *Tab) read() {
	defer tab.Socket.CloseNow() //nolint:errcheck // the socket has ended
	for {
		tab.ReadLock <- struct{}{}
		<-tab.ReadLock
		_, frame, err := tab.Socket.Read(context.Background())
		tab.mu.Lock()
		tab.arrived = append(tab.arrived, frame)
		tab.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (tab *Tab) catchUp() {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	for _, frame := range tab.arrived {
		if tab.Closed = frame == nil; !tab.Closed {
			tab.take(frame)
		}
	}
	tab.arrived = nil
}

func (tab *Tab) take(frame []byte) {
	tab.Frames = append(tab.Frames, string(frame))
	var m protocol.Message
	switch err := json.Unmarshal(frame, &m); {
	case err != nil:
		tab.Errorf("%v in %s", err, frame)
	case m.Reply != nil:
		tab.Replies = append(tab.Replies, *m.Reply)
	case m.Welcome != nil:
		tab.Welcome, tab.Player = *m.Welcome, m.Welcome.Player
	case m.Player != nil:
		tab.Player = *m.Player
	case m.Lobby != nil:
		tab.takeLobby(*m.Lobby)
	case m.Room != nil:
		tab.Room = *m.Room
	case m.Update != nil:
		tab.takeUpdate(*m.Update)
	case m.Bye != nil:
		tab.Bye = m.Bye.Code
	}
}

func (tab *Tab) takeLobby(change protocol.Lobby) {
	if change.Reset {
		tab.Lobby, tab.People = map[string]protocol.Listing{}, map[string]string{}
	}
	for _, person := range change.People {
		tab.People[person.ID] = person.Name
	}
	for _, id := range change.Left {
		delete(tab.People, id)
	}
	for _, room := range change.Rooms {
		tab.Lobby[room.ID] = room
	}
	for _, id := range change.Gone {
		delete(tab.Lobby, id)
	}
	tab.Online = change.Online
}

func (tab *Tab) takeUpdate(u protocol.Update) {
	if u.Reset {
		tab.bases[u.Room] = &patch.Base{}
	}
	if err := tab.bases[u.Room].Complete(&u); err != nil {
		tab.Error(err)
	}
	if u.Reset {
		tab.Events = nil
	} else if u.Seq != tab.Update.Seq+1 {
		tab.Errorf("update %d follows %d", u.Seq, tab.Update.Seq)
	}
	if u.Undone != nil {
		tab.Events = slices.DeleteFunc(tab.Events, func(e protocol.Event) bool { return e.Key >= u.Undone.From })
	}
	tab.Update, tab.Events = u, append(tab.Events, u.Events...)
}

// Write sends a frame, and does not wait for what comes of it.
func (tab *Tab) Write(frame []byte) {
	tab.Helper()
	tab.Must(tab.Socket.Write(tab.Context(), websocket.MessageText, frame))
}

// Send gives a request an id and sends it, without waiting for the reply.
func (tab *Tab) Send(request protocol.Request) {
	tab.Helper()
	if tab.sent++; request.ID == "" {
		request.ID = fmt.Sprintf("%p-%d", tab, tab.sent)
	}
	frame, err := json.Marshal(request)
	tab.Must(err)
	tab.Write(frame)
}

// ReplyTo gives the one reply that an act brings.
func (tab *Tab) ReplyTo(act func()) protocol.Reply {
	tab.Helper()
	tab.Settle()
	before := len(tab.Replies)
	act()
	tab.Settle()
	tab.Equal("replies", len(tab.Replies)-before, 1)
	return tab.Replies[before]
}

// Ask sends a request and gives its reply, which may be a refusal.
func (tab *Tab) Ask(request protocol.Request) protocol.Reply {
	tab.Helper()
	return tab.ReplyTo(func() { tab.Send(request) })
}

// Do is Ask for a request that must succeed.
func (tab *Tab) Do(request protocol.Request) protocol.Reply {
	tab.Helper()
	reply := tab.Ask(request)
	if reply.Refusal != nil {
		tab.Fatalf("refused: %v\n%s", reply.Refusal, tab.Logged.String())
	}
	return reply
}

// Refused is Ask for a request that must be refused with the code.
func (tab *Tab) Refused(code protocol.Code, request protocol.Request) {
	tab.Helper()
	tab.Equal("refusal", CodeOf(tab.Ask(request)), code)
}

// CodeOf gives a reply's refusal code, or "".
func CodeOf(reply protocol.Reply) protocol.Code {
	if reply.Refusal == nil {
		return ""
	}
	return protocol.Code(reply.Refusal.Code)
}
