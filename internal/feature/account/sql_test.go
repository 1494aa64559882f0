package account

import (
	"errors"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/account/signin"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/protocol"
)

const year = 365 * 24 * time.Hour

func onEachDatabase(t *testing.T, test func(*testing.T, *Accounts), personal ...store.Personal) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		a := must(New(t.Context(), Config{Store: s, Bus: &bus.Local{}, Presence: presence.New(nil), Personal: personal}))
		test(t, a)
	})
}

func TestSigningInReservesAName(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, a *Accounts) {
		ctx := t.Context()
		first, second := must(a.newGuest(ctx, "Боб", "", "")), must(a.newGuest(ctx, "боб", "", ""))
		next := must(a.signIn(ctx, must(a.Resume(ctx, second.Token)), signin.Login{Provider: "github", Subject: "1"}))

		storetest.Equal(t, "the owner", must(a.Resume(ctx, next.Token)).Player, protocol.Player{ID: second.Player.ID, Name: "боб", Named: true})
		storetest.Equal(t, "the guest", must(a.Resume(ctx, first.Token)).Player.Name, "Боб #"+first.Player.ID[:4])
		if _, err := a.Resume(ctx, second.Token); !errors.Is(err, errNoSession) {
			t.Errorf("the replaced token gave %v", err)
		}
		if _, err := a.newGuest(ctx, "БОБ", "", ""); !errors.Is(err, errNameTaken) {
			t.Errorf("a new guest of that name gave %v", err)
		}
	})
}

func TestASessionOutlivesAClockThatJumpsAhead(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, a *Accounts) {
		guest := must(a.newGuest(t.Context(), "Ann", "", ""))
		// Moving the stored times back is the same as moving the clock ahead.
		storetest.Exec(t, a.Store, `UPDATE sessions SET expires_at = expires_at - $1`, year.Milliseconds())
		storetest.Exec(t, a.Store, `INSERT INTO hall_uptime (id, seen_at, downtime) VALUES (1, $1, 0)`, time.Now().Add(-year).UnixMilli())

		must(a.sweepAfter(t.Context(), ""))
		storetest.Equal(t, "player", must(a.Resume(t.Context(), guest.Token)).Player, guest.Player)
	})
}

func TestASweepKeepsTheGuestsWhomAFeatureNames(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, a *Accounts) {
		must(a.newGuest(t.Context(), "expired", "", ""))
		storetest.Exec(t, a.Store, `UPDATE sessions SET expires_at = 1`)
		must(a.newGuest(t.Context(), "active", "", ""))
		storetest.Players(t, a.Store, "ignoring", "ignored")
		storetest.Exec(t, a.Store, `INSERT INTO chat_ignores (player_id, ignored_id) VALUES ('ignoring', 'ignored')`)

		must(a.sweepAfter(t.Context(), ""))
		left := must(store.Column[string](a.Store.Reader(t.Context()), `SELECT name FROM players ORDER BY name`))
		storetest.Equal(t, "players", left, []string{"active", "ignored", "ignoring"})
	}, store.Personal{Tables: []string{"chat_ignores"}, OtherColumns: []string{"chat_ignores.ignored_id"}})
}
