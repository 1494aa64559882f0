// Package history stores the results of finished games, and serves them with their
// ratings, leaderboards, win rates, replays and reviews.
//
// A [Recorder] does the storing, and a [History] the serving. They share only the
// store, so any node can answer any request.
package history

import (
	"context"
	"errors"
	"log/slog"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/protocol"
)

type Config struct {
	Games    catalog.Catalog
	Realtime []game.Realtime
	Store    *store.Store
	Rooms    *turn.Rooms
	Log      *slog.Logger
}

// History answers the routes about finished games.
type History struct {
	store    *store.Store
	rooms    *turn.Rooms
	log      *slog.Logger
	games    catalog.Catalog
	realtime map[string]bool
	reviews  *reviewQueue
	logs     logCache

	stop func()
}

// New starts the worker that makes reviews.
func New(config Config) *History {
	h := &History{
		store: config.Store, rooms: config.Rooms, log: config.Log,
		games: config.Games, realtime: map[string]bool{},
		reviews: newReviewQueue(), logs: newLogCache(config.Store),
	}
	for _, g := range config.Realtime {
		h.realtime[g.Info().Key] = true
	}
	h.stop = wait.Start(h.makeReviews)
	return h
}

// Close drops the reviews that are waiting or under way.
func (h *History) Close() { h.stop() }

// runGameCode logs an error or a panic of a game's own code, and refuses it as internal.
func runGameCode(log *slog.Logger, room string, run func() error) error {
	return refuseFault(log, room, guard.Run(run))
}

func refuseFault(log *slog.Logger, room string, err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	log.Error("a game failed on its own history", "room", room, "error", err)
	return protocol.CodeInternal.Refuse()
}
