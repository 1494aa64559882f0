package history

import (
	"fmt"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

const maxPlayOnBytes = 1 << 10

// Register adds the routes of replays, profiles and leaderboards, which docs/protocol.md lists.
func (h *History) Register(r *router.Router) {
	page := func(handle router.Handler) router.Handler { return router.InTurn(limit.ReadPage, handle) }
	r.Route("GET /api/replays/{room}", router.Anyone, limit.Replays, page(h.inRoom(h.getReplay)))
	r.Route("GET /api/replays/{room}/positions", router.Anyone, limit.Replays, page(h.inRoom(h.getPositions)))
	r.Route("GET /api/replays/{room}/population", router.Anyone, limit.None, router.InTurn(limit.ReadWhole, h.getPopulation))
	r.Route("POST /api/replays/{room}/review", router.Player, limit.Replays, page(h.inRoom(h.postReview)))
	r.Route("POST /api/replays/{room}/play-on", router.Player, limit.None, h.postPlayOn)
	r.Route("GET "+protocol.RoomsPath+"{room}/scenario", router.Anyone, limit.Downloads, router.InTurn(limit.ReadWhole, h.getScenario))
	r.Route("GET /api/players/{player}", router.Anyone, limit.None, page(h.getProfile))
	r.Route("GET /api/players/{player}/results", router.Anyone, limit.None, page(h.getResults))
	r.Route("GET /api/leaderboards/{game}", router.Anyone, limit.None, page(h.getLeaderboard))
	r.Route("GET /api/ladders/{game}", router.Player, limit.None, page(h.getLadder))
	r.Route("GET /api/win-rates/{game}", router.Anyone, limit.None, page(h.getWinRates))
}

// enterUnsealed finds the room whose address is a route's {room}, and refuses a caller whom it does not let in.
// These routes show a whole game, so a sealed table refuses even its players.
func (h *History) enterUnsealed(call *router.Call) (turn.Roster, error) {
	roster, _, err := h.rooms.Enter(call.Context(), call.PathValue("room"), call.Player.ID)
	if err == nil && roster.Sealed {
		err = protocol.CodeRoomSealed.Refuse()
	}
	return roster, err
}

// enter also refuses a room that has been closed.
func (h *History) enter(call *router.Call) (turn.Roster, error) {
	roster, err := h.enterUnsealed(call)
	if err == nil && roster.Status == protocol.StatusClosed {
		err = protocol.CodeRoomClosed.Refuse()
	}
	return roster, err
}

// inRoom is for a handler that takes the room which its caller has entered.
func (h *History) inRoom(read func(*router.Call, turn.Roster) (any, error)) router.Handler {
	return func(call *router.Call) (any, error) {
		roster, err := h.enter(call)
		if err != nil {
			return nil, err
		}
		return read(call, roster)
	}
}

func (h *History) getReplay(call *router.Call, roster turn.Roster) (any, error) {
	r, err := h.open(call.Context(), roster.ID)
	if err != nil {
		return nil, err
	}
	about := protocol.Replay{Result: r.GameResult, Options: roster.Listing.Options, Steps: r.steps()}
	// A page makes its further requests, and the link that it shares, from this.
	about.Result.Room = roster.Address
	_, about.Review = r.rules.(game.Reviewer)
	about.Population, err = h.hasPopulation(call.Context(), r)
	return about, err
}

func (h *History) getPositions(call *router.Call, roster turn.Roster) (any, error) {
	seat, err := call.QueryInt("seat", int(game.Spectator))
	if err != nil {
		return nil, err
	}
	from, err := call.QueryInt("from", 0)
	if err != nil {
		return nil, err
	}
	return router.Cacheable{Key: fmt.Sprintf("%s %d %d", roster.ID, seat, from), Make: func() (any, error) {
		return h.positions(call.Context(), roster.ID, game.Seat(seat), from)
	}}, nil
}

func (h *History) postPlayOn(call *router.Call) (any, error) {
	if err := h.rooms.AllowRoom(call.RemoteAddr, ""); err != nil {
		return nil, err
	}
	var ask protocol.PlayOn
	if err := call.ReadJSON(maxPlayOnBytes, &ask); err != nil {
		return nil, err
	}
	if ask.ID == "" {
		return nil, wire.Malformed("the request has no id")
	}
	roster, err := h.enter(call)
	if err != nil {
		return nil, err
	}
	var position turn.Position
	if err := call.InTurn(limit.ReadPage, func() (err error) {
		position, err = h.playOnPosition(call.Context(), roster, ask)
		return err
	}); err != nil {
		return nil, err
	}
	id, err := h.rooms.PlayOn(call.Context(), call.Player, ask.ID, position)
	return protocol.Reply{ID: ask.ID, Room: id}, err
}

func (h *History) getLeaderboard(call *router.Call) (any, error) {
	return h.leaderboard(call.Context(), call.PathValue("game"), call.Player.ID, call.URL.Query().Get("after"))
}
