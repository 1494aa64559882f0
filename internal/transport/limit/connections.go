package limit

import (
	"net/netip"
	"strconv"

	"github.com/playhall/playhall/protocol"
)

const (
	// MaxConnections lets forty players each keep a dozen tabs open. It bounds
	// an address's sockets, and apart from those its HTTP connections.
	MaxConnections = 512
	// MaxRealtimeRooms lets each of forty players have a real-time room alone.
	MaxRealtimeRooms = 64
)

// Capacity is what one node takes from all addresses together.
type Capacity struct {
	// Sockets are WebSockets and SSH connections.
	Sockets int
	// Connections counts those and HTTP's together. After a restart nearly all are
	// HTTP's, of pages that wait their turn, and turning them away only brings them back.
	Connections int
	// Rooms is how many turn-based rooms may be in memory when another is made.
	Rooms int
}

// capacityFor leaves a sixteenth of the open files to the store. A node that ran
// out of them could not save.
func capacityFor(files int) Capacity {
	sockets := min(50_000, files/4*3)
	return Capacity{Sockets: sockets, Connections: sockets / 4 * 5, Rooms: 20_000}
}

// counter counts connections.
type counter struct {
	of  map[netip.Addr]int
	all int
}

func (c *counter) add(address netip.Addr, n int) {
	c.all += n
	if c.of[address] += n; c.of[address] == 0 {
		delete(c.of, address)
	}
}

// Connect counts a socket until release is called.
func (a *Addresses) Connect(remote string) (release func(), err error) {
	address, trusted := a.identify(remote)
	return a.connect(&a.sockets, a.Node.Sockets, address, trusted)
}

// ConnectHTTP counts an HTTP connection until release is called. A proxy's counts only for the node.
func (a *Addresses) ConnectHTTP(remote string, proxy bool) (release func(), err error) {
	address, trusted := a.identify(remote)
	return a.connect(&a.http, a.Node.Connections, address, trusted || proxy)
}

func (a *Addresses) connect(c *counter, most int, address netip.Addr, trusted bool) (release func(), err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case !trusted && c.of[address] >= MaxConnections:
		return nil, protocol.CodeTooManyConnections.Refuse("max", strconv.Itoa(MaxConnections))
	case c.all >= most || c == &a.http && a.http.all+a.sockets.all >= most:
		return nil, protocol.CodeHallFull.Refuse()
	}
	c.add(address, 1)
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		c.add(address, -1)
	}, nil
}

// Crowded says that half of the HTTP connections that an address may have, or a node full of sockets, are taken.
func (a *Addresses) Crowded(remote string) bool {
	address, _ := a.identify(remote)
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.http.of[address] > MaxConnections/2 || a.http.all > (a.Node.Connections-a.Node.Sockets)/2
}

// ConnectRealtime is Connect for a socket to a real-time room. Each room ticks for as long as anyone is in it.
func (a *Addresses) ConnectRealtime(remote, room string) (release func(), err error) {
	disconnect, err := a.Connect(remote)
	if err != nil {
		return nil, err
	}
	if !a.countRealtime(remote, room, 1) {
		disconnect()
		return nil, protocol.CodeTooManyRooms.Refuse("max", strconv.Itoa(MaxRealtimeRooms))
	}
	return func() {
		a.countRealtime(remote, room, -1)
		disconnect()
	}, nil
}

func (a *Addresses) countRealtime(remote, room string, sockets int) bool {
	address, trusted := a.identify(remote)
	a.mu.Lock()
	defer a.mu.Unlock()
	rooms := a.realtimeRooms[address]
	if !trusted && rooms[room] == 0 && len(rooms) >= MaxRealtimeRooms {
		return false
	}
	if rooms == nil {
		rooms = map[string]int{}
		a.realtimeRooms[address] = rooms
	}
	if rooms[room] += sockets; rooms[room] == 0 {
		delete(rooms, room)
	}
	if len(rooms) == 0 {
		delete(a.realtimeRooms, address)
	}
	return true
}
