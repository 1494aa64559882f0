package tournament

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

const (
	maxListed = 30
	maxWins   = 100
	// listedFor keeps a tournament's result in the lobby over a weekend.
	listedFor = 3 * 24 * time.Hour
)

// selectListings takes the viewer as $1.
const selectListings = `SELECT t.id, t.status, t.ended_at, t.record,
		(SELECT COUNT(*) FROM tournament_entries e WHERE e.tournament_id = t.id AND e.status IN ('playing', 'absent')) AS entrants,
		` + isMine + ` AS mine
	FROM tournaments t `

const isMine = `(COALESCE(t.organiser_id = $1, FALSE) OR EXISTS (SELECT 1 FROM tournament_entries e
	WHERE e.tournament_id = t.id AND e.player_id = $1 AND e.status IN ('playing', 'absent')))`

func readListings(ctx context.Context, s *store.Store, query string, args ...any) ([]protocol.TournamentListing, error) {
	listings := []protocol.TournamentListing{}
	err := s.Query(ctx, func(rows *sql.Rows) error {
		var t tournament
		var entrants int
		var mine bool
		err := rows.Scan(&t.id, &t.status, &t.ended, store.JSON{V: &t.stored}, &entrants, &mine)
		listing := t.listing()
		listing.Entrants, listing.Mine = entrants, mine
		listings = append(listings, listing)
		return err
	}, query, args...)
	return listings, err
}

// getLobby lists those that have not ended, and then those just finished. The viewer's own come first, and then the largest.
func (ts *Tournaments) getLobby(call *router.Call) (any, error) {
	return readListings(call.Context(), ts.Store, selectListings+`
		WHERE (t.ended_at = 0 OR t.ended_at > $2 AND t.status = 'finished') AND (t.listed OR `+isMine+`)
		ORDER BY t.ended_at > 0, mine DESC, entrants DESC, t.created_at, t.id LIMIT $3`,
		call.Player.ID, time.Now().Add(-listedFor).UnixMilli(), maxListed)
}

// PublicListing describes a tournament as anyone with its link may see it.
func (ts *Tournaments) PublicListing(ctx context.Context, id string) (protocol.TournamentListing, error) {
	found, err := readListings(ctx, ts.Store, selectListings+`WHERE t.id = $2`, "", id)
	if err != nil || len(found) == 0 {
		return protocol.TournamentListing{}, cmp.Or(err, error(protocol.CodeNoSuchTournament.Refuse()))
	}
	return found[0], nil
}

// getWins lists what a player has won, latest first. Of a link-only tournament, strangers learn only the game, the size and the day.
func (ts *Tournaments) getWins(call *router.Call) (any, error) {
	player := call.PathValue("player")
	wins, err := readListings(call.Context(), ts.Store, selectListings+`JOIN tournament_entries w ON w.tournament_id = t.id
		WHERE w.player_id = $2 AND w.won ORDER BY t.ended_at DESC, t.id LIMIT $3`, call.Player.ID, player, maxWins)
	for i, win := range wins {
		if !win.Setup.Listed && !win.Mine && call.Player.ID != player {
			wins[i].ID, wins[i].Setup = "", protocol.TournamentSetup{Game: win.Setup.Game, Format: win.Setup.Format}
		}
	}
	return wins, err
}
