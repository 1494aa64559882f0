package club

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/playhall/playhall/internal/concurrency/wait"
	"github.com/playhall/playhall/internal/feature/rights"
	"github.com/playhall/playhall/internal/realtime"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/presence"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// catchUpEvery bounds how long a node stays behind if it missed the news, or could not read the store.
const catchUpEvery = 15 * time.Second

// Follow passes every node's changes on to this node's sockets, and closes those of outsiders, until ctx ends.
func (c *Club) Follow(ctx context.Context, online *presence.Presence, live *realtime.Sockets) {
	news := wait.NewSignal()
	wake := func([]byte) { news.Notify() }
	defer c.Bus.Subscribe(string(changes), wake)()
	// A moderator who is dismissed may be no member.
	defer c.Bus.Subscribe(string(rights.Changes), wake)()

	for told := c.About(); ; {
		err := c.load(ctx)
		about := c.About()
		if err == nil && about.MembersOnly {
			err = c.disconnectOutsiders(ctx, online, live)
		}
		if err == nil && !reflect.DeepEqual(about, told) {
			told = about
			online.TellAll(protocol.Message{Club: &about})
		}
		var again <-chan time.Time
		if err != nil || c.Clustered {
			again = time.After(catchUpEvery)
		}
		select {
		case <-ctx.Done():
			return
		case <-news:
		case <-again:
		}
	}
}

func (c *Club) disconnectOutsiders(ctx context.Context, online *presence.Presence, live *realtime.Sockets) error {
	// These are listed first, so that one who joins and connects meanwhile is not among them.
	connected := slices.Concat(online.Players(), live.Players())
	admitted, err := store.Column[string](c.Store.Reader(ctx), `SELECT player_id FROM club_members UNION SELECT player_id FROM moderators ORDER BY player_id`)
	if err != nil {
		return err
	}
	refusal := protocol.CodeMembersOnly.Refuse()
	for _, player := range connected {
		if _, found := slices.BinarySearch(admitted, player); found {
			continue
		}
		for _, socket := range online.Sockets(player) {
			socket.End(refusal)
		}
		live.Eject(player, refusal.Code)
	}
	return nil
}

// checkAgain follows a hello, as a change that came during it found no socket to close.
func (c *Club) checkAgain(socket presence.Socket) {
	if !c.About().MembersOnly {
		return
	}
	if refusal := wire.Refusal(c.Admit(socket.Context(), socket.Player().ID)); refusal != nil {
		socket.End(refusal)
	}
}
