package notice_test

import (
	"testing"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestWithdrawingAnOldInvitationLeavesTheNoticeOfATurn(t *testing.T) {
	run(t, func(w world) {
		bob, ann := w.player("Bob").subscribe(london), w.Guest("Ann").Host(halltest.SlowGame(cards))
		invitee := &protocol.Invitee{Room: ann.Room.ID, Player: bob.tab.Player.ID}
		ann.Do(protocol.Request{Invite: invitee})
		bob.tab.Join(ann.Room.ID)
		ann.Begin("")
		ann.Move("draw")
		ann.Do(protocol.Request{Uninvite: invitee})
		bob.hears(soon, yourTurn)
	})
}
