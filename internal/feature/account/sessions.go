package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

const (
	// sessionLife is how long a session lasts after it was last used.
	sessionLife = 180 * 24 * time.Hour
	// extendEvery spares a write on nearly every use.
	extendEvery = 10 * time.Minute
	// replacedFor is how long a browser may take to receive its new cookie.
	replacedFor = 15 * time.Second
)

var errNoSession = protocol.CodeNoSession.Refuse()

// hash needs no salt or stretching, as a token is 128 random bits.
func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Resume says whose a token is, and keeps its session alive.
func (a *Accounts) Resume(ctx context.Context, token string) (router.Caller, error) {
	s, err := findSession(a.Store.Reader(ctx), hash(token))
	if err == nil && time.Since(s.lastUsed()).Abs() >= extendEvery {
		// A full disk must not lock players out, and the next use tries again.
		_ = a.Store.Write(ctx, func(tx *store.Tx) error { return extendSession(tx, s.tokenHash) })
	}
	return router.Caller{Player: s.player, Program: s.label != "", SessionKey: s.tokenHash}, store.IfNotFound(err, errNoSession)
}

// writeAs makes a change, unless the caller's session has ended meanwhile. It
// cannot be cancelled, so that a change which is stored is also published.
func (a *Accounts) writeAs(ctx context.Context, caller router.Caller, write func(*store.Tx, session) error) error {
	return a.Store.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		current, err := findSession(tx, caller.SessionKey)
		if err != nil {
			return store.IfNotFound(err, errNoSession)
		}
		return write(tx, current)
	})
}

// switchByProof answers a call with a session of a player's, in one transaction with the use of
// the caller's proof. Only a guest may ask to merge.
func (a *Accounts) switchByProof(call *router.Call, player string, merge bool, useProof func(*store.Tx) error) (any, error) {
	replace := a.switchTo
	if merge && player != call.Player.ID {
		replace = a.mergeInto
	}
	next, err := replace(call.Context(), call.Caller, player, useProof)
	if _, bearer := a.Token(call.Request); err == nil && !bearer {
		a.setCookie(call, next.Token)
		next.Token = ""
	}
	return next, err
}

// switchTo replaces the caller's session with a new one of a player's, in one transaction
// with first. The token is new, so that one which was stolen or planted earlier gains no rights.
func (a *Accounts) switchTo(ctx context.Context, caller router.Caller, player string, first func(*store.Tx) error) (protocol.Session, error) {
	next := protocol.Session{Token: rand.Text()}
	err := a.writeAs(ctx, caller, func(tx *store.Tx, old session) (err error) {
		if err := first(tx); err != nil {
			return err
		}
		if next.Player, err = getPlayer(tx, player); err != nil {
			return err
		}
		return replaceSession(tx, old, session{tokenHash: hash(next.Token), player: next.Player, device: old.device})
	})
	if err != nil {
		return protocol.Session{}, err
	}
	a.publishChange(change{Ended: [][]byte{caller.SessionKey}})
	return next, nil
}

func replaceSession(tx *store.Tx, old, next session) error {
	if err := endSession(tx, old.tokenHash); err != nil {
		return err
	}
	if err := addSession(tx, next); err != nil {
		return err
	}
	return addTicket(tx, ticket{kind: ticketReplaced, secretHash: old.tokenHash, sessionHash: next.tokenHash}, replacedFor)
}
