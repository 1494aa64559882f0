package notice

import (
	"context"
	"time"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

const (
	// lookLasts outlasts two of a page's repeats. A phone that loses its link says no goodbye.
	lookLasts = 45 * time.Second
	// awayGrace covers a reload, or a change of tabs.
	awayGrace    = 3 * time.Second
	maxLookBytes = 200
)

// looking stores that a player looks at the hall, where every node's sender can see it. Their notices
// wait meanwhile. Only the page's own word drops one as seen, so a link that dies unnoticed loses none.
func (n *Notices) looking(q router.Request, look protocol.Looking) (protocol.Reply, error) {
	if len(look.Tab)+len(look.Path)+len(look.Language)+len(look.Zone) > maxLookBytes {
		return protocol.Reply{}, wire.Malformed("the texts of looking have more than %d bytes", maxLookBytes)
	}
	player := q.Player().ID
	known, subscribed := n.subscribers.Get(player)
	if !subscribed {
		return protocol.Reply{}, nil
	}
	// A tab that closes sends its last word as its socket ends.
	ctx := context.WithoutCancel(q.Context())
	if look.Away {
		defer n.outboxChanged.Notify()
	}
	if HasLanguage(look.Language) && look.Language != known.language || look.Zone != known.zone && input.TimeZone(look.Zone) != nil {
		if err := n.change(ctx, player, func(tx *store.Tx) error { return saveLocale(tx, player, look.Language, look.Zone) }); err != nil {
			return protocol.Reply{}, err
		}
	}
	return protocol.Reply{}, n.Store.Write(ctx, func(tx *store.Tx) error { return saveLook(tx, player, look) })
}

func saveLook(tx *store.Tx, player string, look protocol.Looking) error {
	now := time.Now()
	until := now.Add(lookLasts)
	if look.Away {
		until = now.Add(awayGrace)
		if err := releaseHeld(tx, player, until); err != nil {
			return err
		}
	}
	if err := markSeen(tx, player, look.Path, now); err != nil {
		return err
	}
	if err := tx.Run(`DELETE FROM notice_looks WHERE player_id = $1 AND until_at < $2`, player, now.UnixMilli()); err != nil {
		return err
	}
	return tx.Run(`INSERT INTO notice_looks (player_id, tab, until_at) VALUES ($1, $2, $3)
		ON CONFLICT (player_id, tab) DO UPDATE SET until_at = excluded.until_at`, player, look.Tab, until.UnixMilli())
}

// heldUntil says until when a player is looking, or has quiet hours. It may be in the past.
func (n *Notices) heldUntil(ctx context.Context, player string, s settings) (time.Time, error) {
	if _, until := s.quietAround(time.Now()); !until.IsZero() {
		return until, nil
	}
	until, err := store.Value[int64](n.Store.QueryRow(ctx, `SELECT COALESCE(MAX(until_at), 0) FROM notice_looks WHERE player_id = $1`, player))
	return time.UnixMilli(until), err
}
