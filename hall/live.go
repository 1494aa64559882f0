package hall

import (
	"net/http"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/live"
)

// mountLive adds the real-time games' route and, if it is asked for, SSH.
func (h *Hall) mountLive(config Config) error {
	options := h.gateway.SocketOptions()
	// These sockets outlive their requests, which saves memory.
	h.gateway.Handle(live.Route, func(w http.ResponseWriter, r *http.Request) error {
		player, err := h.gateway.Admitted(r)
		if err != nil {
			return err
		}
		release, err := h.gateway.Limits.ConnectLive(r.RemoteAddr, r.PathValue("game")+"/"+r.PathValue("room"))
		if err != nil {
			h.gateway.TurnAway(w, r, live.StatusRefused, err)
			return nil
		}
		h.whileSignedIn(r, release, func(release func()) func(error) {
			return h.hub.ServeSocket(w, r, game.Player{ID: player.ID, Name: player.Name}, options, release)
		})
		h.ejectIfBanned(r.Context(), player)
		return nil
	})
	if config.SSH == "" {
		return nil
	}
	return h.openSSH(config, h.hub)
}
