package hall

import (
	"cmp"
	"context"
	"net/url"

	"github.com/playhall/playhall/internal/feature/account"
	"github.com/playhall/playhall/internal/feature/chat"
	"github.com/playhall/playhall/internal/feature/club"
	"github.com/playhall/playhall/internal/feature/history"
	"github.com/playhall/playhall/internal/feature/invitation"
	"github.com/playhall/playhall/internal/feature/lobby"
	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/feature/myrooms"
	"github.com/playhall/playhall/internal/feature/prune"
	"github.com/playhall/playhall/internal/feature/quickmatch"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/feature/service"
	"github.com/playhall/playhall/internal/feature/tournament"
	"github.com/playhall/playhall/internal/inspect"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/gateway"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/catalog"
)

// assemble makes the hall's parts, each from those before it. They close in the reverse order.
func (h *Hall) assemble(ctx context.Context, config Config, public *url.URL) (err error) {
	renewLockEvery := cmp.Or(inspect.From(ctx).RenewLockEvery, store.RenewLockEvery)
	h.runUntilClosed(func(ctx context.Context) { h.store.KeepLock(ctx, renewLockEvery, h.log) })
	h.rights = rights.New(h.store, h.bus)
	if h.club, err = club.New(ctx, club.Config{
		Name: config.name(), Games: config.GameKeys(), Origin: config.PublicURL, Store: h.store, Bus: h.bus, Clustered: h.node.clustered(),
	}); err != nil {
		return err
	}
	if h.notices, err = h.newNotices(ctx, config); err != nil {
		return err
	}
	h.runUntilClosed(h.notices.Run)
	if h.rooms, err = h.newRooms(config); err != nil {
		return err
	}
	if h.features, err = h.newFeatures(ctx, config); err != nil {
		return err
	}
	if h.gateway, err = h.newGateway(config, public); err != nil {
		return err
	}
	h.scheduleBackups(config)
	h.runUntilClosed(func(ctx context.Context) { h.club.Follow(ctx, h.rooms.online, h.rooms.sockets) })
	h.openCommands(config)
	if err := h.openSSH(config); err != nil {
		return err
	}
	// This comes last, as other nodes may send players from then on.
	return h.node.start(ctx, h)
}

// rooms are the parts that run games.
type rooms struct {
	lobby  *lobby.Lobby
	online *presence.Presence
	// actors and realtime run this node's rooms. The rest reach a room on any node.
	actors     *turn.Actors
	realtime   *realtime.Rooms
	turn       *turn.Rooms
	dispatcher realtime.Dispatcher
	sockets    *realtime.Sockets
	// pending is told of the tournaments whose games end on this node.
	pending *tournament.Pending
}

func (h *Hall) newRooms(config Config) (r rooms, err error) {
	games, err := catalog.New(config.Games)
	if err != nil {
		return r, err
	}
	r.lobby = h.node.newLobby()
	r.online = presence.New(r.lobby.SetPresent)
	recorder := history.NewRecorder(h.store, h.log)
	h.onClose(recorder.Close, r.lobby.Close)

	r.pending = tournament.NewPending()
	r.actors = turn.NewActors(turn.Config{
		Games: games, CheckGame: h.club.Offers, Store: h.store, Limits: h.limits, Roles: h.rights, Lobby: r.lobby, Leases: h.node.TurnLeases(),
		Finished: tournament.Results{Pending: r.pending, Publish: recorder.Record}.Record, Notifier: h.notices, Bus: h.bus, Log: h.log,
		BotDelay: max(0, cmp.Or(config.BotDelay, DefaultBotDelay)),
	}, h.node.TurnDispatcher)
	r.turn = turn.New(r.actors)
	r.realtime = realtime.NewRooms(config.Realtime, h.node.RealtimeLeases(), recorder.RoundEnded, h.log)
	r.dispatcher = h.node.RealtimeDispatcher(r.realtime)
	r.sockets = realtime.NewSockets(r.dispatcher, h.club.Offers)
	h.onClose(r.actors.Close, r.sockets.Close, r.realtime.Close)
	return r, nil
}

// features are what a hall offers around its games.
type features struct {
	arrivals    limit.Arrivals
	services    *service.Services
	history     *history.History
	invitations *invitation.Invitations
	chat        *chat.Chat
	moderation  *moderation.Moderation
	accounts    *account.Accounts
	tournaments *tournament.Tournaments
}

func (h *Hall) newFeatures(ctx context.Context, config Config) (f features, err error) {
	providers, err := config.Accounts.providers()
	if err != nil {
		return f, err
	}
	f.services = service.New(config.Games, h.club.Offers, h.store, h.log)
	f.history = history.New(history.Config{Games: h.rooms.turn.Games, Realtime: config.Realtime, Store: h.store, Rooms: h.rooms.turn, Log: h.log})
	f.chat = chat.New(h.store, h.bus, h.rooms.turn, h.rights)
	f.invitations = invitation.New(invitation.Config{
		Store: h.store, Bus: h.bus, Rooms: h.rooms.turn, Rights: h.rights, Presence: h.rooms.online,
		Notices: h.notices, IsHere: h.rooms.lobby.IsHere,
	})
	f.moderation = moderation.New(moderation.Config{
		Store: h.store, Bus: h.bus, Rights: h.rights, Chat: f.chat, Rooms: h.rooms.turn, Presence: h.rooms.online,
		Eject: h.rooms.sockets.Eject, Strikers: f.services.Strikers(), PublicURL: config.PublicURL, Log: h.log,
	})
	f.tournaments = tournament.New(tournament.Config{
		Store: h.store, Bus: h.bus, Rooms: h.rooms.turn, Roles: h.rights, Presence: h.rooms.online, Pending: h.rooms.pending, Log: h.log,
	})
	h.onClose(f.services.Close, f.history.Close)

	f.arrivals = limit.NewArrivals()
	f.accounts, err = account.New(ctx, account.Config{
		Store: h.store, Bus: h.bus, Rooms: h.rooms.turn, Presence: h.rooms.online, Arrivals: f.arrivals, Providers: providers,
		MayLeave: h.rights.MayLeave, Personal: h.personal(f), Log: h.log,
	})
	if err != nil {
		return f, err
	}
	h.runUntilClosed(f.accounts.Sweep)
	h.runUntilClosed(func(ctx context.Context) { prune.Run(ctx, h.store, h.log) })
	return f, nil
}

// personal lists all that is stored of a player, for accounts to merge, export and delete.
func (h *Hall) personal(f features) []store.Personal {
	return []store.Personal{
		turn.Personal(h.store),
		history.Personal(h.store),
		f.services.Personal(),
		h.notices.Personal(),
		tournament.Personal(h.store),
		chat.Personal(),
		invitation.Personal(h.store),
		rights.Personal(),
		h.club.Personal(),
		moderation.Personal(h.store, h.rights),
	}
}

// newGateway makes the table of requests and routes, and the server in front of it.
func (h *Hall) newGateway(config Config, public *url.URL) (*gateway.Gateway, error) {
	r, f := h.rooms, h.features
	observer, err := h.openMetrics(config.Metrics)
	if err != nil {
		return nil, err
	}
	routes, err := router.New(router.Config{
		Sessions: f.accounts, Roles: unlessIsolated{h.rights, h.node}, Members: h.club,
		Limits: h.limits, Observer: observer, PublicURL: public, Log: h.log,
	})
	if err != nil {
		return nil, err
	}
	r.turn.Register(routes)
	r.sockets.Register(routes)
	r.lobby.Register(routes)
	quickmatch.Matcher{Store: h.store, Rooms: r.turn}.Register(routes)
	myrooms.New(h.store, h.bus, r.online).Register(routes)
	f.accounts.Register(routes)
	h.rights.Register(routes)
	f.chat.Register(routes)
	f.invitations.Register(routes)
	f.moderation.Register(routes)
	f.history.Register(routes)
	f.tournaments.Register(routes)
	f.services.Register(routes)
	h.notices.Register(routes)
	h.club.Register(routes)
	fills, err := h.newFills(config, routes)
	if err != nil {
		return nil, err
	}
	site := gateway.Config{
		Router: routes, Presence: r.online, Arrivals: f.arrivals, Proxies: config.TrustedProxies,
		Connected: h.node.Healthy, CheckWrites: h.store.CheckWrites,
		Club: h.club.About, Fills: fills, Schemas: config.schemas(),
		Pages: config.Pages, Games: r.turn.Games.About(), GamePages: config.GamePages, Realtime: config.describeRealtime(),
	}
	if config.Dev {
		site = h.withDev(config, site)
	}
	return gateway.New(site)
}
