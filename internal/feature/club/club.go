// Package club makes a hall a club's own: its name, logo and welcome, the games on
// offer, and, if it is members-only, who its members are.
//
// The settings, which every page needs, are kept in memory. The members are read
// from the store at each check, so all nodes give the same answer.
package club

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/protocol"
)

// DefaultName is that of a hall whose host has given it none.
const DefaultName = "playhall"

// changes tells every node that the settings or the members have changed.
const changes = bus.Topic[protocol.Empty]("club.changes")

type Config struct {
	Name string
	// Games are the keys of all the hall's games.
	Games []string
	// Origin is the hall's public URL, if it has one.
	Origin string
	Store  *store.Store
	Bus    bus.Bus
	// Clustered says that the bus joins many nodes, and so may lose a message.
	Clustered bool
}

type Club struct {
	Config
	current atomic.Pointer[protocol.Club]
	// loading keeps an older read of the settings from replacing a newer one.
	loading sync.Mutex
}

// New reads the settings. Follow keeps them up to date.
func New(ctx context.Context, config Config) (*Club, error) {
	c := &Club{Config: config}
	return c, c.load(ctx)
}

// About gives the settings, as members are sent them.
func (c *Club) About() protocol.Club { return *c.current.Load() }

// Offers refuses a game that the moderators have taken off offer.
func (c *Club) Offers(game string) error {
	if slices.Contains(c.About().Hidden, game) {
		return protocol.CodeGameNotOffered.Refuse()
	}
	return nil
}

func (c *Club) load(ctx context.Context) error {
	c.loading.Lock()
	defer c.loading.Unlock()
	settings, err := scanSettings(c.Store.QueryRow(ctx, selectSettings))
	if err == nil {
		settings.Name = c.Name
		c.current.Store(&settings)
	}
	return err
}

// write stores a moderator's act, and tells every node. It cannot be cancelled, so that what is stored is also told.
func (c *Club) write(ctx context.Context, change func(*store.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	if err := c.Store.Write(ctx, change); err != nil {
		return err
	}
	defer changes.Publish(c.Bus, protocol.Empty{})
	return c.load(ctx)
}
