package account

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
)

const (
	// recheckEvery bounds how long a socket outlives its session if the bus loses a message.
	recheckEvery = time.Minute
	// roomsPerChange keeps a message well within what the bus carries.
	roomsPerChange = 1000
)

var changes = bus.Topic[change]("account.changes")

// change tells every node what a stored change to an account has outdated.
type change struct {
	// Ended are the hashes of sessions.
	Ended [][]byte `json:"ended,omitempty"`
	// Rooms have had a seat rewritten.
	Rooms []string `json:"rooms,omitempty"`
}

// Follow calls end, which must not block, if a token's session is ended before
// stop is called. To miss nothing, follow first and then check the token.
func (a *Accounts) Follow(token string, end func()) (stop func()) {
	return a.followers.Add(string(hash(token)), end)
}

func (a *Accounts) disconnect(tokenHash string) {
	a.followers.Each(tokenHash, func(end func()) { end() })
}

func (a *Accounts) applyChange(c change) {
	for _, tokenHash := range c.Ended {
		a.disconnect(string(tokenHash))
	}
	for _, room := range c.Rooms {
		a.Rooms.Reload(room)
	}
}

func (a *Accounts) publishChange(c change) {
	changes.Publish(a.Bus, change{Ended: c.Ended})
	for rooms := range slices.Chunk(c.Rooms, roomsPerChange) {
		changes.Publish(a.Bus, change{Rooms: rooms})
	}
}

// Recheck disconnects the sockets of ended sessions once a minute, until ctx ends.
// A cluster needs it, as its bus may lose a message.
func (a *Accounts) Recheck(ctx context.Context) {
	for wait.For(ctx, recheckEvery) {
		for _, key := range a.followers.Keys() {
			if _, err := findSession(a.Store.Reader(ctx), []byte(key)); errors.Is(err, store.ErrNotFound) {
				a.disconnect(key)
			} else if err != nil {
				break
			}
		}
	}
}
