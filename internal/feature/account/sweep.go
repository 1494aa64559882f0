package account

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/store"
)

const (
	// firstSweepAfter keeps the sweep out of the rush that follows a restart.
	firstSweepAfter = 10 * time.Minute
	sweepEvery      = 24 * time.Hour
	// sweepPage keeps each write to a few milliseconds, and sweepPause follows it, so that rooms hardly notice.
	sweepPage  = 200
	sweepPause = 100 * time.Millisecond
)

// Sweep deletes, until ctx ends, the guests whose sessions have expired and who left nothing behind.
func (a *Accounts) Sweep(ctx context.Context) {
	for pause, last := firstSweepAfter, ""; wait.For(ctx, pause); {
		var err error
		if last, err = a.sweepAfter(ctx, last); err != nil && ctx.Err() == nil {
			a.Log.Error("expired guests cannot be removed", "error", err)
		}
		if pause = sweepPause; last == "" || err != nil {
			pause = sweepEvery
		}
	}
}

// sweepAfter sweeps one page of the players whose ids follow after. It gives the page's last id, or "" at the end.
func (a *Accounts) sweepAfter(ctx context.Context, after string) (string, error) {
	var last sql.NullString
	err := a.Store.QueryRow(ctx, `SELECT MAX(id) FROM (SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2) page`, after, sweepPage).Scan(&last)
	if err != nil || !last.Valid {
		return "", err
	}
	now, err := a.Store.TrustedNow(ctx)
	if err != nil {
		return "", err
	}
	return last.String, a.Store.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Run(`DELETE FROM sessions WHERE player_id > $1 AND player_id <= $2 AND expires_at <= $3`,
			after, last.String, now.UnixMilli()); err != nil {
			return err
		}
		return tx.Run(deleteUnreferenced(a.Personal), after, last.String)
	})
}

// deleteUnreferenced is a statement that deletes the players after $1 and up to $2 whom no feature's row names.
func deleteUnreferenced(personal []store.Personal) string {
	var query strings.Builder
	query.WriteString(`DELETE FROM players WHERE id > $1 AND id <= $2`)
	notIn := func(table, column string) {
		fmt.Fprintf(&query, ` AND id NOT IN (SELECT %[2]s FROM %[1]s WHERE %[2]s > $1 AND %[2]s <= $2)`, table, column)
	}
	for _, p := range personal {
		for _, table := range p.Tables {
			notIn(table, "player_id")
		}
		for _, other := range p.OtherColumns {
			table, column, _ := strings.Cut(other, ".")
			notIn(table, column)
		}
	}
	return query.String()
}
