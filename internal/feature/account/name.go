package account

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/playhall/playhall/internal/input"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// maxNameBytes stops a few characters with endless accents.
const maxNameBytes = 12 * protocol.MaxNameLength

// errNameTaken means that a name looks like that of another player, who has signed in.
var errNameTaken = protocol.CodeNameTaken.Refuse()

// renames tells every node of a player's new name.
const renames = bus.Topic[protocol.Player]("gateway.renames")

// CleanName gives a name as it is stored and shown: composed (NFC), with single
// spaces. It refuses a name that could not be read, or could garble the text around it.
func CleanName(name string) (string, error) {
	name = input.Tidy(name)
	if len(name) > maxNameBytes || uniseg.GraphemeClusterCount(name) > protocol.MaxNameLength {
		return "", protocol.CodeNameTooLong.Refuse("max", strconv.Itoa(protocol.MaxNameLength))
	}
	bad, found := input.Garbling(name)
	if strings.ContainsRune(name, unicode.ReplacementChar) {
		bad, found = unicode.ReplacementChar, true
	}
	if found {
		return "", protocol.CodeNameBadCharacter.Refuse("character", fmt.Sprintf("%U", bad))
	}
	if input.Blank(name) {
		return "", protocol.CodeNameEmpty.Refuse()
	}
	return name, nil
}

func (a *Accounts) rename(q router.Request, body protocol.Rename) (protocol.Reply, error) {
	name, err := CleanName(body.Name)
	if err != nil {
		return protocol.Reply{}, err
	}
	player := protocol.Player{ID: q.Player().ID, Name: name, Named: true}
	var tagged []protocol.Player
	err = a.Store.Write(context.WithoutCancel(q.Context()), func(tx *store.Tx) (err error) {
		tagged, err = renamePlayer(tx, player)
		return err
	})
	if err == nil {
		a.publishNames(append(tagged, player))
	}
	return protocol.Reply{}, err
}

func (a *Accounts) publishNames(players []protocol.Player) {
	for _, player := range players {
		renames.Publish(a.Bus, player)
	}
}

// showName tells a player's sockets on this node, and their rooms, of a new name.
func (a *Accounts) showName(player protocol.Player) {
	a.Presence.Rename(player)
	for _, socket := range a.Presence.Sockets(player.ID) {
		socket.SetPlayer(player)
		socket.Send(wire.Encode(protocol.Message{Player: &player}))
		a.Rooms.ShowName(socket)
	}
}
