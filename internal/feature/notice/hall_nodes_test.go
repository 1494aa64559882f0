package notice_test

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/feature/account/signin/signintest"
	"github.com/playhall/playhall/internal/feature/notice"
	"github.com/playhall/playhall/internal/feature/notice/service"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testdb"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// secondNode runs another node's notices on the hall's store.
func (w world) secondNode(news bus.Bus) (_ *notice.Notices, stop func()) {
	key, err := w.Hall.Store.SharedKey(w.Context(), "web-push", []byte("unused"))
	w.Must(err)
	push, err := service.NewPush(key, w.Transport)
	w.Must(err)
	n, err := notice.New(w.Context(), notice.Config{
		Store: w.Hall.Store, Bus: news, Push: push, Telegram: service.NewTelegram(service.TelegramURL, testnotice.BotToken, w.Transport),
		Admit: func(context.Context, protocol.Player) error { return nil }, LookEvery: 2 * time.Second, Log: w.Hall.Log,
	})
	w.Must(err)
	ctx, cancel := context.WithCancel(w.Context())
	var running sync.WaitGroup
	running.Go(func() { n.Run(ctx) })
	w.Pass(time.Minute)
	return n, func() { cancel(); running.Wait() }
}

func TestTwoNodesSendEachNoticeOnceAndAgreeOnWhoIsLooking(t *testing.T) {
	database := testdb.New(t)
	run(t, func(w world) {
		second, stop := w.secondNode(&bus.Local{}) // As if all news between the two were lost.
		defer stop()
		var players []*player
		for range 12 {
			players = append(players, w.player("").subscribe(london))
		}
		linked, chat := w.linked("Bob", 7)
		looker := players[0]
		looker.look("lobby", "/", false)

		w.Must(w.Hall.Store.Write(w.Context(), func(tx *store.Tx) error {
			for _, p := range append(players, linked) {
				for room := range 2 {
					if err := second.Send(tx, notice.Notice{
						Player: p.tab.Player.ID, Kind: notice.Invitation, Path: notice.RoomPath(fmt.Sprint(room)),
						Game: "cards", From: protocol.Player{Name: "{game}"},
					}); err != nil {
						return err
					}
				}
			}
			return nil
		}))
		const invited = "An invitation | {game} invites you to play cards."
		looker.hears(30 * time.Second)
		w.Pass(time.Minute)
		for _, p := range players {
			p.hears(0, invited, invited)
		}
		w.Equal("messages, with the greeting", len(chat.Messages()), 3)
	}, withBot, func(r *halltest.Rig) { r.Config.Database = database })
}

func TestANoticeThatADeadNodeHadTakenIsSentByAnother(t *testing.T) {
	run(t, func(w world) {
		ann, bob := w.slowGame()
		ann.Move("draw")
		w.SQL(fmt.Sprint(`UPDATE notice_subscriptions SET ready_at = `, time.Now().Add(time.Minute).UnixMilli()))
		bob.hears(time.Minute - time.Second)
		bob.hears(soon, yourTurn)
		bob.hears(halltest.Day / 2)
	})
}

func TestEveryNodeDropsADeletedOrMergedPlayerAtOnce(t *testing.T) {
	run(t, func(w world) {
		second, stop := w.secondNode(w.Hall.Bus)
		defer stop()
		robert := signintest.User{ID: "7", Name: "Robert"}
		laptop := w.Device("")
		laptop.SignIn("github", robert)
		ann, bob := w.slowGame()
		guest, _ := w.linked("Guest", 7)
		guest.subscribe(london)
		ids := []string{bob.tab.Player.ID, guest.tab.Player.ID, laptop.Tab().Player.ID}
		subscribed := func() []bool {
			w.Pass(time.Second)
			return []bool{second.Subscribed(ids[0]), second.Subscribed(ids[1]), second.Subscribed(ids[2])}
		}
		w.Equal("Bob, the guest and the account", subscribed(), []bool{true, true, false})

		ann.Move("draw")
		bob.Call(http.MethodDelete, webapi.AccountPath, nil, nil)
		guest.SignIn("github", robert)
		w.Equal("Bob, the guest and the account", subscribed(), []bool{false, false, true})
		bob.hears(time.Minute)
	}, withBot, halltest.WithProviders)
}
