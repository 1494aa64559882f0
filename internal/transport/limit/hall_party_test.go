package limit_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/limit"
	"github.com/playhall/playhall/protocol"
)

// filesOfAVisit is all of the web client's, of which a visit needs about half.
const filesOfAVisit = 120

// arrive does what a page does on opening, in the lobby or in a room. Any refusal fails the test.
func arrive(r *halltest.Rig, token, room string) *halltest.Tab {
	r.Helper()
	r.Equal("page", r.Fetch(http.MethodGet, "/", "").StatusCode, http.StatusOK)
	session := r.Fetch(http.MethodPost, protocol.SessionPath, "", "Authorization", "Bearer "+token)
	r.Equal("session", session.StatusCode, http.StatusOK)
	p := r.Resume(token)
	p.WatchChat(room)
	if room != "" {
		return p.Watch(room)
	}
	p.Do(halltest.WatchLobby)
	p.Do(protocol.Request{MyRooms: &protocol.Empty{}})
	return p
}

// moveAll has each who is awaited make a move.
func moveAll(party []*halltest.Tab) (moves int) {
	for _, p := range party {
		if u := p.Update; u.Decision != nil && slices.Contains(u.Decision.Seats, *u.Seat) {
			p.Move(u.Legal[0])
			moves++
		}
	}
	return moves
}

func solveAlone(p *halltest.Tab) {
	var attempt struct{ ID string }
	var hint struct{ Moves []int }
	call := func(name string, args map[string]any, into any) {
		p.Equal(name, p.CallRoute(http.MethodPost, "/api/games/puzzle/"+name, args, into), protocol.Code(""))
	}
	call("deal", map[string]any{"size": "2x3", "difficulty": "max"}, &attempt)
	call("hint", map[string]any{"attempt": attempt.ID}, &hint)
	call("finish", map[string]any{"attempt": attempt.ID, "moves": hint.Moves}, new(any))
}

func enterArena(p *halltest.Tab, room string) *websocket.Conn {
	socket, _, err := p.DialRoute(fmt.Sprintf("/api/live/arena/%s?v=%d", room, arena.New().Info().Version))
	p.Must(err)
	return socket
}

// The clock all but stands still, so nothing that the party spends is given back.
func TestFortyPlayersBehindOneAddressMeetNoLimit(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		r.Must(r.Hall.Limits.AllowN(r.Caller, limit.Files, 40*filesOfAVisit))
		party := make([]*halltest.Tab, 40)
		for i := range party {
			_, cookie := r.Session()
			party[i] = arrive(r, cookie.Value, "")
			party[i].Do(halltest.Renaming(fmt.Sprint("Pupil ", i)))
			party[i].Do(halltest.Saying("", "hello"))
			solveAlone(party[i])
		}
		for pair := range slices.Chunk(party, 2) {
			halltest.SeatAll(pair, "puzzle", `{"size":"5x5"}`)
		}
		r.Equal("moves of the races", moveAll(party)+moveAll(party), 80)
		for pair := range slices.Chunk(party, 2) {
			pair[0].Do(protocol.Request{Resign: pair[0].Here()})
			for _, p := range pair {
				p.Do(protocol.Request{Unwatch: p.Here()})
				r.Equal("replay", r.Fetch(http.MethodGet, "/api/replays/"+p.Room.ID+"/positions", "").StatusCode, http.StatusOK)
			}
		}

		var fighters []*websocket.Conn
		for i, p := range party {
			fighters = append(fighters, enterArena(p, fmt.Sprint("own", i)))
		}
		for _, socket := range fighters {
			_, _, err := socket.Read(r.Context())
			r.Must(err)
		}
		for _, socket := range fighters {
			socket.CloseNow()
		}

		for table := range slices.Chunk(party, 4) {
			halltest.SeatAll(table, "evolution", `{}`)
		}
		comeBack := func() {
			for i, p := range party {
				p.Close()
				party[i] = arrive(r, p.Token, p.Room.ID)
			}
			r.Equal("every table plays on", moveAll(party) >= 10, true)
		}
		comeBack()
		r.RestartAfter(time.Second)
		comeBack()
	}, halltest.WithTheRealGames)
}
