package account

import (
	"context"
	"slices"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// personalKeys ends a merged guest's keys, like their sessions: whoever had the
// guest's browser for a minute could have made one, and must not gain the account by it.
func personalKeys(s *store.Store) store.Personal {
	return store.Personal{
		Name: "keys", Tables: []string{"player_keys"}, Forget: deleteKeys,
		Merge:  func(tx *store.Tx, from, _ string) error { return deleteKeys(tx, from) },
		Export: func(ctx context.Context, player string) (any, error) { return describeKeys(ctx, s, player) },
	}
}

// describeKeys leaves out a link that expired unused.
func describeKeys(ctx context.Context, s *store.Store, player string) ([]webapi.Key, error) {
	keys, err := listKeys(ctx, s, player)
	described := []webapi.Key{}
	for _, k := range keys {
		if k.used != 0 || !k.expired() {
			described = append(described, webapi.Key{ID: shortID(k.keyHash), Kind: k.kind, Device: k.device, Created: k.created, Used: k.used})
		}
	}
	return described, err
}

func (a *Accounts) removeKey(call *router.Call) (any, error) {
	keys, err := listKeys(call.Context(), a.Store, call.Player.ID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(keys, func(k key) bool { return shortID(k.keyHash) == call.PathValue("key") })
	// Whoever used a moderator's link may not hide that from its player.
	if i < 0 || keys[i].kind == webapi.KeyLink && keys[i].used != 0 {
		return nil, protocol.CodeNotFound.Refuse()
	}
	return struct{}{}, a.writeAs(call.Context(), call.Caller, func(tx *store.Tx, _ session) error { return keys[i].remove(tx) })
}

// signInWith makes the caller the player of a key that they have proved to hold.
func (a *Accounts) signInWith(call *router.Call, k key, merge bool) (any, error) {
	return a.switchByProof(call, k.player.ID, merge, func(tx *store.Tx) error { return store.IfNotFound(k.use(tx), protocol.CodeUnknownKey.Refuse()) })
}
