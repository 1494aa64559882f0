package invitation

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// The answers to an invitation. Until then it is open, or withdrawn.
const (
	accepted = "accepted"
	declined = "declined"
)

// maxListed bounds the invitations that a player is shown, sent and received together.
const maxListed = 100

// isOpen says that the same invitation is open already.
func isOpen(tx *store.Tx, made *protocol.SeatInvitation) (bool, error) {
	return store.Value[bool](tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM invitations WHERE room_id = $1 AND sender_id = $2 AND player_id = $3 AND state = 'open')`,
		made.Room.ID, made.From.ID, made.To.ID))
}

// insert fills in the invited player's name, and says whether they ignore the sender.
func insert(tx *store.Tx, made *protocol.SeatInvitation) (ignored bool, _ error) {
	err := tx.QueryRow(`SELECT name, EXISTS (SELECT 1 FROM chat_ignores WHERE player_id = $1 AND ignored_id = $2) FROM players WHERE id = $1`,
		made.To.ID, made.From.ID).Scan(&made.To.Name, &ignored)
	if err != nil {
		return false, store.IfNotFound(err, protocol.CodeUnknownPlayer.Refuse())
	}
	return ignored, tx.Run(`INSERT INTO invitations (id, room_id, player_id, sender_id, state, created_at, changed_at)
		VALUES ($1, $2, $3, $4, 'open', $5, $5)`, rand.Text(), made.Room.ID, made.To.ID, made.From.ID, time.Now().UnixMilli())
}

// withdraw passes over a room that has started, whose notice by then is about a turn.
func withdraw(tx *store.Tx, room, sender, player string) (found bool, _ error) {
	changed, err := tx.Exec(`UPDATE invitations SET state = 'withdrawn' WHERE room_id = $1 AND sender_id = $2 AND player_id = $3 AND state = 'open'
		AND EXISTS (SELECT 1 FROM rooms WHERE id = $1 AND status = 'open')`, room, sender, player)
	return changed > 0, err
}

// settle answers all of a player's open invitations to a room.
func settle(tx *store.Tx, room, player, state string) error {
	return tx.Run(`UPDATE invitations SET state = $3, changed_at = $4 WHERE room_id = $1 AND player_id = $2 AND state = 'open'`,
		room, player, state, time.Now().UnixMilli())
}

// sendersOf lists who has an open invitation to a player for a room.
func sendersOf(ctx context.Context, s *store.Store, room, player string) ([]string, error) {
	return store.Column[string](s.Reader(ctx), `SELECT sender_id FROM invitations WHERE room_id = $1 AND player_id = $2 AND state = 'open' ORDER BY sender_id`, room, player)
}

// involving lists, newest first, the invitations to open rooms that a player has sent or is to answer. Of a room it fills in only the id.
func involving(ctx context.Context, s *store.Store, player string) ([]protocol.SeatInvitation, error) {
	fields := func(i *protocol.SeatInvitation) []any {
		return []any{&i.Room.ID, &i.From.ID, &i.From.Name, &i.To.ID, &i.To.Name, &i.Declined}
	}
	return store.List(s.Reader(ctx), fields, `
		SELECT i.room_id, f.id, f.name, t.id, t.name, i.state = 'declined'
		FROM invitations i JOIN rooms r ON r.id = i.room_id JOIN players f ON f.id = i.sender_id JOIN players t ON t.id = i.player_id
		WHERE r.status = 'open' AND (i.sender_id = $1 AND i.state IN ('open', 'declined') OR i.player_id = $1 AND i.state = 'open'
			AND NOT EXISTS (SELECT 1 FROM chat_ignores g WHERE g.player_id = $1 AND g.ignored_id = i.sender_id))
		ORDER BY i.created_at DESC, i.id LIMIT $2`, player, maxListed)
}
