package hall

import (
	"context"
	"errors"
	"log/slog"

	"github.com/playhall/playhall/internal/cluster"
	"github.com/playhall/playhall/internal/feature/lobby"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// node is all that differs between a hall on one node and a hall on many. cluster.Node documents the exported methods.
type node interface {
	Bus() bus.Bus
	TurnLeases() turn.Leases
	TurnDispatcher(*turn.Actors) turn.Dispatcher
	RealtimeLeases() realtime.Leases
	RealtimeDispatcher(*realtime.Rooms) realtime.Dispatcher
	Healthy() bool
	Isolated() bool
	Close()
	newLobby() *lobby.Lobby
	clustered() bool
	polling() polling
	// start begins the node's background work, once the hall is assembled.
	start(context.Context, *Hall) error
	// handOver comes before the players' sockets are closed.
	handOver(rooms)
}

// connect opens the database, and is the one place that chooses between one node and many.
func connect(ctx context.Context, config Config, log *slog.Logger) (*store.Store, node, error) {
	switch {
	case config.Database == "":
		s, err := store.Open(ctx, config.Data)
		return s, &oneNode{}, err
	case config.NATS == "":
		s, err := store.OpenPostgres(ctx, config.Database, store.Alone)
		return s, &oneNode{}, err
	}
	s, err := store.OpenPostgres(ctx, config.Database, store.Shared)
	if err != nil {
		return nil, nil, err
	}
	n, err := cluster.New(ctx, s, config.NATS, log)
	if err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	return s, clusterNode{n}, nil
}

// oneNode runs every room itself, so nothing stands in front of them.
type oneNode struct{ bus bus.Local }

func (n *oneNode) Bus() bus.Bus                                           { return &n.bus }
func (*oneNode) TurnLeases() turn.Leases                                  { return turn.OneNode{} }
func (*oneNode) TurnDispatcher(a *turn.Actors) turn.Dispatcher            { return a }
func (*oneNode) RealtimeLeases() realtime.Leases                          { return realtime.OneNode{} }
func (*oneNode) RealtimeDispatcher(r *realtime.Rooms) realtime.Dispatcher { return r }
func (*oneNode) Healthy() bool                                            { return true }
func (*oneNode) Isolated() bool                                           { return false }
func (*oneNode) Close()                                                   {}
func (*oneNode) newLobby() *lobby.Lobby                                   { return lobby.New() }
func (*oneNode) clustered() bool                                          { return false }
func (*oneNode) polling() polling                                         { return pollingAlone }
func (*oneNode) handOver(rooms)                                           {}

func (n *oneNode) start(ctx context.Context, h *Hall) error {
	// Rooms must know of the downtime that has just ended.
	if err := h.store.RecordUptime(ctx, 0); err != nil {
		return err
	}
	h.runUntilClosed(func(ctx context.Context) { h.store.KeepUptime(ctx, h.log) })
	h.startDueWork()
	return nil
}

// clusterNode is one of many.
type clusterNode struct{ *cluster.Node }

func (n clusterNode) newLobby() *lobby.Lobby { return lobby.NewShared(n.Bus()) }
func (clusterNode) clustered() bool          { return true }
func (clusterNode) polling() polling         { return pollingInCluster }

func (n clusterNode) start(ctx context.Context, h *Hall) error {
	// The bus may lose the news of a sign-out or a ban.
	h.runUntilClosed(h.features.accounts.Recheck)
	h.runUntilClosed(h.features.moderation.EnforceBans)
	h.startDueWork()
	h.onClose(func() { n.handOver(h.rooms) })
	return n.Start(ctx, func() { h.rooms.online.EndAll(protocol.CodeStoreUnavailable.Refuse()) })
}

// handOver saves and stops this node's rooms, and then frees them for the others.
func (n clusterNode) handOver(r rooms) {
	r.actors.Close()
	r.realtime.Close()
	n.Leave()
}

// unlessIsolated admits nobody to a node that has long been cut off, so that players try another.
type unlessIsolated struct {
	router.Roles
	node node
}

func (u unlessIsolated) Admit(ctx context.Context, player protocol.Player) error {
	if u.node.Isolated() {
		return protocol.CodeStoreUnavailable.Refuse()
	}
	return u.Roles.Admit(ctx, player)
}
