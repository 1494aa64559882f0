package lobby

import (
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/protocol"
)

const (
	// repeatEvery is how often an unchanged summary is sent again, for a node that is new or missed it.
	repeatEvery = 2 * time.Second
	// expireAfter is how long a silent node's rooms stay listed.
	expireAfter = 3 * repeatEvery
)

// summary is all that one node adds to the lobby. It is capped like the list, so
// what nodes send each other does not depend on how many players there are.
type summary struct {
	Node   string              `json:"node"`
	Rooms  []*protocol.Listing `json:"rooms"`
	People names               `json:"people"`
	Online int                 `json:"online"`

	at time.Time
}

const summaries = bus.Topic[summary]("lobby.digest")

// otherNodes exchanges summaries with the lobbies of other nodes. The lobby's lock guards it.
type otherNodes struct {
	bus         bus.Bus
	sent        summary
	others      map[string]summary
	repeat      *time.Timer
	unsubscribe func()
}

// NewShared makes the lobby of one node of a cluster. All the lobbies on a bus show the same list.
func NewShared(b bus.Bus) *Lobby {
	l := New()
	l.mu.Lock()
	defer l.mu.Unlock()
	s := &otherNodes{bus: b, sent: summary{Node: rand.Text()}, others: map[string]summary{}}
	self := s.sent.Node
	s.repeat = time.AfterFunc(repeatEvery, func() { l.change(func() {}) })
	s.unsubscribe = summaries.Subscribe(b, func(d summary) {
		if d.Node != self {
			l.change(func() { s.take(d) })
		}
	})
	l.otherNodes = s
	return l
}

func (s *otherNodes) take(d summary) {
	d.Rooms = slices.DeleteFunc(d.Rooms, func(room *protocol.Listing) bool { return room == nil })
	d.Rooms, d.at = keepUnchanged(s.others[d.Node].Rooms, d.Rooms), time.Now()
	s.others[d.Node] = d
}

// merge gives the whole hall's contents, and this node's summary if it is due to be sent.
func (s *otherNodes) merge(own contents) (hall contents, due *summary) {
	next := summary{Node: s.sent.Node, Rooms: topRooms(own.rooms), People: choosePeople(s.sent.People, own.people), Online: own.online, at: time.Now()}
	same := slices.Equal(next.Rooms, s.sent.Rooms) && maps.Equal(next.People, s.sent.People) && next.Online == s.sent.Online
	if !same || time.Since(s.sent.at) >= repeatEvery {
		s.sent, due = next, &next
		s.repeat.Reset(repeatEvery)
	}
	maps.DeleteFunc(s.others, func(_ string, d summary) bool { return time.Since(d.at) > expireAfter })
	// A room that has just moved is in two summaries, of which the later is right.
	hall = contents{rooms: map[string]*protocol.Listing{}, people: names{}}
	oldestFirst := slices.SortedFunc(maps.Values(s.others), func(a, b summary) int { return a.at.Compare(b.at) })
	for _, d := range append(oldestFirst, s.sent) {
		for _, room := range d.Rooms {
			hall.rooms[room.ID] = room
		}
		maps.Copy(hall.people, d.People)
		hall.online += d.Online - len(d.People)
	}
	// Someone with tabs on two nodes counts once, if both name them.
	hall.online += len(hall.people)
	return hall, due
}

func (s *otherNodes) stop() {
	s.unsubscribe()
	s.repeat.Stop()
	summaries.Publish(s.bus, summary{Node: s.sent.Node})
}
