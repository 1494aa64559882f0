package account_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestALinkMovesAnIdentityOnceAndOnlyWhenAccepted(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, phone, third := r.Device("Ann"), r.Device("Phone"), r.Device("Third")
		link := laptop.Transfer()
		var maker protocol.Player
		phone.Call(http.MethodPost, webapi.TransferPeekPath, link, &maker)
		r.Equal("after a look", []string{maker.Name, phone.Account().Player.Name}, []string{"Ann", "Phone"})

		phone.Call(http.MethodPost, webapi.TransferAcceptPath, link, nil)
		r.Equal("both devices", []any{phone.Account().Player, laptop.Account().Player}, []any{maker, maker})
		expired := func(link webapi.TransferRequest) {
			r.Helper()
			third.Refused(protocol.CodeTransferExpired, http.MethodPost, webapi.TransferAcceptPath, link)
		}
		expired(link)

		withdrawn, late := laptop.Transfer(), laptop.Transfer()
		expired(withdrawn)
		r.Pass(10 * time.Minute)
		expired(late)
		orphaned := laptop.Transfer()
		laptop.SignOut()
		expired(orphaned)
	})
}

func TestRevokingASessionEndsItsSocketsAndNoOthers(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		laptop, phone := r.Device("Ann"), r.Device("")
		r.Pass(time.Hour)
		phone.Call(http.MethodPost, webapi.TransferAcceptPath, laptop.Transfer(), nil)
		r.Pass(time.Hour)
		here, there := laptop.Tab(), phone.Tab()

		devices := laptop.Account().Devices
		lost, now := devices[0], time.Now()
		r.Equal("the phone", lost, webapi.Device{
			ID: lost.ID, Name: "Firefox, Linux", Created: now.Add(-time.Hour).UnixMilli(), Used: now.UnixMilli(),
			Expires: now.Add(180 * 24 * time.Hour).UnixMilli(),
		})
		r.Equal("the laptop", []any{len(devices), devices[1].Current}, []any{2, true})

		r.Device("Eve").Refused(protocol.CodeNotFound, http.MethodDelete, webapi.SessionsPath+lost.ID, nil)
		laptop.Call(http.MethodDelete, webapi.SessionsPath+lost.ID, nil, nil)
		r.Equal("sockets", []any{there.Bye, there.Closed, here.Closed}, []any{"no-session", true, false})
		phone.Refused(protocol.CodeNoSession, http.MethodGet, webapi.AccountPath, nil)

		laptop.SignOut()
		r.Equal("after signing out", []any{here.Closed, laptop.Cookie.Value}, []any{true, ""})
	})
}

func TestAProgramsTokenPlaysButCannotManageTheAccount(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Device("Ann")
		ann.Refused(protocol.CodeNameEmpty, http.MethodPost, webapi.TokensPath, webapi.TokenRequest{})
		r.Pass(time.Second)
		var made protocol.Session
		ann.Call(http.MethodPost, webapi.TokensPath, webapi.TokenRequest{Label: "My bot"}, &made)
		bot := r.Resume(made.Token).Host(halltest.Race(2, 5))
		r.Equal("seats", bot.Names(), []string{"Ann", ""})
		for _, route := range []string{"DELETE /api/account", "GET /api/account/export", "POST /api/account/tokens", "POST /api/account/transfer"} {
			method, path, _ := strings.Cut(route, " ")
			r.Equal(route, r.Fetch(method, path, "", "Authorization", "Bearer "+made.Token).StatusCode, http.StatusForbidden)
		}

		listed := ann.Account().Devices[0]
		r.Equal("listed", []any{listed.Name, listed.Program}, []any{"My bot", true})
		ann.Call(http.MethodDelete, webapi.SessionsPath+listed.ID, nil, nil)
		r.Equal("closed", bot.Closed, true)

		for range 20 {
			ann.Call(http.MethodPost, webapi.TokensPath, webapi.TokenRequest{Label: "More"}, nil)
		}
		ann.Refused(protocol.CodeTooManyTokens, http.MethodPost, webapi.TokensPath, webapi.TokenRequest{Label: "More"})
	})
}

func TestTwoHallsKeepTheirCookiesApart(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		first := r.Device("Ann")
		r.Config.Data, r.Config.Database = t.TempDir(), ""
		r.RestartAfter(0)
		r.Equal("one name", r.Device("Ann").Cookie.Name == first.Cookie.Name, false)
	})
}
