package account

import (
	"crypto/rand"
	"strings"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// A recovery key has 120 random bits, so its hash needs no more salt or stretching than a token's.
const recoveryGroups, recoveryGroupLength = 6, 4

// commonMisreadings corrects a key that was copied from paper. A key has no 0, 1 or 8.
var commonMisreadings = strings.NewReplacer("-", "", "0", "O", "1", "I", "8", "B")

func recoveryHash(typed string) []byte {
	return hash(commonMisreadings.Replace(strings.ToUpper(strings.Join(strings.Fields(typed), ""))))
}

func (a *Accounts) newRecoveryKey(call *router.Call) (any, error) {
	groups := make([]string, recoveryGroups)
	for i := range groups {
		groups[i] = rand.Text()[:recoveryGroupLength]
	}
	secret := strings.Join(groups, "-")
	return webapi.RecoveryKey{Key: secret}, a.writeAs(call.Context(), call.Caller, func(tx *store.Tx, current session) error {
		return key{kind: webapi.KeyRecovery, keyHash: recoveryHash(secret), player: call.Player, device: current.device}.replace(tx)
	})
}

func (a *Accounts) signInWithRecoveryKey(call *router.Call, request webapi.RecoverRequest) (any, error) {
	k, err := findKey(call.Context(), a.Store, webapi.KeyRecovery, recoveryHash(request.Key))
	if err != nil {
		return nil, store.IfNotFound(err, protocol.CodeUnknownKey.Refuse())
	}
	return a.signInWith(call, k, request.Merge)
}
