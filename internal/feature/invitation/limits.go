package invitation

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// These count the invitations of the last day that were not taken up, so friends who play can go on for ever.
const (
	countedFor = 24 * time.Hour
	// maxToOne is from one sender to one player, and maxSent from one sender to all.
	maxToOne = 3
	maxSent  = 50
	// maxReceived closes a player to those who have never played them, as a new guest costs nothing.
	maxReceived = 10
	// declinedFor is how long a no stands.
	declinedFor = time.Hour
)

func checkLimits(tx *store.Tx, sender, player string, played bool) error {
	var sent, toOne, received int
	var declinedAt int64
	if err := tx.QueryRow(`
		SELECT COUNT(CASE WHEN sender_id = $1 THEN 1 END), COUNT(CASE WHEN sender_id = $1 AND player_id = $2 THEN 1 END),
			COUNT(CASE WHEN player_id = $2 THEN 1 END),
			COALESCE(MAX(CASE WHEN sender_id = $1 AND player_id = $2 AND state = 'declined' THEN changed_at END), 0)
		FROM invitations i WHERE (sender_id = $1 OR player_id = $2) AND changed_at > $3 AND state <> 'accepted'
			AND NOT EXISTS (SELECT 1 FROM room_players p WHERE p.room_id = i.room_id AND p.player_id = i.player_id)`,
		sender, player, time.Now().Add(-countedFor).UnixMilli()).Scan(&sent, &toOne, &received, &declinedAt); err != nil {
		return err
	}
	if sent >= maxSent || toOne >= maxToOne || !played && received >= maxReceived {
		return protocol.CodeInvitedTooOften.Refuse()
	}
	if left := time.Until(time.UnixMilli(declinedAt).Add(declinedFor)); left > 0 {
		return protocol.CodeJustDeclined.Refuse("minutes", strconv.Itoa(int(math.Ceil(left.Minutes()))))
	}
	return nil
}

// trusts says that a player may let others in: anyone seated, or only the host if the room is locked.
func trusts(room turn.Roster, player string) bool {
	return slices.Contains(room.Players, player) && (!room.Locked || player == room.Host)
}

// mayInvite refuses unless a player has an empty seat to offer.
func mayInvite(room turn.Roster, player string) error {
	switch {
	case !slices.Contains(room.Players, player):
		return protocol.CodeNotSeated.Refuse()
	case room.Status == protocol.StatusClosed:
		return protocol.CodeRoomClosed.Refuse()
	case room.Status != protocol.StatusOpen:
		return protocol.CodeAlreadyStarted.Refuse()
	case room.Listing.Quick:
		return protocol.CodeFixedByMatch.Refuse()
	case !trusts(room, player):
		return protocol.CodeNotHost.Refuse()
	case room.Full:
		return protocol.CodeRoomFull.Refuse()
	}
	return nil
}
