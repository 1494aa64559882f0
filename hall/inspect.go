package hall

import (
	"context"

	"github.com/playhall/playhall/internal/feature/terminal"
	"github.com/playhall/playhall/internal/inspect"
)

// expose hands the hall's parts to a test that has asked for them.
func (h *Hall) expose(ctx context.Context, config Config) {
	if opened := inspect.From(ctx).Opened; opened != nil {
		opened(inspect.Parts{
			Store: h.store, Bus: h.bus, Limits: h.limits, Log: h.log, Routes: h.gateway.Router.Entries(),
			NewSSH: func() (*terminal.Terminal, error) { return h.newSSH(config) },
		})
	}
}
