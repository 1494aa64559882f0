package notice

import (
	"context"
	"database/sql"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/webapi"
)

// Personal is a player's settings, subscriptions and waiting notices.
func (n *Notices) Personal() store.Personal {
	return store.Personal{
		Name: "notices", Tables: []string{"notice_settings", "notice_subscriptions", "notice_looks", "notice_links"},
		Merge: merge, Export: n.export, Forget: forget, Deleted: n.deleted,
	}
}

// deleted has every node drop a player, and find the subscription that a guest has passed to their account.
func (n *Notices) deleted(ctx context.Context, player string) {
	playerDeleted.Publish(n.Bus, player)
	if err := n.refreshEverywhere(ctx); err != nil {
		n.Log.Warn("subscribers will be read at the sender's next look", "error", err)
	}
}

// merge gives the account the guest's Telegram chat and settings, unless it has its own. A browser's
// subscription ends with the guest's session, and its page makes another.
func merge(tx *store.Tx, from, to string) error {
	if err := tx.Run(`INSERT INTO notice_subscriptions (id, player_id, via, address, public_key, secret, label, origin, created_at)
		SELECT CAST($2 AS TEXT), CAST($3 AS TEXT), via, address, '', '', label, origin, created_at FROM notice_subscriptions WHERE id = $1
		ON CONFLICT DO NOTHING`, telegramID(from), telegramID(to), to); err != nil {
		return err
	}
	if err := tx.Run(`INSERT INTO notice_outbox (subscription_id, path, id, notice, due_at, try_at, remind_at, expires_at)
		SELECT CAST($2 AS TEXT), path, id, notice, due_at, due_at, remind_at, expires_at FROM notice_outbox WHERE subscription_id = $1
		ON CONFLICT DO NOTHING`, telegramID(from), telegramID(to)); err != nil {
		return err
	}
	if err := tx.Run(`UPDATE notice_settings SET player_id = $2 WHERE player_id = $1
		AND NOT EXISTS (SELECT 1 FROM notice_settings WHERE player_id = $2)`, from, to); err != nil {
		return err
	}
	if err := tx.Run(`UPDATE notice_settings SET changed_at = $2 WHERE player_id = $1`, to, time.Now().UnixMilli()); err != nil {
		return err
	}
	return deleteOwn(tx, from)
}

func deleteOwn(tx *store.Tx, player string) error {
	return tx.RunEach([]string{
		`DELETE FROM notice_subscriptions WHERE player_id = $1`,
		`DELETE FROM notice_settings WHERE player_id = $1`,
		`DELETE FROM notice_looks WHERE player_id = $1`,
		`DELETE FROM notice_links WHERE player_id = $1`,
	}, player)
}

// forget also takes the player's name out of the notices that wait for others.
func forget(tx *store.Tx, player string) error {
	if err := deleteOwn(tx, player); err != nil {
		return err
	}
	var naming []waiting
	if err := tx.Query(func(rows *sql.Rows) error {
		var w waiting
		err := rows.Scan(w.fields()...)
		if strings.Contains(w.body, strconv.Quote(player)) {
			naming = append(naming, w)
		}
		return err
	}, selectWaiting); err != nil {
		return err
	}
	for _, w := range naming {
		if err := w.unname(tx, player); err != nil {
			return err
		}
	}
	return nil
}

// unname makes a player a former player in a result, and withdraws anything that is from them.
func (w waiting) unname(tx *store.Tx, player string) error {
	var notice Notice
	if json.Unmarshal([]byte(w.body), &notice) != nil || notice.From.ID == player {
		return tx.Run(`DELETE FROM notice_outbox WHERE subscription_id = $1 AND path = $2 AND id = $3`, w.subscription, w.path, w.id)
	}
	if i := slices.IndexFunc(notice.Places, func(p Place) bool { return p.Player == player }); i >= 0 {
		notice.Places[i] = Place{Rank: notice.Places[i].Rank}
	}
	body, err := json.Marshal(notice)
	if err != nil {
		return err
	}
	return tx.Run(`UPDATE notice_outbox SET notice = $4 WHERE subscription_id = $1 AND path = $2 AND id = $3`,
		w.subscription, w.path, w.id, string(body))
}

type exported struct {
	Language      string                 `json:"language"`
	Zone          string                 `json:"zone"`
	Quiet         webapi.QuietHours      `json:"quiet"`
	Subscriptions []exportedSubscription `json:"subscriptions"`
}

// exportedSubscription has only the host of a push address, and no keys: with those, anyone could write to the browser.
type exportedSubscription struct {
	Via     via              `json:"via"`
	Address string           `json:"address"`
	Label   string           `json:"label,omitempty"`
	Created int64            `json:"created"`
	Waiting []exportedNotice `json:"waiting"`
}

type exportedNotice struct {
	Path   string          `json:"path"`
	Notice json.RawMessage `json:"notice"`
}

func (n *Notices) export(ctx context.Context, player string) (any, error) {
	settings, err := readSettings(ctx, n.Store, player)
	if err != nil {
		return nil, err
	}
	all := exported{settings.language, settings.zone, settings.quiet, []exportedSubscription{}}
	subscriptions, err := listSubscriptions(ctx, n.Store, player)
	for _, s := range subscriptions {
		e := exportedSubscription{Via: s.via, Address: s.address, Label: s.label, Created: s.created}
		if endpoint, err := url.Parse(s.address); err == nil && s.via == viaPush {
			e.Address = endpoint.Host
		}
		if e.Waiting, err = store.List(n.Store.Reader(ctx), func(e *exportedNotice) []any { return []any{&e.Path, (*[]byte)(&e.Notice)} },
			`SELECT path, notice FROM notice_outbox WHERE subscription_id = $1 ORDER BY due_at, path`, s.id); err != nil {
			return nil, err
		}
		all.Subscriptions = append(all.Subscriptions, e)
	}
	return all, err
}
