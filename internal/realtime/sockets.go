package realtime

import (
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/multimap"
	"github.com/playhall/playhall/internal/realtime/polled"
	"github.com/playhall/playhall/internal/transport/meter"
)

// Route is the pattern that Sockets.Serve expects to be mounted on. The query has
// "v", the version of the game's format, and "watch" to ask for no seat.
const Route = "GET /api/live/{game}/{room}"

// closeTimeout is how long a client gets to take the reason for a close.
const closeTimeout = time.Second

// traffic has a buffer that holds any usual frame. A larger one, such as the
// snapshot of a crowded room, takes two writes.
var traffic = meter.Traffic{PerSecond: byteRate, Burst: byteBurst, ReadBuffer: maxInputBytes, WriteBuffer: 1024}

// Sockets serves this node's real-time WebSockets, wherever their rooms are.
type Sockets struct {
	rooms Dispatcher
	// offers refuses a game that is not on offer.
	offers func(game string) error
	open   sync.WaitGroup

	byPlayer multimap.Map[*client]

	mu     sync.Mutex
	closed bool
}

func NewSockets(rooms Dispatcher, offers func(game string) error) *Sockets {
	return &Sockets{rooms: rooms, offers: offers}
}

// Serve upgrades a request and joins it to its room. It returns at once, which
// frees the request's memory, and calls release when the socket is closed.
// It gives nil if the client was refused.
func (s *Sockets) Serve(w http.ResponseWriter, r *http.Request, player game.Player, options *websocket.AcceptOptions, release func()) *Member {
	if !s.admit() {
		http.Error(w, "the hall is closing", http.StatusServiceUnavailable)
		release()
		return nil
	}
	done := func() {
		release()
		s.open.Done()
	}
	hijack := &meter.Hijacker{ResponseWriter: w, Traffic: traffic}
	conn, err := websocket.Accept(hijack, r, options)
	if err != nil {
		done()
		return nil
	}
	socket := blockingSocket{conn: conn, raw: hijack.Conn}
	member, err := s.rooms.Join(requestOf(r, player))
	if err != nil {
		socket.close(err)
		done()
		return nil
	}
	c := member.client
	remove := s.byPlayer.Add(player.ID, c)
	closed := func() {
		remove()
		done()
	}
	if member.local {
		if taken := polled.Take(hijack.Bare, rate.NewLimiter(byteRate, byteBurst)); taken != nil {
			_ = conn.CloseNow()
			c.handOver(&polledSocket{client: c, conn: taken, closed: closed})
			return member
		}
	}
	go func() {
		defer closed()
		socket.serve(member)
	}()
	return member
}

func requestOf(r *http.Request, player game.Player) Request {
	query := r.URL.Query()
	version, _ := strconv.Atoi(query.Get("v")) // 0 is no game's version
	return Request{Game: r.PathValue("game"), Room: r.PathValue("room"), Version: version, Player: player, Watch: query.Has("watch")}
}

// Eject closes a player's sockets with a code that tells the client not to join again. It never blocks.
func (s *Sockets) Eject(player, code string) {
	s.byPlayer.Each(player, func(c *client) { c.end(game.Refuse(code)) })
}

// Players lists those who have a socket.
func (s *Sockets) Players() []string { return s.byPlayer.Keys() }

// Count gives the number of sockets that are in a room.
func (s *Sockets) Count() (count int) {
	for _, player := range s.Players() {
		s.byPlayer.Each(player, func(*client) { count++ })
	}
	return count
}

// Close refuses new sockets and waits for the open ones, which end when Rooms is closed.
func (s *Sockets) Close() {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.open.Wait()
}

// admit counts a socket for Close to wait on, unless Close has begun.
func (s *Sockets) admit() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed {
		s.open.Add(1)
	}
	return !s.closed
}
