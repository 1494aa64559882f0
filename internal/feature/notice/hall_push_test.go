package notice_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestAPushServiceIsTriedAgainNoSoonerThanItAsks(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		signed := w.Signed()
		w.InjectFaults(bob.browser.Endpoint,
			testnotice.Fault{Status: http.StatusServiceUnavailable},
			testnotice.Fault{Delay: time.Hour},
			testnotice.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"600"}}})
		ann.Move("draw")
		bob.hears(10 * time.Minute)
		w.Equal("requests, with that of the start", w.Reached(bob.browser.Endpoint), 4)
		bob.hears(2*time.Minute, yourTurn)
		w.Equal("when the token was signed", w.Signed(), signed)
		w.Equal("the address is in the log", strings.Contains(w.Logged.String(), bob.browser.Endpoint), false)
	})
}

func TestASlowServiceHoldsUpNeitherAMoveNorAnotherPlayer(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		other, cat := w.slowGame()
		w.InjectFaults(bob.browser.Endpoint, testnotice.Fault{Delay: 9 * time.Second})
		ann.Move("draw")
		w.Pass(soon)
		began := time.Now()
		ann.Move("mark")
		other.Move("draw")
		w.Equal("the time that two moves took", time.Since(began), time.Duration(0))
		cat.hears(soon, yourTurn)
		bob.hears(0)

		// A hall that stops sees the send through, and does not make it again.
		w.RestartAfter(0)
		bob.hears(time.Hour, yourTurn)
	})
}

func TestADeadSubscriptionIsForgotten(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		bob.browser.Unsubscribe()
		ann.Move("draw")
		bob.hears(23 * time.Hour)
		w.Equal("requests, with that of the start", w.Reached(bob.browser.Endpoint), 2)
		w.Equal("the endpoint", bob.settings().Endpoint, "")
	})
}

func TestARefusedNoticeIsNotRepeatedAndEndsNoSubscription(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		w.InjectFaults(bob.browser.Endpoint, testnotice.Fault{Status: http.StatusBadRequest})
		ann.Move("draw")
		bob.hears(22*time.Hour, runningOut)
	})
}

func TestAnEndpointCannotLeadToAPrivateNetwork(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob").subscribe(london)
		const hello = "Notifications work | This is how you will hear of your turn."
		test := func() { bob.Call(http.MethodPost, webapi.TestNoticePath, nil, nil) }

		// The name led to a public address when it was given. The dialer is a fake.
		for _, ip := range []string{
			"127.0.0.1", "10.0.0.5", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "224.0.0.1",
			"::1", "fd00::1", "fe80::1", "::ffff:10.0.0.5", "64:ff9b::a00:5", "2002:a00:5::",
		} {
			w.Resolve("push.example.net", ip)
			test()
			bob.hears(soon)
		}
		w.Equal("connections", w.Reached(bob.browser.Endpoint), 0)

		w.Resolve("push.example.net", "")
		const elsewhere = "https://elsewhere.example.net/"
		w.InjectFaults(bob.browser.Endpoint, testnotice.Fault{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {elsewhere}}})
		test()
		bob.hears(soon)
		w.Equal("redirects followed", w.Reached(elsewhere), 0)
		test()
		bob.hears(soon, hello)
	})
}

func TestASubscriptionThatNoBrowserWouldGiveIsRefused(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob").subscribe(london)
		good := requestOf(bob.browser, london)
		for _, endpoint := range []string{
			"", "http://push.example.net/a", "https://10.0.0.5/a", "https://[::1]/a", "https://localhost/a",
			"https://push.example.net:8443/a", "https://user@push.example.net/a", "https://push.example.net/" + strings.Repeat("a", 2048),
		} {
			bad := good
			bad.Endpoint = endpoint
			bob.Refused(protocol.CodeMalformed, http.MethodPut, webapi.PushPath, bad)
		}
		bob.Refused(protocol.CodeMalformed, http.MethodPut, webapi.PushPath, webapi.PushRequest{Endpoint: good.Endpoint, P256dh: good.Auth, Auth: good.Auth})
		bob.Refused(protocol.CodeMalformed, http.MethodPut, webapi.PushPath, webapi.PushRequest{Endpoint: good.Endpoint, P256dh: good.P256dh})
		w.Equal("the endpoint", bob.settings().Endpoint, good.Endpoint)
	})
}

func TestSigningOutEndsThatBrowsersNotices(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		laptop := w.player("")
		laptop.Call(http.MethodPost, webapi.TransferAcceptPath, bob.Transfer(), nil)
		w.Equal("other browsers", laptop.subscribe(london).settings().OtherBrowsers, 1)
		bob.SignOut()
		ann.Move("draw")
		laptop.hears(soon, yourTurn)
		bob.hears(0)

		laptop.Call(http.MethodDelete, webapi.PushPath, nil, nil)
		laptop.hears(23 * time.Hour)
	})
}

func TestExportAndDeletionCoverNotices(t *testing.T) {
	run(t, func(w world) {
		bob, cat := w.player("Bob").subscribe(london), w.player("Cat").subscribe(bangkok)
		bob.Call(http.MethodPut, webapi.QuietHoursPath, webapi.QuietHours{On: true, Until: 60}, nil)
		halltest.WinRace(cat.tab, bob.tab, false, false)
		cat.tab.Do(protocol.Request{Rematch: cat.tab.Here()})

		_, export := cat.Export()
		for text, want := range map[string]bool{
			"Asia/Bangkok": true, "push.example.net": true, `"kind":"won"`: true, cat.browser.Endpoint: false, cat.browser.Auth: false,
		} {
			w.Equal("the export has "+text, strings.Contains(export, text), want)
		}
		cat.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		bob.hears(time.Hour, "Your game is over | cards: 1) a former player, 2) Bob")
		cat.hears(0)
		var rows int
		w.SQL(`SELECT (SELECT COUNT(*) FROM notice_settings) + (SELECT COUNT(*) FROM notice_subscriptions)`, &rows)
		w.Equal("rows, of which Bob has two", rows, 2)
	})
}
