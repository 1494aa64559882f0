package history

import (
	"slices"

	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

const (
	// ladderGames is how many of a player's latest games against bots a suggestion rests on.
	ladderGames = 20
	// lossesToStepDown is how many in a row it takes, as one may be bad luck.
	lossesToStepDown = 2

	selectBotGames = selectSeats + `WHERE s.room_id IN (SELECT room_id FROM (
		SELECT DISTINCT ended_at, room_id FROM result_seats own WHERE player_id = $1 AND game = $2 AND custom = FALSE
		AND EXISTS (SELECT 1 FROM result_seats b WHERE b.room_id = own.room_id AND b.bot <> '')
		ORDER BY ended_at DESC, room_id DESC LIMIT $3) latest)
		ORDER BY s.ended_at, s.room_id, s.seat`
)

func (h *History) getLadder(call *router.Call) (any, error) {
	key := call.PathValue("game")
	rules, err := h.games.Find(key)
	if err != nil {
		return nil, err
	}
	results, err := queryResults(call.Context(), h.store, selectBotGames, call.Player.ID, key, ladderGames)
	return protocol.Ladder{Levels: rules.Levels, Suggested: rules.Levels[suggestLevel(rules.Levels, call.Player.ID, results)]}, err
}

// suggestLevel goes through a player's games, oldest first. Beating a level leads to the one above
// it. Losses lead down, but not those to a level that the player had not reached.
func suggestLevel(levels []string, player string, results []protocol.GameResult) (level int) {
	losses := 0
	for _, result := range results {
		strongest, bots, ahead := againstBots(levels, player, result)
		switch {
		case strongest < 0:
		case ahead == 0:
			level, losses = max(level, min(strongest+1, len(levels)-1)), 0
		case 2*ahead > bots && strongest <= level:
			if losses++; losses == lossesToStepDown {
				level, losses = max(level-1, 0), 0
			}
		}
	}
	return level
}

// againstBots gives the highest level at a table, or -1, and counts its bots and those that the player did not beat.
func againstBots(levels []string, player string, result protocol.GameResult) (strongest, bots, ahead int) {
	own := result.Seats[slices.IndexFunc(result.Seats, func(seat protocol.SeatResult) bool { return seat.Player == player })]
	strongest = -1
	for _, seat := range result.Seats {
		if seat.Bot != "" {
			strongest = max(strongest, slices.Index(levels, seat.Bot))
			bots++
			ahead += oneIf(seat.Standing.Rank <= own.Standing.Rank)
		}
	}
	return strongest, bots, ahead
}
