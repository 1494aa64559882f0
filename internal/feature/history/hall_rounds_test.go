package history_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

// sprint is a real-time game for one, who makes a point in each second of a round of ten.
type sprint struct {
	runner game.Player
	points int
}

func withSprint(r *halltest.Rig) { r.Config.Realtime = []game.Realtime{new(sprint)} }

func (*sprint) Info() game.RealtimeInfo {
	return game.RealtimeInfo{Key: "sprint", Version: 1, Tick: time.Second}
}

func (*sprint) Start(game.Seed, []byte) (game.World, error) { return new(sprint), nil }

func (s *sprint) Join(runner game.Player) (game.Seat, bool) {
	s.runner = runner
	return 0, true
}

func (s *sprint) Step() []game.Score {
	if s.points++; s.points < 10 {
		return nil
	}
	s.points = 0
	return []game.Score{{Player: s.runner, Rank: 1, Points: 10}}
}

func (s *sprint) Abandon() []game.Score {
	if s.points == 0 {
		return nil
	}
	return []game.Score{{Player: s.runner, Rank: 2, Points: s.points}}
}

func (*sprint) Leave(game.Seat) {}

func (*sprint) Input(game.Seat, []byte) error { return nil }

func (*sprint) AppendAck(b []byte, _ game.Seat) []byte { return b }

func (*sprint) AppendDelta(b []byte) []byte { return append(b, 0) }

func (*sprint) AppendSnapshot(b []byte) []byte { return append(b, 1) }

func (*sprint) AppendCheckpoint(b []byte) []byte { return b }

// sprintIn plays in all the rooms at once for so many ticks, and leaves.
func sprintIn(p *halltest.Tab, ticks int, rooms ...string) {
	p.Helper()
	var sockets []*websocket.Conn
	for _, room := range rooms {
		socket, _, err := websocket.Dial(p.Context(), fmt.Sprint(halltest.Origin, "/api/live/sprint/", room, "?v=1"), &websocket.DialOptions{
			HTTPClient: p.HTTP, HTTPHeader: http.Header{"Authorization": {"Bearer " + p.Token}},
		})
		p.Must(err)
		defer socket.CloseNow()
		sockets = append(sockets, socket)
	}
	for range ticks {
		for _, socket := range sockets {
			_, _, err := socket.Read(p.Context())
			p.Must(err)
		}
	}
}

// sprinted gives a player's points, rounds and wins.
func sprinted(p *halltest.Tab) []int {
	p.Helper()
	p.Settle()
	own := halltest.Get[protocol.Leaderboard](p, "/api/leaderboards/sprint").Own
	if own == nil {
		return nil
	}
	return []int{own.Merit, own.Played, own.Wins}
}

func TestRoundsCountOneAtATime(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		sprintIn(ann, 10, "a", "b", "c", "d")
		r.Equal("after four at once", sprinted(ann), []int{10, 1, 1})
		sprintIn(ann, 10, "e")
		r.Equal("after one more", sprinted(ann), []int{20, 2, 2})
	}, withSprint)
}

func TestPointsInARoundThatItsLastPlayerLeftAreKept(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		sprintIn(ann, 8, "a")
		sprintIn(ann, 10, "b")
		r.Pass(time.Minute)
		r.Equal("once the empty room has closed, after a later round", sprinted(ann), []int{18, 2, 1})

		sprintIn(ann, 3, "c")
		r.RestartAfter(0)
		r.Equal("after a restart", sprinted(ann), []int{21, 3, 1})
	}, withSprint)
}

func TestARoundOutlastsAFailingStore(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		r.SQL(`CREATE TRIGGER full BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'disk full'); END`)
		sprintIn(ann, 10, "a")
		sprintIn(ann, 10, "b")
		r.Pass(time.Minute)
		r.Equal("while it fails", sprinted(ann), []int{})

		r.SQL(`DROP TRIGGER full`)
		r.Pass(5 * time.Second)
		r.Equal("afterwards", sprinted(ann), []int{20, 2, 2})
	}, withSprint)
}
