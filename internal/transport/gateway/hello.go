package gateway

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// helloBody is a protocol.Hello. A newer client's may have fields that this hall
// lacks, and must still hear that its version is the cause.
type helloBody struct{ protocol.Hello }

func (h *helloBody) UnmarshalJSON(text []byte) error {
	if json.Unmarshal(text, &h.Hello) == nil && h.Version > protocol.Version {
		return nil
	}
	return wire.Decode(text, &h.Hello)
}

func (g *Gateway) hello(q router.Request, body helloBody) (protocol.Reply, error) {
	if q.Player().ID != "" {
		return protocol.Reply{}, wire.Malformed("hello comes only once")
	}
	if err := checkVersion(body.Version); err != nil {
		return protocol.Reply{}, err
	}
	return protocol.Reply{}, g.Arrivals.InTurn(q.Context(), func() error { return g.welcome(q.Socket.(*client), body.Hello) })
}

func checkVersion(version int) error {
	if version >= 1 && version <= protocol.Version {
		return nil
	}
	detail := fmt.Sprintf("hello has version %d; the oldest that this hall speaks is 1, and the newest %d", version, protocol.Version)
	return protocol.CodeBadVersion.Refuse("max", strconv.Itoa(protocol.Version), "detail", detail)
}

func (g *Gateway) welcome(c *client, hello protocol.Hello) error {
	sessions := g.Router.Sessions
	token, _ := sessions.Token(c.upgrade)
	token = cmp.Or(hello.Token, token)
	context.AfterFunc(c.ctx, sessions.Follow(token, func() { c.End(protocol.CodeNoSession.Refuse()) }))
	caller, err := sessions.Resume(c.ctx, token)
	if err != nil {
		return err
	}
	player := caller.Player
	if err := g.Router.Admit(c.ctx, player); err != nil {
		return err
	}
	c.deltas = hello.Deltas
	c.SetPlayer(player)
	welcome := &protocol.Welcome{Version: hello.Version, Build: g.site.build, Player: player, Games: g.Games}
	welcome.Realtime, welcome.RealtimeGames = g.realtimeKeys(), g.Realtime
	welcome.Club = new(g.Club())
	welcome.Invite, welcome.LocalOnly = g.inviteOrigin(c.upgrade)
	c.sendMessage(protocol.Message{Welcome: welcome})
	c.upgrade = nil
	g.Presence.Join(c)
	g.Router.Connected(c)
	return nil
}

func ping(router.Request, protocol.Empty) (protocol.Reply, error) { return protocol.Reply{}, nil }
