// Package limit bounds what one network address may ask of a node, and what all
// may together. Every limit leaves room for a school or a party behind one
// address. docs/limits.md states the main ones, and links here for the other rates.
package limit

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/playhall/playhall/protocol"
)

// Rate allows Burst acts at once, and after that one each Every.
type Rate struct {
	Name  string
	Burst int
	Every time.Duration
}

// None is for what needs no limit beyond that of its socket, or Calls.
var None Rate

var (
	Guests  = Rate{"guests", 200, 5 * time.Second}
	Rooms   = Rate{"rooms", 200, time.Second}
	Renames = Rate{"renames", 200, time.Second}
	// Calls covers every request under /api/, and every new socket.
	Calls = Rate{"calls", 1000, 5 * time.Millisecond}
	// Files covers the web client's. A first visit to every page takes about a hundred.
	Files = Rate{"files", 5000, 2 * time.Millisecond}
	// Looks each load a room or send a whole list. The burst takes every socket of an address after a restart.
	Looks = Rate{"looks", 2000, 10 * time.Millisecond}
	// Chat covers all that reads or writes a chat. Each player has a lower limit on what they say.
	Chat = Rate{"chat", 1000, 20 * time.Millisecond}
	// Invitations covers sending and answering them. Each player has lower limits on what they send.
	Invitations = Rate{"invitations", 200, time.Second}
	// Downloads each read a whole game.
	Downloads = Rate{"downloads", 60, time.Second}
	// Replays each go through one game's log. The burst lets a party scrub through a game together.
	Replays = Rate{"replays", 400, 100 * time.Millisecond}
	// Reviews each take seconds of CPU. Asking about one that is under way or made is not counted.
	Reviews = Rate{"reviews", 10, time.Minute}
	// Advice takes a part of a second of the CPU that the bots leave free.
	Advice = Rate{"advice", 100, 250 * time.Millisecond}
	// Account covers what writes to the store, reads much of it, or calls a provider.
	Account = Rate{"account", 200, time.Second}
	// Recoveries are tries at a recovery key, right or wrong.
	Recoveries = Rate{"recoveries", 60, time.Minute}
	// Tournaments counts tries at making one.
	Tournaments = Rate{"tournaments", 30, time.Minute}
	// Entries covers entering, leaving and running a tournament. The burst takes the largest from one address.
	Entries = Rate{"entries", 600, 200 * time.Millisecond}
	// SSH is lower than Calls, as each login costs a key exchange.
	SSH = Rate{"ssh", 100, 5 * time.Second}
)

const (
	sweepEvery = time.Minute
	// subscriberBits is the IPv6 prefix that one household gets.
	subscriberBits = 64
)

// Addresses keeps count for each address, given as "host:port". Its methods may
// be called from many goroutines, and their errors are *protocol.Refusal.
type Addresses struct {
	// Node is changed, if at all, before any use.
	Node          Capacity
	trustLoopback bool
	readers       *readers

	mu            sync.Mutex
	sockets, http counter
	realtimeRooms map[netip.Addr]map[string]int
	buckets       map[bucket]*rate.Limiter
	swept         time.Time
}

type bucket struct {
	address netip.Addr
	rate    Rate
}

func New(trustLoopback bool) *Addresses {
	return &Addresses{
		Node:          capacityFor(openFiles()),
		trustLoopback: trustLoopback,
		readers:       newReaders(),
		sockets:       counter{of: map[netip.Addr]int{}},
		http:          counter{of: map[netip.Addr]int{}},
		realtimeRooms: map[netip.Addr]map[string]int{},
		buckets:       map[bucket]*rate.Limiter{},
	}
}

// Allow counts one act against a rate.
func (a *Addresses) Allow(remote string, r Rate) error { return a.AllowN(remote, r, 1) }

// AllowN counts an act that weighs as much as n.
func (a *Addresses) AllowN(remote string, r Rate, n int) error {
	if r == None {
		return nil
	}
	address, trusted := a.identify(remote)
	if trusted {
		return nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.sweep()
	key := bucket{address, r}
	if a.buckets[key] == nil {
		a.buckets[key] = rate.NewLimiter(rate.Every(r.Every), r.Burst)
	}
	if !a.buckets[key].AllowN(time.Now(), n) {
		return protocol.CodeTooFast.Refuse()
	}
	return nil
}

// sweep forgets the buckets that have filled up again.
func (a *Addresses) sweep() {
	if time.Since(a.swept) < sweepEvery {
		return
	}
	a.swept = time.Now()
	for key, limiter := range a.buckets {
		if limiter.Tokens() >= float64(key.rate.Burst) {
			delete(a.buckets, key)
		}
	}
}

// identify counts all callers without an IP address, as on a Unix socket, as one.
func (a *Addresses) identify(remote string) (address netip.Addr, trusted bool) {
	parsed, _ := netip.ParseAddrPort(remote)
	address = parsed.Addr().Unmap()
	trusted = a.trustLoopback && address.IsLoopback()
	if address.Is6() {
		address = netip.PrefixFrom(address, subscriberBits).Masked().Addr()
	}
	return address, trusted
}
