package history

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	resultsPerPage = 20
	leadersPerPage = 50
	ratingsCharted = 200
)

// getProfile sums up a player's results in every game.
func (h *History) getProfile(call *router.Call) (any, error) {
	ctx, player := call.Context(), call.PathValue("player")
	name, standings, err := standingsOf(ctx, h.store, player)
	if err != nil {
		return nil, store.IfNotFound(err, protocol.CodeNotFound.Refuse())
	}
	profile := protocol.Career{Name: name, Games: []protocol.GameCareer{}}
	for _, standing := range standings {
		in := protocol.GameCareer{Game: standing.Game, Played: standing.Played, Wins: standing.Wins}
		if in.Leader, err = readLeader(ctx, h.store, in.Game, player); err != nil {
			return profile, err
		}
		if in.Provisional, err = h.provisional(ctx, standing); err != nil {
			return profile, err
		}
		if in.Ratings, err = ratingsOf(ctx, h.store, player, in.Game, ratingsCharted); err != nil {
			return profile, err
		}
		profile.Games = append(profile.Games, in)
	}
	return profile, nil
}

// provisional describes a rating that is not listed yet, and gives nil for any other standing.
func (h *History) provisional(ctx context.Context, s gameStanding) (*protocol.Provisional, error) {
	if !s.Provisional {
		return nil, nil
	}
	rivals, err := rivalsSince(h.store.Reader(ctx), s.Player, s.Game, time.Time{})
	return &protocol.Provisional{
		Rating: s.Merit, Played: s.RankedPlayed, Wins: s.RankedWins, Rivals: len(rivals), RivalsNeeded: rivalsNeeded,
	}, err
}

// getResults lists a player's games. A link-only room's id is its key, so only the player sees those.
func (h *History) getResults(call *router.Call) (_ any, err error) {
	var key resultCursor
	if err := readCursor(call.URL.Query().Get("after"), "%d.%s", &key.Ended, &key.Room); err != nil {
		return nil, err
	}
	player, page := call.PathValue("player"), protocol.ResultsPage{}
	page.Results, err = resultsOf(call.Context(), h.store, player, call.Player.ID == player, key, resultsPerPage+1)
	if len(page.Results) > resultsPerPage {
		page.Results = page.Results[:resultsPerPage]
		last := page.Results[resultsPerPage-1]
		page.Next = fmt.Sprintf("%d.%s", last.Ended, last.Room)
	}
	return page, err
}

// leaderboard lists a game's best players. A page's cursor carries the count so far,
// so that a deep page costs no more than the first.
func (h *History) leaderboard(ctx context.Context, gameKey, viewer, after string) (board protocol.Leaderboard, err error) {
	if err := h.checkGame(gameKey); err != nil {
		return board, err
	}
	var key leaderCursor
	var listed, rank int
	if err := readCursor(after, "%d.%d.%d.%s", &listed, &rank, &key.Merit, &key.Player); err != nil {
		return board, err
	}
	leaders, err := readLeaders(ctx, h.store, gameKey, key, leadersPerPage+1)
	if err != nil {
		return board, err
	}
	board.Rated, board.Leaders = !h.realtime[gameKey], leaders[:min(len(leaders), leadersPerPage)]
	for i, leader := range board.Leaders {
		if listed++; rank == 0 || int64(leader.Merit) != key.Merit {
			rank = listed
		}
		board.Leaders[i].Rank, key = rank, leaderCursor{Merit: int64(leader.Merit), Player: leader.Player}
	}
	if len(leaders) > leadersPerPage {
		board.Next = fmt.Sprintf("%d.%d.%d.%s", listed, rank, key.Merit, key.Player)
	}
	if after != "" || viewer == "" {
		return board, nil
	}
	if board.Own, err = readLeader(ctx, h.store, gameKey, viewer); err != nil || board.Own != nil {
		return board, err
	}
	_, standings, err := standingsOf(ctx, h.store, viewer)
	if i := slices.IndexFunc(standings, func(s gameStanding) bool { return s.Game == gameKey }); i >= 0 && err == nil {
		board.Provisional, err = h.provisional(ctx, standings[i])
	}
	return board, err
}

// getWinRates lists how each of a game's features has done.
func (h *History) getWinRates(call *router.Call) (any, error) {
	if err := h.checkGame(call.PathValue("game")); err != nil {
		return nil, err
	}
	return readWinRates(call.Context(), h.store, call.PathValue("game"))
}

func (h *History) checkGame(gameKey string) error {
	if _, err := h.games.Find(gameKey); err != nil && !h.realtime[gameKey] {
		return protocol.CodeUnknownGame.Refuse("game", gameKey)
	}
	return nil
}

// readCursor reads where a page starts. An empty text leaves the parts as they are.
func readCursor(text, format string, parts ...any) error {
	if text == "" {
		return nil
	}
	if _, err := fmt.Sscanf(text, format, parts...); err != nil {
		return wire.Malformed(`"after" must be the "next" of an earlier page`)
	}
	return nil
}
