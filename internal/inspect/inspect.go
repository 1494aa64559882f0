// Package inspect lets this module's tests reach inside a hall, with no public
// API for it: they open the hall with a context that carries [Hooks].
package inspect

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/playhall/playhall/internal/feature/terminal"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
)

// Parts are those of an open hall.
type Parts struct {
	Store  *store.Store
	Bus    bus.Bus
	Limits *limit.Addresses
	Log    *slog.Logger
	Routes []router.Entry
	// NewSSH makes the hall's SSH server, without a listener.
	NewSSH func() (*terminal.Terminal, error)
}

type Hooks struct {
	// RenewLockEvery replaces store.RenewLockEvery, for a clock that runs through months.
	RenewLockEvery time.Duration
	// Network replaces the way to the services that carry notices.
	Network func(*net.Dialer) http.RoundTripper
	Opened  func(Parts)
}

type key struct{}

func With(ctx context.Context, hooks Hooks) context.Context {
	return context.WithValue(ctx, key{}, hooks)
}

// From gives empty hooks outside a test.
func From(ctx context.Context) Hooks {
	hooks, _ := ctx.Value(key{}).(Hooks)
	return hooks
}
