// Package account knows who is calling. It keeps players with their names,
// sessions and logins, and merges, exports and deletes all that is stored of them.
package account

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"

	"github.com/playhall/playhall/internal/concurrency/multimap"
	"github.com/playhall/playhall/internal/feature/account/signin"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
)

// Rooms is what accounts need from the rooms of turn-based games.
type Rooms interface {
	// Withdraw gives up the player's seats that the account which they are merged into cannot take over.
	// With no such target, that is all of them.
	Withdraw(ctx context.Context, player, target string) error
	// Reload has a room read again from the store.
	Reload(room string)
	// ShowName shows a socket's new name in its rooms.
	ShowName(presence.Socket)
}

type Config struct {
	Store     *store.Store
	Bus       bus.Bus
	Rooms     Rooms
	Presence  *presence.Presence
	Arrivals  limit.Arrivals
	Providers []*signin.Provider
	// Personal is what the other features store about players.
	Personal []store.Personal
	// MayLeave refuses if a player may not delete their account.
	MayLeave func(ctx context.Context, player string) error
	Log      *slog.Logger
}

// Accounts is the hall's router.Sessions, and serves the routes of a player's own account.
type Accounts struct {
	Config
	cookieName string
	// followers end this node's sockets, and are kept by the hash of their session.
	followers multimap.Map[func()]
}

// New starts following the changes that any node makes to an account.
func New(ctx context.Context, config Config) (*Accounts, error) {
	// Browsers share cookies between ports, so each hall's has a name of its own.
	suffix, err := config.Store.SharedKey(ctx, "cookie", []byte(rand.Text()[:6]))
	if err != nil {
		return nil, err
	}
	config.Personal = slices.Concat(config.Personal, ownPersonal(config.Store))
	a := &Accounts{Config: config, cookieName: "playhall_" + string(suffix)}
	changes.Subscribe(a.Bus, a.applyChange)
	renames.Subscribe(a.Bus, a.showName)
	return a, nil
}
