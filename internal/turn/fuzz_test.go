package turn_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/testkit/fuzzing"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/protocol"
)

// oneRoom is a store with a room in it, that takes every write and keeps none. It is also a socket.
type oneRoom struct {
	turn.Store
	t       *testing.T
	row     store.Room
	entries []store.Entry
	state   []byte
}

func (o *oneRoom) Room(context.Context, string) (store.Room, error) { return o.row, nil }
func (o *oneRoom) Scenario(context.Context, string) ([]byte, error) { return o.state, nil }
func (*oneRoom) Downtime(context.Context) (time.Duration, error)    { return 0, nil }
func (*oneRoom) SaveRoom(context.Context, store.Change) error       { return nil }

func (*oneRoom) Send([]byte)                {}
func (o *oneRoom) Context() context.Context { return o.t.Context() }

func (o *oneRoom) EachEntry(_ context.Context, _ string, visit func(store.Entry) error) error {
	for _, entry := range o.entries {
		if err := visit(entry); err != nil {
			return err
		}
	}
	return nil
}

func (*oneRoom) Write(context.Context, func(*store.Tx) error) error { return nil }

func (o *oneRoom) States(context.Context, string, int, int) ([][]byte, error) {
	return [][]byte{o.state}, nil
}

// FuzzStoredRoom holds that a record and a log entry never stop the hall or keep a room busy: it opens, or is set aside.
func FuzzStoredRoom(f *testing.F) {
	const seats = `{"version":2,"dates":{"seen":"2000-01-01T00:00:00Z"},"host":"ann","options":{"race":9},"listed":true,"seats":[{"player":"ann","name":"Ann"},`
	f.Add(seats+`{}],"readyCheck":true,"barred":{"bob":"2000-01-01T00:05:00Z"}}`, uint8(0), "start", -1, 0, "", uint16(0), 0)
	f.Add(seats+`{"bot":"first","name":"Bolt"}],"decision":1,"awaited":[0,1],"slow":true,`+
		`"clocks":{"played":5,"named":{"turn":{"run":1,"left":9}}},"dates":{"seen":"2000-01-01T00:00:00Z","timeout":"2000-01-01T00:01:00Z"}}`,
		uint8(1), "move", 0, 0, `[{"data":"stepped","only":[0]}]`, uint16(0), 0)
	f.Add(seats+`{"player":"bob","resigned":true}],"decision":4,"standings":[{"rank":1},{"rank":2}]}`, uint8(2), "undo", 1, 0, `[]`, uint16(0), 0)
	state, _, _ := testgame.Game{}.Start(game.Setup{Seats: 2, Options: []byte(`{"race":9}`)})
	encoded, _ := state.Encode()
	statuses := []protocol.Status{protocol.StatusOpen, protocol.StatusPlaying, protocol.StatusFinished, protocol.StatusClosed}

	f.Fuzz(func(t *testing.T, record string, status uint8, kind string, seat, back int, events string, place uint16, value int) {
		record = string(fuzzing.MutateJSON([]byte(record), place, value))
		synctest.Test(t, func(t *testing.T) {
			o := &oneRoom{t: t, state: encoded, entries: []store.Entry{
				{Kind: "start", Seat: -1}, {Seq: 1, Kind: kind, Seat: seat, Back: back, Request: "r", Events: []byte(events)},
			}}
			o.row = store.Room{ID: "a", Game: testgame.Key, Status: string(statuses[status%4]), Record: []byte(record), Created: time.Now()}
			rooms, stop := openRooms(o, time.Second)
			defer stop()

			if roster, err := rooms.Roster(t.Context(), "a"); err == nil {
				roster.ListingFor(ann.ID, 0)
			}
			here := &protocol.InRoom{Room: "a"}
			ask := func(request protocol.Request) *protocol.Refusal {
				replies := make(chan protocol.Reply, 1)
				dispatch(rooms, turn.Caller{Player: ann, Peer: o}, request, func(reply protocol.Reply) { replies <- reply })
				defer time.Sleep(time.Minute)
				return (<-replies).Refusal
			}
			for _, request := range []protocol.Request{
				{Watch: here}, {Start: &protocol.Start{Room: "a"}}, {Move: &protocol.Move{Room: "a", Decision: 1, Move: "step"}}, {Resign: here},
			} {
				ask(request)
			}
			for tries := 1; ; tries++ {
				if refusal := ask(protocol.Request{Watch: here}); refusal == nil || refusal.Code == string(protocol.CodeRoomSetAside) {
					return
				} else if tries == 3 {
					t.Fatalf("the room neither opens nor is set aside: %v", refusal)
				}
			}
		})
	})
}
