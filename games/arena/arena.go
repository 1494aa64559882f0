// Package arena is a real-time deathmatch: all against all in a walled field.
package arena

import (
	"context"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena/internal/load"
	"github.com/playhall/playhall/games/arena/internal/match"
	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/terminal"
	"github.com/playhall/playhall/games/arena/internal/wire"
)

// New returns the game, for a hall's list of real-time games. It is also a
// game.TerminalGame.
func New() game.Realtime { return arena{} }

type arena struct{}

func (arena) Info() game.RealtimeInfo {
	return game.RealtimeInfo{Key: "arena", Version: wire.Version, Tick: sim.Tick}
}

func (arena) Start(seed game.Seed, checkpoint []byte) (game.World, error) {
	m, err := match.New(seed, checkpoint)
	if err != nil {
		return nil, err
	}
	return m, nil
}

func (arena) PlayTerminal(ctx context.Context, remote game.Terminal) error {
	return terminal.PlayRemote(ctx, remote)
}

// LoadPlayers gives the load tool its players. The tool looks for this method, so the game needs no public name for it.
func (arena) LoadPlayers() load.Players { return load.New() }
