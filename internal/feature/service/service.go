// Package service serves the games' own calls, for play outside rooms, and stores their records.
package service

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

// maxCallBytes holds a solo game's whole list of moves.
const maxCallBytes = 128 << 10

// Services are those of the hall's games that are a game.Service.
type Services struct {
	store  *store.Store
	log    *slog.Logger
	offers func(game string) error
	byKey  map[string]game.Service
}

// New gives services that must be closed. Offers refuses a game that is not on offer.
func New(games []game.Game, offers func(game string) error, s *store.Store, log *slog.Logger) *Services {
	services := &Services{store: s, log: log, offers: offers, byKey: map[string]game.Service{}}
	for _, g := range games {
		if service, ok := g.(game.Service); ok {
			services.byKey[g.Info().Key] = service
		}
	}
	return services
}

// implementing gives the services that are also a T, by their games' keys.
func implementing[T any](s *Services) map[string]T {
	found := map[string]T{}
	for key, service := range s.byKey {
		if t, ok := service.(T); ok {
			found[key] = t
		}
	}
	return found
}

func (s *Services) Strikers() map[string]game.Striker { return implementing[game.Striker](s) }

func (s *Services) Close() {
	for key, closer := range implementing[io.Closer](s) {
		if err := closer.Close(); err != nil {
			s.log.Error("closing a game's service", "game", key, "error", err)
		}
	}
}

func (s *Services) Register(r *router.Router) {
	r.Route("POST /api/games/{game}/{call}", router.Player, limit.None, s.serve)
}

// callersRecords has rankings, which count a whole list, take turns like the hall's own leaderboards.
type callersRecords struct {
	Records
	call *router.Call
}

func (r callersRecords) Ranking(ctx context.Context, list string, places int) (ranking game.Ranking, err error) {
	err = r.call.InTurn(limit.ReadPage, func() (err error) {
		ranking, err = r.Records.Ranking(ctx, list, places)
		return err
	})
	return ranking, err
}

func (s *Services) serve(call *router.Call) (any, error) {
	key, player := call.PathValue("game"), call.Player.ID
	if err := s.offers(key); err != nil {
		return nil, err
	}
	service := s.byKey[key]
	if service == nil {
		return nil, protocol.CodeNotFound.Refuse()
	}
	args, err := call.ReadBody(maxCallBytes)
	if err != nil {
		return nil, err
	}
	// The time is read after the body, or a client could send that late and be timed early.
	records := callersRecords{NewRecords(s.store, key, player), call}
	asked := game.Call{Name: call.PathValue("call"), Args: args, Player: player, Now: time.Now(), Records: records}
	asked.Queue = func(work func() error) error { return call.InTurn(limit.ReadService, work) }
	err = guard.Run(func() error {
		reply, err := service.Serve(call.Context(), asked)
		if err == nil {
			router.WriteJSON(call.Writer, http.StatusOK, reply)
		}
		return err
	})
	if errors.Is(err, guard.ErrPanic) {
		s.log.Error("a game's service failed", "game", key, "error", err)
		return nil, protocol.CodeInternal.Refuse()
	}
	return nil, err
}
