package notice

import (
	"context"
	"errors"
	"time"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/webapi"
)

const minutesInDay = 24 * 60

// settings are a player's, for all their subscriptions.
type settings struct {
	language, zone string
	quiet          webapi.QuietHours
}

var defaultSettings = settings{language: english, zone: "UTC", quiet: webapi.QuietHours{On: true, From: 23 * 60, Until: 8 * 60}}

// quietAround gives the quiet hours that a moment falls in, or zero times.
func (s settings) quietAround(moment time.Time) (from, until time.Time) {
	zone := input.TimeZone(s.zone)
	if !s.quiet.On || zone == nil {
		return from, until
	}
	year, month, today := moment.In(zone).Date()
	length := (s.quiet.Until - s.quiet.From + minutesInDay) % minutesInDay
	for _, day := range []int{today - 1, today} {
		from := time.Date(year, month, day, 0, s.quiet.From, 0, 0, zone)
		until := time.Date(year, month, day, 0, s.quiet.From+length, 0, 0, zone)
		if !moment.Before(from) && moment.Before(until) {
			return from, until
		}
	}
	return from, until
}

func (s *settings) fields() []any {
	return []any{&s.language, &s.zone, &s.quiet.On, &s.quiet.From, &s.quiet.Until}
}

func readSettings(ctx context.Context, db *store.Store, player string) (s settings, err error) {
	err = db.QueryRow(ctx, `SELECT language, zone, quiet, quiet_from, quiet_until FROM notice_settings WHERE player_id = $1`,
		player).Scan(s.fields()...)
	if errors.Is(err, store.ErrNotFound) {
		return defaultSettings, nil
	}
	return s, err
}

type playerSettings struct {
	player     string
	subscribed bool
	settings
}

func changedSettings(ctx context.Context, db *store.Store, since int64) ([]playerSettings, error) {
	return store.List(db.Reader(ctx), func(p *playerSettings) []any { return append(p.fields(), &p.player, &p.subscribed) },
		`SELECT language, zone, quiet, quiet_from, quiet_until, player_id,
			EXISTS (SELECT 1 FROM notice_subscriptions s WHERE s.player_id = p.player_id)
		FROM notice_settings p WHERE changed_at >= $1`, since)
}

// touchSettings has every node read a player's settings again. It makes them if need be.
func touchSettings(tx *store.Tx, player string) error {
	d := defaultSettings
	return tx.Run(`INSERT INTO notice_settings (player_id, language, zone, quiet, quiet_from, quiet_until, changed_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player_id) DO UPDATE SET changed_at = excluded.changed_at`,
		player, d.language, d.zone, d.quiet.On, d.quiet.From, d.quiet.Until, time.Now().UnixMilli())
}

// saveLocale passes over a language or a zone that the hall does not know, and keeps the last.
func saveLocale(tx *store.Tx, player, language, zone string) error {
	if HasLanguage(language) {
		if err := tx.Run(`UPDATE notice_settings SET language = $2 WHERE player_id = $1`, player, language); err != nil {
			return err
		}
	}
	if input.TimeZone(zone) == nil {
		return nil
	}
	return tx.Run(`UPDATE notice_settings SET zone = $2 WHERE player_id = $1`, player, zone)
}

func saveQuietHours(tx *store.Tx, player string, quiet webapi.QuietHours) error {
	if err := tx.Run(`UPDATE notice_settings SET quiet = $2, quiet_from = $3, quiet_until = $4 WHERE player_id = $1`,
		player, quiet.On, quiet.From, quiet.Until); err != nil {
		return err
	}
	return releaseHeld(tx, player, time.Now())
}
