package notice_test

import (
	"context"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/cluster/bus"
	"github.com/playhall/playhall/internal/feature/notice"
	"github.com/playhall/playhall/internal/feature/notice/service"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testdb"
	"github.com/playhall/playhall/internal/testkit/testnotice"
	"github.com/playhall/playhall/protocol"
)

// secondNode runs another node's notices on the hall's store. No news passes between the two, as if the bus lost it all.
func (w world) secondNode() (_ *notice.Notices, stop func()) {
	key, err := w.Hall.Store.SharedKey(w.Context(), "web-push", []byte("unused"))
	w.Must(err)
	push, err := service.NewPush(key, w.Transport)
	w.Must(err)
	n, err := notice.New(w.Context(), notice.Config{
		Store: w.Hall.Store, Bus: &bus.Local{}, Push: push, Telegram: service.NewTelegram(service.TelegramURL, testnotice.BotToken, w.Transport),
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
		second, stop := w.secondNode()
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
