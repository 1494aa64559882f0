package turn_test

// Most of what rooms do is tested through sockets, in the hall_*_test.go files. These tests
// need to stand between a room and its store.

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/feature/lobby"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/store/storetest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/transport/bus"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/catalog"
	"github.com/playhall/playhall/protocol"
)

// fixture is a race between Ann and a bot that never gets to move. It is both
// the rooms' store and Ann's socket.
type fixture struct {
	*store.Store
	t     *testing.T
	rooms *turn.Rooms
	id    string
	// around may hold what takes the place of the next save.
	around  chan func(save func() error) error
	saves   atomic.Int32
	frames  int
	update  protocol.Update
	replies []protocol.Reply
}

var ann = protocol.Player{ID: "ann", Name: "Ann"}

type noModerators struct{}

func (noModerators) Moderates(context.Context, string) (bool, error)       { return false, nil }
func (noModerators) MaySpeak(context.Context, string) error                { return nil }
func (noModerators) Ignores(context.Context, string, string) (bool, error) { return false, nil }

type noNotices struct{}

func (noNotices) Subscribed(string) bool                       { return false }
func (noNotices) RoomChanged(*store.Tx, string) error          { return nil }
func (noNotices) TableChanged(*store.Tx, turn.OpenTable) error { return nil }
func (noNotices) Invited(*store.Tx, turn.Invitation) error     { return nil }
func (noNotices) GameStarted(*store.Tx, turn.Turn) error       { return nil }
func (noNotices) TurnBegan(*store.Tx, turn.Turn) error         { return nil }
func (noNotices) DeadlineMoved(*store.Tx, turn.Turn) error     { return nil }
func (noNotices) Settled(*store.Tx, string, string) error      { return nil }
func (noNotices) GameEnded(*store.Tx, turn.Summary) error      { return nil }

func openRooms(s turn.Store, botDelay time.Duration, games ...game.Game) (_ *turn.Rooms, stop func()) {
	list := lobby.New()
	listed, _ := catalog.New(append(games, testgame.Game{}))
	actors := turn.NewActors(turn.Config{
		Games: listed, CheckGame: func(string) error { return nil }, Store: s, Roles: noModerators{}, Lobby: list, Leases: turn.OneNode{},
		Finished: func(*store.Tx, turn.Summary) error { return nil }, Notifier: noNotices{},
		Bus: &bus.Local{}, Log: slog.New(slog.DiscardHandler), BotDelay: botDelay,
	}, func(a *turn.Actors) turn.Dispatcher { return a })
	return turn.New(actors), func() {
		actors.Close()
		list.Close()
	}
}

func dispatch(rooms *turn.Rooms, caller turn.Caller, request protocol.Request, answer func(protocol.Reply)) {
	text, _ := json.Marshal(request)
	q, _ := turn.DecodeRequest(caller, text)
	rooms.Dispatcher.Dispatch(q, answer)
}

func inRace(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, around: make(chan func(func() error) error, 1)}
		var err error
		f.Store, err = store.Open(t.Context(), storetest.Folder(t))
		f.must(err)
		defer f.Close()
		var stop func()
		f.rooms, stop = openRooms(f, time.Hour)
		defer stop()
		settings := &protocol.Settings{Options: []byte(`{"race":99}`), Shuffle: new(false)}
		f.id, err = f.rooms.Create(t.Context(), ann, "create", protocol.Create{Game: testgame.Key, Settings: settings})
		f.must(err)
		f.send(protocol.Request{Watch: &protocol.InRoom{Room: f.id}})
		f.send(protocol.Request{Start: &protocol.Start{Room: f.id}})
		f.saves.Store(0)
		f.frames, f.replies = 0, nil
		test(t, f)
	})
}

func (f *fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) SaveRoom(ctx context.Context, change store.Change) error {
	f.saves.Add(1)
	save := func() error { return f.Store.SaveRoom(ctx, change) }
	select {
	case around := <-f.around:
		return around(save)
	default:
		return save()
	}
}

func (f *fixture) Context() context.Context { return context.Background() }

func (f *fixture) Send(frame []byte) {
	f.frames++
	var message protocol.Message
	if json.Unmarshal(frame, &message); message.Update != nil {
		f.update = *message.Update
	}
}

func (f *fixture) send(request protocol.Request) {
	dispatch(f.rooms, turn.Caller{Player: ann, Peer: f}, request, func(reply protocol.Reply) { f.replies = append(f.replies, reply) })
	synctest.Wait()
}

func (f *fixture) step(id string) {
	f.send(protocol.Request{ID: id, Move: &protocol.Move{Room: f.id, Decision: 1, Move: "step"}})
}

func (f *fixture) view() (view testgame.View) {
	f.must(json.Unmarshal(f.update.View, &view))
	return view
}

func (f *fixture) pass(d time.Duration) {
	synctest.Wait()
	time.Sleep(d)
	synctest.Wait()
}

func TestNothingLeavesARoomBeforeItsCommitAndWaitingMovesShareTheNext(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		disk := make(chan struct{})
		f.around <- func(save func() error) error { <-disk; return save() }
		for i := range 20 {
			f.step(strconv.Itoa(i))
		}
		if f.frames != 0 || len(f.replies) != 0 {
			t.Errorf("%d frames and %d replies came before the commit", f.frames, len(f.replies))
		}

		close(disk)
		synctest.Wait()

		if steps := f.view().Scores[0]; steps != 20 || len(f.replies) != 20 || f.saves.Load() != 2 {
			t.Errorf("got %d steps and %d replies in %d commits", steps, len(f.replies), f.saves.Load())
		}
	})
}

func TestAMoveWhoseCommitHadAnUnknownOutcomeCountsOnce(t *testing.T) {
	for name, landed := range map[string]bool{"it landed": true, "it did not": false} {
		t.Run(name, func(t *testing.T) {
			inRace(t, func(t *testing.T, f *fixture) {
				f.around <- func(save func() error) error {
					if landed {
						save()
					}
					return errors.New("the connection broke")
				}
				f.step("a")
				f.pass(2 * time.Second)
				f.step("a")

				if steps := f.view().Scores[0]; steps != 1 || f.replies[0].Refusal == nil || f.replies[1].Refusal != nil {
					t.Errorf("got %d steps, and the replies %v", steps, f.replies)
				}
			})
		})
	}
}

func TestACrashGivesBackLittleOfALongDecision(t *testing.T) {
	inRace(t, func(t *testing.T, f *fixture) {
		f.pass(65 * time.Second)
		f.around <- func(func() error) error { return errors.New("the power went") }
		f.step("a")
		f.pass(2 * time.Second)

		if left := f.update.Clock.LeftMs; left != 40_000 {
			t.Errorf("%d ms are left, want those of the checkpoint at 60 s", left)
		}
	})
}
