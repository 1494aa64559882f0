package account

import (
	"context"
	"fmt"
	"time"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/protocol"
)

// exportVersion rises if a part of the export changes its meaning.
const exportVersion = 1

// ownPersonal passes nothing on in a merge: a guest has no logins, and a guest's sessions and keys end.
func ownPersonal(s *store.Store) []store.Personal {
	return []store.Personal{{
		Name: "logins", Tables: []string{"logins"}, Forget: deleteLogins,
		Export: func(ctx context.Context, player string) (any, error) { return listLogins(ctx, s, player) },
	}, {
		Name: "sessions", Tables: []string{"sessions"},
		Export: func(ctx context.Context, player string) (any, error) { return listDevices(ctx, s, player, nil) },
	}, personalKeys(s)}
}

// mergeInto is switchTo for a guest, whose data goes to a target player and who is then deleted.
// The guest's other sessions end, as nothing shows that they are the target's too.
func (a *Accounts) mergeInto(ctx context.Context, guest router.Caller, target string, first func(*store.Tx) error) (protocol.Session, error) {
	if err := a.writeAs(ctx, guest, func(tx *store.Tx, _ session) error { return mustBeGuest(tx, guest.Player.ID) }); err != nil {
		return protocol.Session{}, err
	}
	rooms, err := a.withdraw(ctx, guest.Player.ID, target)
	if err != nil {
		return protocol.Session{}, err
	}
	var ended [][]byte
	next, err := a.switchTo(ctx, guest, target, func(tx *store.Tx) (err error) {
		if err := mustBeGuest(tx, guest.Player.ID); err != nil {
			return err
		}
		if err := first(tx); err != nil {
			return err
		}
		if ended, err = endSessions(tx, guest.Player.ID); err != nil {
			return err
		}
		return a.mergePlayer(tx, guest.Player.ID, target)
	})
	if err == nil {
		a.deleted(ctx, guest.Player.ID, change{Ended: ended, Rooms: rooms})
	}
	return next, err
}

func mustBeGuest(tx *store.Tx, player string) error {
	signedIn, err := hasLogin(tx, player)
	if signedIn {
		return protocol.CodeLoginTaken.Refuse()
	}
	return err
}

// withdraw gives up the seats that the target cannot take over, and lists the rooms that still name the player.
func (a *Accounts) withdraw(ctx context.Context, player, target string) ([]string, error) {
	if err := a.Rooms.Withdraw(ctx, player, target); err != nil {
		return nil, err
	}
	return store.Column[string](a.Store.Reader(ctx), `SELECT room_id FROM room_players WHERE player_id = $1`, player)
}

func (a *Accounts) mergePlayer(tx *store.Tx, from, to string) error {
	for _, p := range a.Personal {
		if p.Merge != nil {
			if err := p.Merge(tx, from, to); err != nil {
				return fmt.Errorf("merging %s: %w", p.Name, err)
			}
		}
	}
	return deletePlayer(tx, from)
}

// export sends all that is stored of the caller, as a file.
func (a *Accounts) export(call *router.Call) (any, error) {
	if err := call.Allow(limit.Downloads); err != nil {
		return nil, err
	}
	all := map[string]any{"version": exportVersion, "exported": time.Now().UnixMilli(), "player": call.Player}
	if err := call.InTurn(limit.ReadWhole, func() error { return a.exportInto(call.Context(), all, call.Player.ID) }); err != nil {
		return nil, err
	}
	call.Writer.Header().Set("Content-Disposition", `attachment; filename="playhall-`+call.Player.ID+`.json"`)
	return all, nil
}

func (a *Accounts) exportInto(ctx context.Context, all map[string]any, player string) (err error) {
	for _, p := range a.Personal {
		if p.Export != nil {
			if all[p.Name], err = p.Export(ctx, player); err != nil {
				return fmt.Errorf("exporting %s: %w", p.Name, err)
			}
		}
	}
	return nil
}

// delete resigns the caller's games, and removes all that is stored of them.
func (a *Accounts) delete(call *router.Call) (any, error) {
	if err := a.MayLeave(call.Context(), call.Player.ID); err != nil {
		return nil, err
	}
	rooms, err := a.withdraw(call.Context(), call.Player.ID, "")
	if err != nil {
		return nil, err
	}
	var ended [][]byte
	err = a.writeAs(call.Context(), call.Caller, func(tx *store.Tx, _ session) (err error) {
		if ended, err = endSessions(tx, call.Player.ID); err != nil {
			return err
		}
		return a.forgetPlayer(tx, call.Player.ID)
	})
	if err != nil {
		return nil, err
	}
	a.deleted(call.Context(), call.Player.ID, change{Ended: ended, Rooms: rooms})
	a.setCookie(call, "")
	return struct{}{}, nil
}

func (a *Accounts) forgetPlayer(tx *store.Tx, player string) error {
	for _, p := range a.Personal {
		if p.Forget != nil {
			if err := p.Forget(tx, player); err != nil {
				return fmt.Errorf("forgetting %s: %w", p.Name, err)
			}
		}
	}
	return deletePlayer(tx, player)
}

// deleted tells the rest of the hall of a deletion or a merge that has been committed.
func (a *Accounts) deleted(ctx context.Context, player string, c change) {
	a.publishChange(c)
	for _, p := range a.Personal {
		if p.Deleted != nil {
			p.Deleted(context.WithoutCancel(ctx), player)
		}
	}
}
