package turn

import (
	"context"
	"crypto/subtle"
	"strings"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/views"
	"github.com/playhall/playhall/protocol"
)

// A room's address is its id, which is a secret until the lobby shows it. So a
// listed room that is made private gets a key. Its id then lets in only its
// players and the moderators, and the address for all others is "ID-KEY".
const keySeparator = "-"

// IDOf gives the id in a room's address.
func IDOf(address string) string {
	id, _, _ := strings.Cut(address, keySeparator)
	return id
}

// ValidAddress says whether a text could be a room's address.
func ValidAddress(address string) bool { return validID(IDOf(address)) }

// Pass is how a player came into a room.
type Pass = views.Pass

// Roles says who is a moderator, and so may enter any room, and who is muted, for all or by one player.
type Roles interface {
	Moderates(ctx context.Context, player string) (bool, error)
	MaySpeak(ctx context.Context, player string) error
	Ignores(ctx context.Context, player, other string) (bool, error)
}

// invite is the address that lets anyone into a locked room.
func (r *storedRoom) invite() string {
	if !r.settings.Locked() {
		return ""
	}
	return r.row.ID + keySeparator + r.settings.Key
}

func (r *storedRoom) admits(p Pass) bool {
	return !r.settings.Locked() || p.Invited || r.seating.Has(p.Player)
}

// admit lets a player, who may be nobody, in by an address. An error that is no refusal is the store's.
func (r *storedRoom) admit(ctx context.Context, roles Roles, address, player string) (pass Pass, err error) {
	_, key, keyed := strings.Cut(address, keySeparator)
	if keyed && (key == "" || subtle.ConstantTimeCompare([]byte(key), []byte(r.settings.Key)) == 0) {
		return pass, protocol.CodeNoSuchRoom.Refuse()
	}
	if err := r.refuseIfSealed(player); err != nil {
		return pass, err
	}
	pass = Pass{Player: player, Address: address, Invited: keyed}
	if r.admits(pass) {
		return pass, nil
	}
	if player != "" {
		pass.Invited, err = roles.Moderates(ctx, player)
	}
	if err == nil && !pass.Invited {
		err = protocol.CodeRoomPrivate.Refuse()
	}
	return pass, err
}

// sender says who may send a kind of request.
type sender int

const (
	// fromVisitor is anyone whom the room lets in.
	fromVisitor sender = iota
	fromSeated
	// fromHost is the host, for as long as the room is theirs to set up.
	fromHost
	fromHall
	fromHostOrHall
)

// authorize refuses a call that is not from the given sender, and else fills in its pass and seat.
func (r *room) authorize(c *call, from sender) (err error) {
	isHall := c.Player.ID == theHall
	if !isHall {
		if c.pass, err = r.admit(context.Background(), r.hall.Roles, c.Room, c.Player.ID); wire.Refusal(err) != nil {
			return err
		} else if err != nil {
			return storeError(err)
		}
	}
	c.seat = r.seating.SeatOf(c.Player.ID)
	switch {
	case from == fromSeated && c.seat == game.Spectator:
		return protocol.CodeNotSeated.Refuse()
	case from == fromHall && !isHall:
		return protocol.CodeNotModerator.Refuse()
	case from == fromHost, from == fromHostOrHall && !isHall:
		return r.maySetUp(c.Player.ID)
	}
	return nil
}

func (r *room) maySetUp(player string) error {
	switch err := r.mustBeOpen(); {
	case err != nil:
		return err
	case r.settings.Quick:
		return protocol.CodeFixedByMatch.Refuse()
	case player != r.seating.Host:
		return protocol.CodeNotHost.Refuse()
	}
	return nil
}
