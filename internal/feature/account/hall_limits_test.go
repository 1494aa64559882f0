package account_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestOnlyExpiredGuestsWhoLeftNothingAreRemoved(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		passerBy, player, ignored := r.Guest("Passer-by"), r.Guest("Player"), r.Guest("Ignored")
		player.Do(protocol.Request{Ignore: &protocol.Ignore{Player: ignored.Player.ID, Ignored: true}})
		host, _ := r.Duel()
		member := r.Device("Member").SignIn("vk", halltest.AnnAtProvider).Account().Player
		r.RestartAfter(100 * 24 * time.Hour)
		recent := r.Guest("Recent")
		r.RestartAfter(66 * halltest.Day)
		r.Pass(15*halltest.Day + time.Hour)

		var known []bool
		for _, id := range []string{passerBy.Player.ID, player.Player.ID, ignored.Player.ID, host.Player.ID, member.ID, recent.Player.ID} {
			known = append(known, r.Fetch(http.MethodGet, "/api/players/"+id, "").StatusCode == http.StatusOK)
		}
		r.Equal("profiles", known, []bool{false, true, true, true, true, true})
		r.Resume(recent.Token)
	}, halltest.WithProviders)
}
