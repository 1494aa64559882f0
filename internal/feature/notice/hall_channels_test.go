package notice_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/protocol"
)

func withWebhook(r *halltest.Rig) {
	r.Config.PublicURL, r.Config.Notices.Webhook = halltest.Origin, testnotice.WebhookURL
}

func TestTheWebhookHearsOfAnOpenTableAndItsResultOnce(t *testing.T) {
	run(t, func(w world) {
		ann := w.Guest("@everyone *a*").Host(halltest.Race(3, 1))
		w.Pass(10 * time.Second)
		w.Guest("Bob").Join(ann.Room.ID)
		w.Pass(time.Minute)
		w.RestartAfter(time.Second)
		ann = w.Resume(ann.Token).Watch(ann.Room.ID)
		ann.Do(protocol.Request{Configure: &protocol.Configure{Room: ann.Room.ID, Settings: protocol.Settings{Seats: new(4)}}})
		w.Pass(time.Minute)
		ann.Do(protocol.Request{Configure: &protocol.Configure{Room: ann.Room.ID, Settings: protocol.Settings{Seats: new(2)}}})
		ann.Begin("")
		ann.Move("step")
		w.Pass(time.Minute)
		w.Equal("posts", w.Posts(), []string{
			"**cards: a table is open**\n" + `\@everyone \*a\* is waiting. Free seats: 1 of 3.` + "\n" + halltest.Origin + "/r/" + ann.Room.ID,
			"**cards: a game is over**\n" + `1) \@everyone \*a\*, 2) Bob` + "\n" + halltest.Origin + "/replay/" + ann.Room.ID,
		})
	}, withWebhook)
}

func TestTheWebhookHearsNothingOfPrivateOrFullTables(t *testing.T) {
	run(t, func(w world) {
		halltest.WinRace(w.Guest("Ann"), w.Guest("Bob"), false, false)
		hidden := w.Guest("Cat").Host(halltest.Seats(2))
		hidden.Do(protocol.Request{Configure: &protocol.Configure{Room: hidden.Room.ID, Settings: protocol.Settings{Listed: new(false)}}})
		w.Guest("Dan").Join(w.Guest("Eve").Host(halltest.Seats(2)).Room.ID)
		w.Guest("Fay").Host(halltest.Seats(2)).Begin("")
		w.Pass(40 * time.Second)
		w.Equal("posts", w.Posts(), []string{})
	}, withWebhook)
}

func TestTheWebhookIsPacedByItsHeadersAndLeftAloneOnceDeleted(t *testing.T) {
	run(t, func(w world) {
		ann := w.Guest("Ann")
		for range 5 {
			ann.Host(halltest.Seats(2))
		}
		w.Pass(time.Minute)
		w.Equal("posts", len(w.Posts()), 5)

		w.InjectFaults(testnotice.WebhookURL, testnotice.Fault{Status: http.StatusNotFound})
		for range 2 {
			ann.Host(halltest.Seats(2))
			w.Pass(time.Minute)
		}
		w.Equal("requests", w.Reached(testnotice.WebhookURL), 6)
		log := w.Logged.String()
		w.Equal("the log says so, without the secret", strings.Contains(log, "channel is gone") && !strings.Contains(log, "secret"), true)
	}, withWebhook)
}

func TestAGroupLearnsItsIDAndIsFollowedWhenThatChanges(t *testing.T) {
	run(t, func(w world) {
		group := w.Chat(-5)
		group.Say("/id@club_bot")
		w.Pass(soon)
		w.Equal("the reply", group.Messages(), []string{"To have tables announced here, start the hall with --telegram-group=-5"})

		supergroup, ann := group.Upgrade(-1005), w.Guest("<b>a.ru")
		var want []string
		for range 2 {
			ann.Host(halltest.SlowGame(protocol.Create{}))
			w.Pass(time.Second)
			want = append(want, "<b>cards: открыт стол для долгой партии</b>\n"+
				"<code>&lt;b&gt;a.ru</code> ждёт игроков. Часов на ход: 24. Свободных мест: 1 из 2.\n"+halltest.Origin+"/r/"+ann.Room.ID)
		}
		w.Pass(time.Minute)
		w.Equal("the announcements", supergroup.Messages(), want)
	}, withBot, func(r *halltest.Rig) {
		r.Config.PublicURL, r.Config.Notices.TelegramGroup, r.Config.Notices.Language = halltest.Origin, "-5", "ru"
	})
}
