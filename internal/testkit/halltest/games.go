package halltest

import (
	"context"
	"fmt"
	"strconv"
	"testing/fstest"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/arena"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/games/puzzle"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

// idleGame is a real-time game in which nothing happens.
type idleGame struct{}

// IdleGamePath is the socket of the game that WithIdleGame offers.
const IdleGamePath = "/api/live/idle/main?v=1"

func (idleGame) Info() game.RealtimeInfo {
	return game.RealtimeInfo{Key: "idle", Version: 1, Tick: time.Second}
}

func (s idleGame) Start(game.Seed, []byte) (game.World, error) { return s, nil }

func (idleGame) Join(game.Player) (game.Seat, bool) { return 0, true }

func (idleGame) Leave(game.Seat) {}

func (idleGame) Input(game.Seat, []byte) error { return nil }

func (idleGame) Step() []game.Score { return nil }

func (idleGame) AppendAck(b []byte, _ game.Seat) []byte { return b }

func (idleGame) AppendDelta(b []byte) []byte { return append(b, 0) }

func (idleGame) AppendSnapshot(b []byte) []byte { return append(b, 0) }

func (idleGame) AppendCheckpoint(b []byte) []byte { return b }

func WithIdleGame(r *Rig) { r.Config.Realtime = []game.Realtime{idleGame{}} }

// ScoreService is a game whose service adds numbers to the caller's score.
type ScoreService struct {
	testgame.Game
	Closed *int
}

func (g ScoreService) Close() error {
	*g.Closed++
	return nil
}

func (ScoreService) Serve(ctx context.Context, call game.Call) (any, error) {
	switch call.Name {
	case "add":
		return "added", call.Records.Update(ctx, "sums", func(r *game.Record) error {
			more, err := strconv.Atoi(string(call.Args))
			r.Ranked, r.Score = true, r.Score+int64(more)
			if err != nil {
				return game.Refuse("not-a-number")
			}
			return nil
		})
	case "ranking":
		ranking, err := call.Records.Ranking(ctx, "sums", 2)
		var text []string
		for _, place := range append(ranking.Top, *ranking.Own) {
			text = append(text, fmt.Sprint(place.Rank, place.Name, place.Record.Score))
		}
		return fmt.Sprint(text, " of ", ranking.Total), err
	case "think":
		return "thought", call.InTurn(func() error {
			time.Sleep(time.Second)
			return nil
		})
	case "secret":
		return call.Records.Secret(ctx)
	}
	panic("no such call")
}

// WithTheRealGames offers Evolution, the puzzle and Arena.
func WithTheRealGames(r *Rig) {
	r.Config.Games, r.Config.Realtime = []game.Game{evolution.New(), puzzle.New(puzzle.Config{})}, []game.Realtime{arena.New()}
	r.Config.Pages = fstest.MapFS{"index.html": {Data: []byte("<p>hall")}}
}

// SeatAll starts a game of the given tabs, who each say a line in its chat.
func SeatAll(table []*Tab, key, options string) {
	create := protocol.Create{Game: key, Settings: &protocol.Settings{Seats: new(len(table)), Options: []byte(options)}}
	room := table[0].Do(protocol.Request{Create: &create}).Room
	for _, tab := range table {
		tab.Join(room).WatchChat(room)
		tab.Do(Saying(room, "good luck"))
	}
	table[0].Begin("")
}
