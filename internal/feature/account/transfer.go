package account

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// transferLife is enough to fetch the other device.
const transferLife = 10 * time.Minute

// newTransfer makes a secret with which one other device can become the caller's
// player. It ends with the caller's session, or when that makes another.
func (a *Accounts) newTransfer(call *router.Call) (any, error) {
	secret := rand.Text()
	err := a.Store.Write(call.Context(), func(tx *store.Tx) error {
		if err := deleteTickets(tx, ticketTransfer, call.SessionKey); err != nil {
			return err
		}
		return addTicket(tx, ticket{kind: ticketTransfer, secretHash: hash(secret), sessionHash: call.SessionKey}, transferLife)
	})
	return webapi.Transfer{Secret: secret, Seconds: int(transferLife.Seconds())}, err
}

// transfer is what the secret of a link leads to.
type transfer struct {
	player protocol.Player
	// spend gives store.ErrNotFound if the link no longer works.
	spend func(*store.Tx) error
}

// findTransfer takes the secret of a player's own link, or of one that a moderator issued.
func (a *Accounts) findTransfer(ctx context.Context, secret string) (transfer, error) {
	t, err := findOwnLink(ctx, a.Store, secret)
	if errors.Is(err, store.ErrNotFound) {
		t, err = findIssuedLink(ctx, a.Store, secret)
	}
	return t, store.IfNotFound(err, protocol.CodeTransferExpired.Refuse())
}

func findOwnLink(ctx context.Context, s *store.Store, secret string) (transfer, error) {
	t, err := findTicket(ctx, s, ticketTransfer, hash(secret))
	if err != nil {
		return transfer{}, err
	}
	maker, err := findSession(s.Reader(ctx), t.sessionHash)
	return transfer{maker.player, func(tx *store.Tx) error {
		if _, err := findSession(tx, t.sessionHash); err != nil {
			return err
		}
		return t.spend(tx)
	}}, err
}

// peekTransfer says whose a transfer is, and changes nothing.
func (a *Accounts) peekTransfer(call *router.Call, request webapi.TransferRequest) (any, error) {
	t, err := a.findTransfer(call.Context(), request.Secret)
	return t.player, err
}

func (a *Accounts) acceptTransfer(call *router.Call, request webapi.TransferRequest) (any, error) {
	t, err := a.findTransfer(call.Context(), request.Secret)
	if err != nil {
		return nil, err
	}
	return a.switchByProof(call, t.player.ID, request.Merge, func(tx *store.Tx) error {
		return store.IfNotFound(t.spend(tx), protocol.CodeTransferExpired.Refuse())
	})
}
