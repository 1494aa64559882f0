package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	"github.com/playhall/playhall/internal/input/names"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// idLength gives 80 random bits, so that ids never collide.
const idLength = 16

// openSession resumes the caller's session, or makes them a guest.
func (a *Accounts) openSession(call *router.Call) (any, error) {
	body, err := call.ReadBody(maxBodyBytes)
	if err != nil {
		return nil, err
	}
	var request protocol.SessionRequest
	if len(body) > 0 {
		if err := wire.Decode(body, &request); err != nil {
			return nil, err
		}
	}

	var opened protocol.Session
	token, bearer := a.Token(call.Request)
	err = a.Arrivals.Session(call.Context(), func() error {
		caller, err := a.Resume(call.Context(), token)
		opened.Player = caller.Player
		// A program with a bad token is told so. A browser just starts afresh.
		if errors.Is(err, errNoSession) && !bearer {
			opened, err = a.admitGuest(call, request.Name, token)
			token, bearer = opened.Token, request.Bearer
		}
		return err
	})
	if err == nil && !bearer {
		opened.Token = ""
		a.setCookie(call, token)
	}
	return opened, err
}

func (a *Accounts) admitGuest(call *router.Call, name, oldToken string) (protocol.Session, error) {
	if oldToken != "" {
		// A browser whose token has just been replaced is about to get the new one, and must not lose it to a guest's.
		if _, err := findTicket(call.Context(), a.Store, ticketReplaced, hash(oldToken)); err == nil {
			return protocol.Session{}, errNoSession
		} else if !errors.Is(err, store.ErrNotFound) {
			return protocol.Session{}, err
		}
	}
	if err := call.Allow(limit.Guests); err != nil {
		return protocol.Session{}, err
	}
	return a.newGuest(call.Context(), name, call.Header.Get("Accept-Language"), deviceName(call.UserAgent()))
}

// newGuest stores a player and their first session. Without a name, they get a random one in the best of their languages.
func (a *Accounts) newGuest(ctx context.Context, name, languages, device string) (_ protocol.Session, err error) {
	player := protocol.Player{ID: strings.ToLower(rand.Text()[:idLength]), Named: name != ""}
	if !player.Named {
		player.Name = guestName(languages)
	} else if player.Name, err = CleanName(name); err != nil {
		return protocol.Session{}, err
	}
	token := rand.Text()
	create := func(tx *store.Tx) error {
		if err := addPlayer(tx, player); err != nil {
			return err
		}
		return addSession(tx, session{tokenHash: hash(token), player: player, device: device})
	}
	if err = a.Store.Write(ctx, create); errors.Is(err, errNameTaken) && !player.Named {
		player.Name = names.WithID(player)
		err = a.Store.Write(ctx, create)
	}
	return protocol.Session{Player: player, Token: token}, err
}
