package account_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func newRecoveryKey(d *halltest.Device) webapi.RecoverRequest {
	d.Helper()
	var made webapi.RecoveryKey
	d.Call(http.MethodPost, webapi.RecoveryKeyPath, nil, &made)
	return webapi.RecoverRequest{Key: made.Key}
}

// recovers says whom a new visitor becomes with a key.
func recovers(r *halltest.Rig, key webapi.RecoverRequest) protocol.Player {
	r.Helper()
	visitor := r.Device("")
	visitor.Call(http.MethodPost, webapi.RecoverPath, key, nil)
	return visitor.Account().Player
}

func isNobodys(r *halltest.Rig, key webapi.RecoverRequest) {
	r.Helper()
	r.Device("").Refused(protocol.CodeUnknownKey, http.MethodPost, webapi.RecoverPath, key)
}

func TestARecoveryKeyGivesBackASeat(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		host := ann.Tab().Host(halltest.Race(2, 5))
		r.Guest("Bob").Join(host.Room.ID)
		r.Equal("something to lose before the game", ann.Account().Played, false)
		host.Begin("")
		r.Equal("something to lose in the game", ann.Account().Played, true)
		key := newRecoveryKey(ann)

		cleared := r.Device("")
		r.Equal("a visitor's seat", cleared.Tab().Watch(host.Room.ID).Update.Seat, (*int)(nil))
		cleared.Call(http.MethodPost, webapi.RecoverPath, webapi.RecoverRequest{Key: key.Key, Merge: true}, nil)
		r.Equal("her seat", cleared.Tab().Watch(host.Room.ID).Update.Seat, host.Update.Seat)
		r.Equal("her other device", host.Closed, false)
	})
}

func TestARecoveryKeyMayBeCopiedCarelessly(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		key := newRecoveryKey(ann).Key
		for !strings.ContainsAny(key, "OIB") {
			key = newRecoveryKey(ann).Key
		}
		misread := strings.NewReplacer("O", "0", "I", "1", "B", "8", "-", "")
		for _, typed := range []string{key, strings.ToLower(key), " " + strings.ReplaceAll(key, "-", "\u00a0") + "\n", misread.Replace(key)} {
			r.Equal(typed, recovers(r, webapi.RecoverRequest{Key: typed}).Name, "Ann")
		}
		for _, typed := range []string{"", key[:len(key)-1], key + "A", "\x00"} {
			isNobodys(r, webapi.RecoverRequest{Key: typed})
		}
	})
}

func TestARecoveryKeyEndsWhenItIsReplacedOrRemovedOrItsPlayerDeleted(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		replaced, removed := newRecoveryKey(ann), newRecoveryKey(ann)
		isNobodys(r, replaced)

		listed := ann.Account().Keys
		r.Equal("keys", listed, []webapi.Key{{ID: listed[0].ID, Kind: webapi.KeyRecovery, Device: "Firefox, Linux", Created: time.Now().UnixMilli()}})
		_, export := ann.Export()
		r.Equal("the export lists it, without its secret", []bool{strings.Contains(export, listed[0].ID), strings.Contains(export, removed.Key)}, []bool{true, false})
		r.Device("Eve").Refused(protocol.CodeNotFound, http.MethodDelete, webapi.KeysPath+listed[0].ID, nil)
		ann.Call(http.MethodDelete, webapi.KeysPath+listed[0].ID, nil, nil)
		isNobodys(r, removed)

		deleted := newRecoveryKey(ann)
		ann.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		isNobodys(r, deleted)
	})
}

func TestAGuestsKeyDoesNotOpenTheAccountThatTheyJoin(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		own := newRecoveryKey(r.Device("Ann").SignIn("vk", halltest.AnnAtProvider))
		shared := r.Device("Library")
		planted := newRecoveryKey(shared)
		shared.SignIn("vk", halltest.AnnAtProvider)

		isNobodys(r, planted)
		r.Equal("her own key", recovers(r, own).Name, "Ann")
	}, halltest.WithProviders)
}

func TestAKeyIsNoWayOutOfABan(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		bob, friends := r.Device("Bob"), newRecoveryKey(r.Device("Friend"))
		key := newRecoveryKey(bob)
		r.Moderator().Act(webapi.Act{Action: webapi.ActionBan, Player: bob.Account().Player.ID})

		bob.Refused(protocol.CodeBanned, http.MethodPost, webapi.RecoverPath, friends)
		cleared := r.Device("")
		cleared.Call(http.MethodPost, webapi.RecoverPath, key, nil)
		r.Equal("after recovering", r.TryHello(cleared.Cookie.Value), protocol.CodeBanned)
	})
}

func TestGuessingAtRecoveryKeysIsLimitedByAddress(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		key, eve := newRecoveryKey(r.Device("Ann")), r.Device("Eve")
		for range limit.Recoveries.Burst {
			eve.Refused(protocol.CodeUnknownKey, http.MethodPost, webapi.RecoverPath, webapi.RecoverRequest{Key: "AAAA"})
		}
		r.Device("").Refused(protocol.CodeTooFast, http.MethodPost, webapi.RecoverPath, key)
		r.From(halltest.OtherAddress, func() { r.Equal("elsewhere", recovers(r, key).Name, "Ann") })
	})
}

func TestAGuestWithAKeyOutlastsTheirSessions(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, keyless := r.Device("Ann"), r.Device("Keyless").Account().Player
		key := newRecoveryKey(ann)
		r.RestartAfter(100 * halltest.Day)
		r.RestartAfter(66 * halltest.Day)
		r.Pass(15*halltest.Day + time.Hour)

		r.Equal("the keyless guest's profile", r.Fetch(http.MethodGet, "/api/players/"+keyless.ID, "").StatusCode, http.StatusNotFound)
		ann.Refused(protocol.CodeNoSession, http.MethodGet, webapi.AccountPath, nil)
		r.Equal("recovered", recovers(r, key).Name, "Ann")
	})
}

func TestTokensAskedForAtOnceStayWithinTheLimit(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		var asking sync.WaitGroup
		for range 40 {
			asking.Go(func() {
				r.Fetch(http.MethodPost, webapi.TokensPath, `{"label":"bot"}`, "Authorization", "Bearer "+ann.Cookie.Value)
			})
		}
		asking.Wait()
		r.Equal("her browser and her tokens", len(ann.Account().Devices), 1+20)
	})
}
