package hall

import (
	"context"

	"github.com/playhall/playhall/internal/feature/metrics"
	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/feature/terminal"
	"github.com/playhall/playhall/internal/transport/gateway"
	"github.com/playhall/playhall/internal/transport/router"
)

// These are the listeners that Config may ask for beside the players' address.

func (h *Hall) openMetrics(address string) (router.Observer, error) {
	if address == "" {
		return router.Unobserved{}, nil
	}
	listener, err := metrics.Listen(address, h.log)
	if err != nil {
		return nil, err
	}
	observer := metrics.New(metrics.Sources{
		Online: h.rooms.online.Count, LiveSockets: h.rooms.sockets.Count, LoadedRooms: h.rooms.actors.Loaded, Store: h.store,
	})
	h.onClose(gateway.ServePrivate(listener, observer.Handler(), h.log))
	return observer, nil
}

// openCommands does not fail the hall, as some folders cannot hold a socket.
func (h *Hall) openCommands(config Config) {
	if !config.Commands {
		return
	}
	listener, err := moderation.ListenForCommands(config.Data)
	if err != nil {
		h.log.Warn("'playhall mod' cannot reach this node", "error", err)
		return
	}
	h.onClose(gateway.ServePrivate(listener, h.features.moderation.Commands(config.Database != "", h.club.ModeratorRoutes()), h.log))
}

func (h *Hall) openSSH(config Config) error {
	if config.SSH == "" {
		return nil
	}
	server, err := h.newSSH(config)
	if err != nil {
		return err
	}
	listener, err := server.Listen(config.SSH)
	if err != nil {
		return err
	}
	h.runUntilClosed(func(ctx context.Context) {
		if err := server.Serve(ctx, listener); err != nil {
			h.log.Error("SSH has stopped", "error", err)
		}
	})
	return nil
}

func (h *Hall) newSSH(config Config) (*terminal.Terminal, error) {
	return terminal.New(terminal.Config{
		Games: config.Realtime, Rooms: h.rooms.dispatcher, Accounts: h.features.accounts, Limits: h.limits,
		Club: h.club, AdmitPlayer: h.gateway.Router.Admit,
		Data: config.Data, ShareKey: config.Database != "", Store: h.store, Log: h.log,
	})
}
