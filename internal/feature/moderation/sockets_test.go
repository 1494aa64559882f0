package moderation

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestANodeThatMissedABanFindsItInTheStore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, b := storetest.SQLite(t), &bus.Local{}
		if err := s.Write(t.Context(), func(tx *store.Tx) error {
			return errors.Join(
				rights.Impose(tx, webapi.Sanction{Action: webapi.ActionBan, Player: protocol.Person{ID: "bob"}}),
				rights.Impose(tx, webapi.Sanction{Action: webapi.ActionMute, Player: protocol.Person{ID: "ann"}}),
				rights.Impose(tx, webapi.Sanction{Action: webapi.ActionBan, Player: protocol.Person{ID: "eve"}, Until: time.Now().UnixMilli()}),
			)
		}); err != nil {
			t.Fatal(err)
		}

		var ejected []string
		m := New(Config{
			Store: s, Bus: b, Rights: rights.New(s, b), Presence: presence.New(nil),
			Eject: func(player, code string) { ejected = append(ejected, player+" "+code) },
		})
		stop := wait.Start(m.EnforceBans)
		time.Sleep(checkBansEvery + time.Second)
		stop()

		if want := []string{"bob banned"}; !slices.Equal(ejected, want) {
			t.Errorf("ejected %q, want %q", ejected, want)
		}
	})
}
