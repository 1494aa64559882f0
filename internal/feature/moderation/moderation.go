// Package moderation carries out moderators' acts, from their page or from
// 'playhall mod'. An act is stored together with its entry in the audit log, and
// then published to every node.
package moderation

import (
	"log/slog"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/feature/chat"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/turn"
)

// Operator is the moderator id of a command on the hall's machine. No session has it.
const Operator = ""

type Config struct {
	Store    *store.Store
	Bus      bus.Bus
	Rights   *rights.Rights
	Chat     *chat.Chat
	Rooms    *turn.Rooms
	Presence *presence.Presence
	// Eject takes a player out of this node's real-time rooms.
	Eject func(player, code string)
	// Strikers are by their games' keys.
	Strikers map[string]game.Striker
	// PublicURL is the origin that players open, or "" if the host has named none.
	PublicURL string
	Log       *slog.Logger
}

type Moderation struct{ Config }

// New starts passing the acts of all nodes to this node's sockets.
func New(config Config) *Moderation {
	m := &Moderation{config}
	broadcasts.Subscribe(config.Bus, m.deliver)
	return m
}
