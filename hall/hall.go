// Package hall assembles a game server from a list of games and their pages.
//
// A program fills in a [Config] and calls [Run]. Its games get a lobby, rooms,
// clocks, bots, storage, replays, ratings and chat, over HTTP and WebSocket.
package hall

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/club"
	"github.com/playhall/playhall/internal/feature/dev"
	"github.com/playhall/playhall/internal/feature/notice"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/gateway"
	"github.com/playhall/playhall/internal/transport/limit"
)

// Hall is an open hall.
type Hall struct {
	log      *slog.Logger
	store    *store.Store
	bus      bus.Bus
	node     node
	limits   *limit.Addresses
	rights   *rights.Rights
	club     *club.Club
	notices  *notice.Notices
	rooms    rooms
	features features
	gateway  *gateway.Gateway
	dev      bool
	// closers stop the hall's parts, last first, before the store is closed.
	closers []func()
}

// Open opens the database and readies the hall. Rooms load when they are asked for.
func Open(ctx context.Context, config Config) (*Hall, error) {
	public, err := config.publicOrigin()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(config.checkName(), config.checkGames(), config.checkStorage(), config.checkDev(), config.Notices.check(config.PublicURL)); err != nil {
		return nil, err
	}
	if public != nil {
		config.PublicURL = public.String()
	}
	h := &Hall{log: withoutRoomKeys(cmp.Or(config.Log, slog.Default())), limits: limit.New(config.TrustLoopback || config.Dev), dev: config.Dev}
	if h.store, h.node, err = connect(ctx, config, h.log); err != nil {
		return nil, err
	}
	h.bus = h.node.Bus()
	h.onClose(h.node.Close)
	if err := h.assemble(ctx, config, public); err != nil {
		return nil, errors.Join(err, h.Close())
	}
	h.expose(ctx, config)
	return h, nil
}

func (h *Hall) onClose(closers ...func()) { h.closers = append(h.closers, closers...) }

// runUntilClosed starts a goroutine that Close stops and waits for.
func (h *Hall) runUntilClosed(work func(context.Context)) { h.onClose(wait.Start(work)) }

// Serve takes players from the listener until ctx ends, and then closes it and
// every socket. It is called once.
func (h *Hall) Serve(ctx context.Context, listener net.Listener) error {
	if err := dev.CheckAddress(listener.Addr().String()); h.dev && err != nil {
		return errors.Join(ConfigError(err.Error()), listener.Close())
	}
	return h.gateway.Serve(ctx, listener, func() { h.node.handOver(h.rooms) })
}

// Close saves the rooms' clocks and releases the database. Serve must have returned.
func (h *Hall) Close() error {
	for _, stop := range slices.Backward(h.closers) {
		stop()
	}
	return h.store.Close()
}
