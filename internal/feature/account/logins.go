package account

import (
	"cmp"
	"context"
	"errors"

	"github.com/playhall/playhall/internal/feature/account/signin"
	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

// signIn links a new login to the caller's player. If the login has a player
// already, a guest is merged into that one. Either way the caller gets a new session.
func (a *Accounts) signIn(ctx context.Context, caller router.Caller, login signin.Login) (protocol.Session, error) {
	login.Name, _ = CleanName(login.Name) // a name that will not do is left out
	nothing := func(*store.Tx) error { return nil }
	player, err := findByLogin(a.Store.Reader(ctx), login)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return a.addLoginAndSwitch(ctx, caller, login)
	case err != nil:
		return protocol.Session{}, err
	case player.ID == caller.Player.ID:
		return a.switchTo(ctx, caller, player.ID, nothing)
	}
	return a.mergeInto(ctx, caller, player.ID, nothing)
}

func (a *Accounts) addLoginAndSwitch(ctx context.Context, caller router.Caller, login signin.Login) (protocol.Session, error) {
	var tagged []protocol.Player
	next, err := a.switchTo(ctx, caller, caller.Player.ID, func(tx *store.Tx) (err error) {
		tagged, err = linkLogin(tx, caller.Player.ID, login)
		return err
	})
	if err == nil {
		a.publishNames(append([]protocol.Player{next.Player}, tagged...))
	}
	return next, err
}

// linkLogin also reserves the name that the player chose, or else the login's.
func linkLogin(tx *store.Tx, id string, login signin.Login) (tagged []protocol.Player, _ error) {
	if _, err := findByLogin(tx, login); !errors.Is(err, store.ErrNotFound) {
		// Another device linked it a moment ago. Trying again signs in as that player.
		return nil, cmp.Or(err, error(protocol.CodeSignInExpired.Refuse()))
	}
	player, err := getPlayer(tx, id)
	if err != nil {
		return nil, err
	}
	if err := addLogin(tx, id, login); err != nil {
		return nil, err
	}
	if !player.Named && login.Name != "" {
		player.Name, player.Named = login.Name, true
	}
	if tagged, err = renamePlayer(tx, player); !errors.Is(err, errNameTaken) {
		return tagged, err
	}
	player.Name = names.WithID(player)
	return renamePlayer(tx, player)
}
