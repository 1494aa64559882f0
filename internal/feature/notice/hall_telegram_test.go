package notice_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/internal/transport/webapi"
)

const greeting = "<b>Notifications work</b>\nThis is how you will hear of your turn.\n" + halltest.Origin + "/"

func (p *player) link() string {
	p.Helper()
	var shown webapi.Notices
	p.Call(http.MethodPost, webapi.TelegramPath, london, &shown)
	return shown.TelegramLink
}

func (w world) linked(name string, id int64) (*player, *testnotice.Chat) {
	p, chat := w.player(name), w.Chat(id)
	chat.Open(p.link())
	w.Pass(soon)
	w.Equal("the chat", chat.Messages(), []string{greeting})
	return p, chat
}

func TestOneTapLinksTelegramAndAGameKeepsOneMessageThere(t *testing.T) {
	run(t, func(w world) {
		bob, chat := w.linked("Bob", 7)
		w.Equal("the account", bob.settings().Telegram, "@bob")
		ann := w.begin(halltest.SlowGame(cards), bob)
		w.Pass(soon)
		w.InjectFaults(testnotice.BotURL+"sendMessage", testnotice.Fault{
			Status: http.StatusTooManyRequests, Body: `{"ok":false,"description":"Too Many Requests","parameters":{"retry_after":90}}`,
		})
		ann.Move("draw")
		w.Pass(90 * time.Second)
		w.Equal("the chat", chat.Messages(), []string{greeting, "<b>Your game has begun</b>\ncards\n" + halltest.Origin + bob.path()})
		w.Pass(soon)
		w.Equal("the chat", chat.Messages(), []string{greeting, "<b>Your turn</b>\ncards\n" + halltest.Origin + bob.path()})
		w.Equal("the token is in the log", strings.Contains(w.Logged.String(), testnotice.BotToken), false)
	}, withBot)
}

func TestALinkWorksOnceAndForAnHour(t *testing.T) {
	run(t, func(w world) {
		bob, own, other := w.player("Bob"), w.Chat(7), w.Chat(8)
		old := bob.link()
		w.Pass(time.Hour)
		other.Open(old)
		w.Pass(soon)
		link := bob.link()
		own.Renumber()
		w.Pass(time.Minute)
		own.Open(link)
		w.Pass(soon)
		w.RestartAfter(time.Second)
		other.Open(link)
		w.Pass(time.Minute)
		const expired = "That link is old or has been used. Open Settings in the hall and choose Telegram again."
		w.Equal("the chats", [][]string{own.Messages(), other.Messages()}, [][]string{{greeting}, {expired, expired}})
	}, withBot)
}

func TestTelegramIsUnlinkedByThePageByStopAndByBlockingTheBot(t *testing.T) {
	run(t, func(w world) {
		for i, unlink := range []func(*player, *testnotice.Chat){
			func(p *player, _ *testnotice.Chat) { p.Call(http.MethodDelete, webapi.TelegramPath, nil, nil) },
			func(_ *player, chat *testnotice.Chat) { chat.Say("/stop") },
			func(p *player, chat *testnotice.Chat) {
				chat.Block()
				p.Call(http.MethodPost, webapi.TestNoticePath, nil, nil)
			},
		} {
			p, chat := w.linked("", int64(i+1))
			unlink(p, chat)
			w.Pass(soon)
			w.Equal("the account", p.settings().Telegram, "")
		}
	}, withBot)
}

func TestAGuestWhoSignsInKeepsTelegramAndWhatWaits(t *testing.T) {
	run(t, func(w world) {
		account := signintest.User{ID: "7", Name: "Robert"}
		w.Device("").SignIn("github", account)
		bob, chat := w.linked("Bob", 7)
		w.begin(halltest.SlowGame(cards), bob).Move("draw")
		path := bob.path()
		bob.SignIn("github", account)
		w.Pass(soon)
		w.Equal("the chat", chat.Messages(), []string{greeting, "<b>Your turn</b>\ncards\n" + halltest.Origin + path})
	}, withBot, halltest.WithProviders)
}

func TestAWrongTokenIsNamedInTheLogAndOffersNoLink(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob")
		w.Equal("offered", []any{bob.settings().HasBot, bob.link()}, []any{false, ""})
		w.Equal("logged", strings.Contains(w.Logged.String(), "the bot's token is wrong"), true)
	}, func(r *halltest.Rig) { r.Config.Notices.TelegramToken = "1:wrong" })
}
