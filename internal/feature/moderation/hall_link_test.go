package moderation_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func issueLink(mod *halltest.Tab, player string) webapi.TransferRequest {
	mod.Helper()
	var done webapi.Done
	act := webapi.Act{Action: webapi.ActionIssueLink, Player: player, Text: ": new phone"}
	mod.Equal("refusal", mod.CallRoute(http.MethodPost, webapi.ModerationPath, act, &done), protocol.Code(""))
	page, secret, _ := strings.Cut(done.Link, "#")
	mod.Equal("page", page, mod.Config.PublicURL+"/account/transfer")
	return webapi.TransferRequest{Secret: secret}
}

func TestAModeratorsLinkWorksOnceAndOnTheRecord(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, ann := r.Moderator(), r.Guest("Ann")
		link := issueLink(mod, ann.Player.ID)
		r.Pass(23 * time.Hour)

		phone := r.Device("")
		phone.Call(http.MethodPost, webapi.TransferAcceptPath, link, nil)
		r.Device("").Refused(protocol.CodeTransferExpired, http.MethodPost, webapi.TransferAcceptPath, link)
		r.Equal("withdrawing it now", mod.TryAct(webapi.Act{Action: webapi.ActionWithdrawLink, Player: ann.Player.ID}), protocol.CodeNothingToUndo)

		used := time.Now().UnixMilli()
		r.Pass(halltest.Day)
		account := phone.Account()
		r.Equal("what she sees", []any{account.Player, account.Keys[0].Kind, account.Keys[0].Used}, []any{ann.Player, webapi.KeyLink, used})
		phone.Refused(protocol.CodeNotFound, http.MethodDelete, webapi.KeysPath+account.Keys[0].ID, nil)
		r.Equal("the audit trail", mod.AuditTrail(), []string{"Mod issue-link Ann: new phone"})
		r.Equal("the log has the secret", strings.Contains(r.Logged.String(), link.Secret), false)
	}, func(r *halltest.Rig) { r.Config.PublicURL = halltest.Origin })
}

func TestAModeratorsLinkEndsWhenReplacedWithdrawnOrOld(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, ann, visitor := r.Moderator(), r.Guest("Ann").Player.ID, r.Device("")
		ended := func(link webapi.TransferRequest) {
			r.Helper()
			visitor.Refused(protocol.CodeTransferExpired, http.MethodPost, webapi.TransferAcceptPath, link)
		}
		replaced, withdrawn := issueLink(mod, ann), issueLink(mod, ann)
		ended(replaced)
		visitor.Refused(protocol.CodeUnknownKey, http.MethodPost, webapi.RecoverPath, webapi.RecoverRequest{Key: withdrawn.Secret})
		mod.Act(webapi.Act{Action: webapi.ActionWithdrawLink, Player: ann})
		ended(withdrawn)
		old := issueLink(mod, ann)
		r.Pass(halltest.Day)
		ended(old)
	})
}

func TestNoLinkIsIssuedForAModeratorOrByAToken(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, other, ann := r.Moderator(), r.Moderator(), r.Guest("Ann")
		r.Equal("for a moderator", mod.TryAct(webapi.Act{Action: webapi.ActionIssueLink, Player: other.Player.ID}), protocol.CodeNotOperator)
		r.Equal("for nobody", mod.TryAct(webapi.Act{Action: webapi.ActionIssueLink, Player: "nobody"}), protocol.CodeUnknownPlayer)

		var program protocol.Session
		mod.CallRoute(http.MethodPost, webapi.TokensPath, webapi.TokenRequest{Label: "Bot"}, &program)
		r.Equal("by a token", r.Resume(program.Token).TryAct(webapi.Act{Action: webapi.ActionIssueLink, Player: ann.Player.ID}), protocol.CodeNotForTokens)
		r.Equal("the audit trail", mod.AuditTrail(), []string{})
	})
}
