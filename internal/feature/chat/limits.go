package chat

import (
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// linesAMinute is more than anyone can read. Without it, the lobby's chat would cost the square of its players.
const linesAMinute = 180

// playerLimits allow a quick exchange but no flood. They are counted in the store, so
// more tabs or nodes gain nothing.
var playerLimits = []struct {
	lines  int
	within time.Duration
}{{5, 5 * time.Second}, {20, time.Minute}}

// These are the rows that checkCount counts, of the player or the chat $1.
var (
	linesByPlayer   = `(SELECT created_at FROM chat_lines WHERE player_id = $1) own`
	reportsByPlayer = `(SELECT created_at FROM chat_reports WHERE player_id = $1) own`
	latestInChat    = fmt.Sprintf(`(SELECT created_at FROM chat_lines WHERE room_id = $1 ORDER BY id DESC LIMIT %d) latest`, linesAMinute)
)

// checkRate refuses a line if the player, or the whole chat, has said too much recently.
func checkRate(tx *store.Tx, player, room string, now time.Time) error {
	for _, limit := range playerLimits {
		if err := checkCount(tx, linesByPlayer, player, limit.lines, now, limit.within); err != nil {
			return err
		}
	}
	return checkCount(tx, latestInChat, room, linesAMinute, now, time.Minute)
}

// checkCount refuses once so many of some rows are recent. It counts on both sides of now, as another
// node's clock may be a little ahead, but not those that a wrong clock dated far in the future.
func checkCount(tx *store.Tx, rows, key string, most int, now time.Time, within time.Duration) error {
	count, err := store.Value[int](tx.QueryRow(`SELECT COUNT(*) FROM `+rows+` WHERE created_at > $2 AND created_at <= $3`,
		key, now.Add(-within).UnixMilli(), now.Add(within).UnixMilli()))
	if count >= most {
		return protocol.CodeTooFast.Refuse()
	}
	return err
}
