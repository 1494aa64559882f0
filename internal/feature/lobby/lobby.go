// Package lobby keeps the live list of rooms, and of the people who are here.
//
// Changes are batched, and sent as one frame that all watchers share. Only a few
// listings go out each second, and only some people are shown, so
// a watcher costs the same however large the hall.
package lobby

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// MaxListed is more rooms than anyone reads through.
	MaxListed = 100
	// batchFor is short enough to feel live.
	batchFor = 500 * time.Millisecond
	// listingsPerSecond is more than anyone can follow. The burst is for a party that arrives together.
	listingsPerSecond = 4
	listingBurst      = 40
	// onlineShare keeps small changes in the count of players from being sent alone: they must exceed one in so many.
	onlineShare = 100
)

// Lobby is the list and its watchers. Its methods may be called from many goroutines.
type Lobby struct {
	mu sync.Mutex
	// rooms are in this node's memory. Those that are waiting come from the store, and give way to them.
	rooms   map[string]*protocol.Listing
	waiting []*protocol.Listing
	// present are this node's players, and elsewhere counts those of the others.
	present   names
	elsewhere int
	planners  map[string]*planner
	watchers  map[wire.Peer]struct{}
	// shown, shownPeople and shownOnline are what the watchers have.
	shown       []*protocol.Listing
	shownPeople names
	shownOnline int
	// recount is set once a new watcher has been told another count than the rest.
	recount bool
	// whole is the frame for a new watcher, or nil if it must be made again.
	whole       []byte
	wholeOnline int
	limiter     *rate.Limiter
	// flushing is set while changes are being batched.
	flushing *time.Timer
	closed   bool
	// otherNodes is nil for a hall on one node.
	otherNodes *otherNodes
}

// contents is what a node, or a whole hall, has to show.
type contents struct {
	rooms  map[string]*protocol.Listing
	people names
	online int
}

// New makes the lobby of a hall on one node.
func New() *Lobby {
	return &Lobby{
		rooms: map[string]*protocol.Listing{}, present: names{}, planners: map[string]*planner{}, watchers: map[wire.Peer]struct{}{},
		limiter: rate.NewLimiter(listingsPerSecond, listingBurst),
	}
}

// Close drops the changes that are not yet sent.
func (l *Lobby) Close() {
	l.mu.Lock()
	l.closed = true
	if l.flushing != nil {
		l.flushing.Stop()
	}
	l.mu.Unlock()
	if l.otherNodes != nil {
		l.otherNodes.stop()
	}
}

// Put adds a room to the list, or replaces it.
func (l *Lobby) Put(room protocol.Listing) { l.change(func() { l.rooms[room.ID] = &room }) }

func (l *Lobby) Remove(id string) { l.change(func() { delete(l.rooms, id) }) }

// Watch sends the list, and then its changes until Unwatch.
func (l *Lobby) Watch(peer wire.Peer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchers[peer] = struct{}{}
	if online := len(l.present) + l.elsewhere; l.whole == nil || farApart(online, l.wholeOnline) {
		list := difference(nil, l.shown)
		list.People, _ = peopleDifference(nil, l.shownPeople)
		list.Reset, list.Online = true, online
		l.whole, l.wholeOnline = wire.Encode(protocol.Message{Lobby: &list}), online
		l.recount = l.recount || farApart(online, l.shownOnline)
	}
	peer.Send(l.whole)
}

func (l *Lobby) Unwatch(peer wire.Peer) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.watchers, peer)
}

func (l *Lobby) change(apply func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	apply()
	l.flushSoon()
}

func (l *Lobby) flushSoon() {
	if l.flushing == nil && !l.closed {
		l.flushing = time.AfterFunc(batchFor, l.flush)
	}
}

func (l *Lobby) flush() {
	if due := l.refresh(); due != nil {
		summaries.Publish(l.otherNodes.bus, *due)
	}
}

// refresh brings the watchers up to date, and gives the summary for other nodes if one is due.
func (l *Lobby) refresh() (due *summary) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.flushing = nil
	hall := contents{rooms: l.rooms, people: l.present, online: len(l.present)}
	if l.otherNodes != nil && !l.closed {
		hall, due = l.otherNodes.merge(hall)
		l.elsewhere = hall.online - len(l.present)
	}
	rooms, online := map[string]*protocol.Listing{}, hall.online
	for _, room := range l.waiting {
		rooms[room.ID] = room
	}
	maps.Copy(rooms, hall.rooms)
	people := choosePeople(l.shownPeople, hall.people)
	next, behind := catchUp(l.shown, rooms, l.limiter.Allow)
	if behind {
		l.flushSoon()
	}
	change := difference(l.shown, next)
	change.People, change.Left = peopleDifference(l.shownPeople, people)
	same := change.Rooms == nil && change.Gone == nil && change.People == nil && change.Left == nil
	if same && !l.recount && !farApart(online, l.shownOnline) {
		return due
	}
	change.Online = online
	l.shown, l.shownPeople, l.shownOnline, l.recount, l.whole = next, people, online, false, nil
	frame := wire.Encode(protocol.Message{Lobby: &change})
	for peer := range l.watchers {
		peer.Send(frame)
	}
	return due
}

func farApart(a, b int) bool { return onlineShare*max(a-b, b-a) > min(a, b) }
