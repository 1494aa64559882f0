package cluster_test

import (
	"fmt"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/playhall/playhall/protocol"
)

func TestDeltasCrossTheRelayAndStartFromAWholeViewOnANewNode(t *testing.T) {
	r := newRig(t)
	owner, other := r.node(), r.node()
	ann, bob := owner.player("Ann"), other.player("Bob")
	ann.race(bob, 9)
	socket, _, err := websocket.Dial(r.ctx, other.address+protocol.SocketPath, nil)
	r.must(err)
	defer socket.CloseNow()
	for i, request := range []protocol.Request{
		{Hello: &protocol.Hello{Version: protocol.Version, Token: bob.Token(), Deltas: true}},
		{Watch: &protocol.InRoom{Room: bob.room.ID}},
	} {
		request.ID = fmt.Sprint(i)
		r.must(wsjson.Write(r.ctx, socket, request))
	}
	next := func() *protocol.Update {
		var message protocol.Message
		for message.Update == nil {
			r.must(wsjson.Read(r.ctx, socket, &message))
		}
		return message.Update
	}

	for _, then := range []func(){owner.stop, func() {}} {
		u := next()
		r.equal("the first update is whole", u.Reset && u.View != nil, true)
		bob.do(bob.step())
		// A busy machine may cost the relay a circuit, and so bring another whole view.
		for u = next(); u.Reset; u = next() {
			bob.do(bob.step())
		}
		r.equal("the next is a patch", u.Patch != nil && u.View == nil, true)
		then()
	}
}
