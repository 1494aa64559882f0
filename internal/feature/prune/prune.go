// Package prune deletes old rooms: by itself those that no page can show, and
// finished games when the host asks with 'playhall prune'.
package prune

import (
	"context"
	"log/slog"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
)

const (
	pruneEvery = time.Hour
	// countAtOnce keeps each query of a count within the store's timeout, however large the hall.
	countAtOnce = 5000
	// pruneAtOnce keeps each write of a prune to some milliseconds.
	pruneAtOnce = 20
	// prunePause separates the writes, so that rooms hardly notice a prune, even one by another process.
	prunePause = 50 * time.Millisecond

	// A finished room needs its scenario only for a rematch, and a closed one not at all.
	keepScenarioFor = 24 * time.Hour
	// keepUnplayedFor is for how long a closed room that never began still says that it is closed.
	keepUnplayedFor = 30 * 24 * time.Hour
)

// roomTables have the rows that go with a room. Reports go with their lines of chat.
var roomTables = []string{"entries", "result_seats", "studies", "chat_lines", "room_players", "room_scenarios", "room_plans"}

// These are SQL conditions on a row of rooms. A time is always $1.
const (
	lastMoveBefore = `COALESCE((SELECT e.created_at FROM entries e WHERE e.room_id = rooms.id ORDER BY e.seq DESC LIMIT 1), rooms.created_at) < $1`
	// Moderators' pages link to these rooms, and one that a moderator closed can be reopened.
	moderated = `(id IN (SELECT room_id FROM audit_entries) OR id IN (SELECT room_id FROM chat_reports WHERE settled = FALSE))`
	// A tournament's page offers its replays, and a sealed game reaches the ratings only when its round ends.
	inTournament = `id IN (SELECT tt.room_id FROM tournaments t JOIN tournament_tables tt ON tt.tournament_id = t.id WHERE t.ended_at = 0)`

	oldRoom       = `status IN ('finished', 'closed') AND ` + lastMoveBefore + ` AND NOT ` + moderated + ` AND NOT ` + inTournament
	unplayedRoom  = `status = 'closed' AND created_at < $1 AND NOT EXISTS (SELECT 1 FROM entries e WHERE e.room_id = rooms.id) AND NOT ` + moderated
	spentScenario = `id IN (SELECT room_id FROM room_scenarios) AND (status = 'finished' AND ` + lastMoveBefore +
		` OR status = 'closed' AND NOT ` + moderated + `)`
)

// Run prunes what is unreachable every hour, until ctx ends.
func Run(ctx context.Context, s *store.Store, log *slog.Logger) {
	for wait.For(ctx, pruneEvery) {
		if err := unreachable(ctx, s); err != nil && ctx.Err() == nil {
			log.Error("ended rooms cannot be pruned", "error", err)
		}
	}
}

// unreachable deletes what no page can show any more: the scenarios of rooms
// that have ended, and closed rooms in which no game began.
func unreachable(ctx context.Context, s *store.Store) error {
	now, err := s.TrustedNow(ctx)
	if err != nil {
		return err
	}
	if _, err := prune(ctx, s, spentScenario, now.Add(-keepScenarioFor), dropScenario); err != nil {
		return err
	}
	_, err = prune(ctx, s, unplayedRoom, now.Add(-keepUnplayedFor), dropRoom)
	return err
}

// OldRooms deletes the finished and closed rooms whose last move came before a
// time, with their results. Standings and win rates are sums, and stay as they are.
func OldRooms(ctx context.Context, s *store.Store, before time.Time) (deleted int, err error) {
	return prune(ctx, s, oldRoom, before, dropRoom)
}

// CountOldRooms counts what OldRooms would delete.
func CountOldRooms(ctx context.Context, s *store.Store, before time.Time) (total int, err error) {
	for after := ""; ; {
		var count int
		err := s.QueryRow(ctx, `SELECT COALESCE(MAX(id), ''), COUNT(*) FILTER (WHERE `+oldRoom+`)
			FROM (SELECT id, status, created_at FROM rooms WHERE id > $2 ORDER BY id LIMIT $3) rooms`,
			before.UnixMilli(), after, countAtOnce).Scan(&after, &count)
		if total += count; err != nil || after == "" {
			return total, err
		}
	}
}

// prune applies drop to each room that meets a condition, a few in each write.
func prune(ctx context.Context, s *store.Store, condition string, before time.Time, drop func(*store.Tx, string) error) (pruned int, err error) {
	for after := ""; ; {
		rooms, err := store.Column[string](s.Reader(ctx), `SELECT id FROM rooms WHERE id > $2 AND `+condition+` ORDER BY id LIMIT $3`, before.UnixMilli(), after, pruneAtOnce)
		if err != nil || len(rooms) == 0 {
			return pruned, err
		}
		if !wait.For(ctx, prunePause) {
			return pruned, ctx.Err()
		}
		var dropped int
		err = s.Write(ctx, func(tx *store.Tx) error {
			dropped = 0
			for _, room := range rooms {
				// This locks the row and asks again, as a moderator may have acted meanwhile.
				still, err := tx.Exec(`UPDATE rooms SET head = head WHERE id = $2 AND `+condition, before.UnixMilli(), room)
				if err == nil && still > 0 {
					dropped, err = dropped+1, drop(tx, room)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return pruned, err
		}
		pruned, after = pruned+dropped, rooms[len(rooms)-1]
	}
}

func dropScenario(tx *store.Tx, room string) error {
	return tx.Run(`DELETE FROM room_scenarios WHERE room_id = $1`, room)
}

func dropRoom(tx *store.Tx, room string) error {
	for _, table := range roomTables {
		if err := tx.Run(`DELETE FROM `+table+` WHERE room_id = $1`, room); err != nil {
			return err
		}
	}
	return tx.Run(`DELETE FROM rooms WHERE id = $1`, room)
}
