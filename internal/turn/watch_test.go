package turn_test

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// onlooker is a socket that reads nothing.
type onlooker struct{ ctx context.Context }

func (*onlooker) Send([]byte)                {}
func (o *onlooker) Context() context.Context { return o.ctx }

func TestPastAThousandWatchersOnlyARoomsPlayersGetIn(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		cy, refusals := protocol.Player{ID: "cy", Name: "Cy"}, make(chan *protocol.Refusal, 1000)
		watch := func(player protocol.Player) (leave func()) {
			ctx, leave := context.WithCancel(t.Context())
			dispatch(f.rooms, turn.Caller{Player: player, Peer: &onlooker{ctx}}, protocol.Request{Watch: &protocol.InRoom{Room: f.id}},
				func(reply protocol.Reply) { refusals <- reply.Refusal })
			return leave
		}
		want := func(who string, code protocol.Code) {
			t.Helper()
			if got := <-refusals; (got == nil) != (code == "") || got != nil && got.Code != string(code) {
				t.Fatalf("%s got %v, want %q", who, got, code)
			}
		}
		// Ann's own socket is the first.
		var leave func()
		for range 999 {
			leave = watch(cy)
		}
		for range 999 {
			want("one of the thousand", "")
		}

		watch(cy)
		want("one more", protocol.CodeRoomFull)
		closeTab := watch(ann)
		want("a player's second tab", "")

		closeTab()
		leave()
		synctest.Wait()
		watch(cy)
		want("one who comes as another goes", "")
	})
}
