package notice

import (
	"context"
	"sync"
	"time"

	"go.mau.fi/util/exsync"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
)

// subscribersChanged has the other nodes refresh now, and not at their next look.
const subscribersChanged = bus.Topic[struct{}]("notice.subscribers")

// playerDeleted names a player who has left no row for a refresh to find.
const playerDeleted = bus.Topic[string]("notice.deleted")

// refreshOverlap allows for a slow commit, and for nodes whose clocks differ.
const refreshOverlap = 5 * time.Minute

// subscribers are the players who have a subscription, in memory so that the moves of all others cost no SQL.
type subscribers struct {
	// refreshing keeps an older read from overwriting a newer.
	refreshing sync.Mutex
	since      int64

	*exsync.Map[string, settings]
}

func (s *subscribers) none() bool { return s.Len() == 0 }

// refresh reads the players whose settings or subscriptions have changed since the last time.
func (s *subscribers) refresh(ctx context.Context, db *store.Store) error {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	next := time.Now().Add(-refreshOverlap).UnixMilli()
	changed, err := changedSettings(ctx, db, min(s.since, next))
	if err != nil {
		return err
	}
	s.since = next
	for _, each := range changed {
		if each.subscribed {
			s.Set(each.player, each.settings)
		} else {
			s.Delete(each.player)
		}
	}
	return nil
}

// drop waits for a refresh that may have read the player before their deletion.
func (s *subscribers) drop(player string) {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	s.Delete(player)
}

// dropUnsubscribed forgets those whose subscriptions have ended unannounced: with a session, or in news that the bus lost.
func (s *subscribers) dropUnsubscribed(ctx context.Context, db *store.Store) error {
	s.refreshing.Lock()
	defer s.refreshing.Unlock()
	subscribed, err := store.Column[string](db.Reader(ctx), `SELECT DISTINCT player_id FROM notice_subscriptions`)
	if err != nil {
		return err
	}
	gone := s.CopyData()
	for _, player := range subscribed {
		delete(gone, player)
	}
	for player := range gone {
		s.Delete(player)
	}
	return nil
}

// change is a write to a player's settings or subscriptions. Once it returns, this node acts on it.
func (n *Notices) change(ctx context.Context, player string, write func(*store.Tx) error) error {
	ctx = context.WithoutCancel(ctx)
	if err := n.Store.Write(ctx, func(tx *store.Tx) error {
		if err := touchSettings(tx, player); err != nil {
			return err
		}
		return write(tx)
	}); err != nil {
		return err
	}
	return n.refreshEverywhere(ctx)
}

func (n *Notices) refreshEverywhere(ctx context.Context) error {
	subscribersChanged.Publish(n.Bus, struct{}{})
	return n.subscribers.refresh(ctx, n.Store)
}
