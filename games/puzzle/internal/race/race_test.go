package race_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/gametest"
	"github.com/playhall/playhall/games/puzzle/internal/board"
	"github.com/playhall/playhall/games/puzzle/internal/race"
	"github.com/playhall/playhall/games/puzzle/internal/solver"
)

func TestTheRaceKeepsTheKitsContract(t *testing.T) {
	err := gametest.Check(race.New(), gametest.Config{Games: 12, OneIn: 4, NoSecrets: true, Tables: []gametest.Table{
		{Seats: 2, Options: json.RawMessage(`{"size":"2x2"}`)},
		{Seats: 8, Options: json.RawMessage(`{"size":"2x2"}`)},
		{Seats: 3, Options: json.RawMessage(`{"size":"3x2","difficulty":"3"}`)},
		{Seats: 2},
	}})
	if err != nil {
		t.Fatal(err)
	}
}

// table saves and reloads the race after every step.
type table struct {
	*testing.T
	game.State
}

func start(t *testing.T, seats int, options string) *table {
	state, _, err := race.New().Start(game.Setup{Seats: seats, Options: json.RawMessage(options), Seed: game.Seed{1}})
	if err != nil {
		t.Fatal(err)
	}
	return &table{t, state}
}

func (r *table) step(_ game.Outcome, err error) {
	r.Helper()
	encoded, _ := r.Encode()
	if err == nil {
		r.State, err = race.New().Decode(encoded)
	}
	if err != nil {
		r.Fatal(err)
	}
}

func (r *table) view() race.View { return r.View(game.Spectator).(race.View) }

func (r *table) ready(at time.Duration) *table {
	for _, seat := range r.Decision().Seats {
		r.step(r.Apply(game.Play{Seat: seat, Move: "ready", Elapsed: at}))
	}
	return r
}

// solve plays all of a solution but for its last few moves.
func (r *table) solve(seat game.Seat, at time.Duration, short int) {
	v := r.view()
	b := board.Board{Size: board.Size{Width: v.Width, Height: v.Height}, Tiles: v.Racers[seat].Tiles}
	moves := solver.ByLines(r.Context(), b, 50)
	for _, tile := range moves[:len(moves)-short] {
		r.step(r.Apply(game.Play{Seat: seat, Move: game.Move(strconv.Itoa(tile)), Elapsed: at}))
	}
}

func (r *table) wantRanks(want ...int) {
	r.Helper()
	result, over := r.Result()
	var got []int
	for _, standing := range result.Standings {
		got = append(got, standing.Rank)
	}
	if !over || !slices.Equal(got, want) {
		r.Errorf("over is %v with ranks %v, want %v", over, got, want)
	}
}

func wantRefusal(t *testing.T, err error, code string) {
	t.Helper()
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func TestAllSeeOneBoardOnceAllAreReady(t *testing.T) {
	r := start(t, 3, "")
	r.step(r.Apply(game.Play{Seat: 0, Move: "ready"}))
	if tiles := r.View(0).(race.View).Racers[0].Tiles; len(tiles) > 0 {
		t.Errorf("the first to be ready sees %v", tiles)
	}
	guess := (&table{t, r.Sample(0, game.Seed{2})}).ready(0).view().Racers
	racers := r.ready(0).view().Racers
	if slices.Equal(guess[0].Tiles, racers[0].Tiles) {
		t.Error("a bot is shown the board before the start")
	}
	if len(racers[0].Tiles) != 16 || !slices.Equal(racers[0].Tiles, racers[2].Tiles) {
		t.Errorf("got %+v", racers)
	}
}

func TestASeatThatIsNeverReadyHoldsNobodyUp(t *testing.T) {
	r := start(t, 2, "")
	r.step(r.Timeout())
	if r.view().Phase != race.PhaseRace || len(r.Legal(1)) == 0 {
		t.Errorf("got %+v", r.view())
	}
}

func TestTheHallsTimeFromTheStartDecides(t *testing.T) {
	r := start(t, 2, `{"size":"3x3"}`).ready(3 * time.Second)
	before := r.Decision()
	r.solve(1, 10*time.Second, 0)
	if after := r.Decision(); after.ID != before.ID || after.Clock.Limit != 30*time.Second {
		t.Errorf("after the winner, the decision is %+v", after)
	}
	r.solve(0, 15500*time.Millisecond, 0)

	r.wantRanks(2, 1)
	if racers := r.view().Racers; racers[0].Ms != 12500 || racers[1].Ms != 7000 {
		t.Errorf("got %+v", racers)
	}
}

func TestWhenTimeRunsOutTheRestRankByTilesPlaced(t *testing.T) {
	r := start(t, 4, `{"size":"3x3"}`).ready(0)
	r.solve(3, time.Second, 1)
	r.step(r.Resign(3))
	r.solve(2, time.Second, 0)
	r.solve(1, time.Second, 1)
	r.step(r.Timeout())
	r.wantRanks(3, 2, 1, 4)
}

func TestResigningGivesTheLastRivalTheWin(t *testing.T) {
	r := start(t, 2, "").ready(0)
	r.step(r.Resign(0))
	r.wantRanks(2, 1)
}

func TestAFinisherCannotLoseTheirPlace(t *testing.T) {
	r := start(t, 2, `{"size":"2x2"}`).ready(0)
	r.solve(0, time.Second, 0)
	_, err := r.Resign(0)
	wantRefusal(t, err, "already-finished")
	_, err = r.Apply(game.Play{Seat: 0, Move: "3"})
	wantRefusal(t, err, "not-racing")
}

func TestEndlessSlidingIsStopped(t *testing.T) {
	r := start(t, 2, `{"size":"2x2","difficulty":"5"}`).ready(0)
	move := r.Legal(0)[0]
	for range 600 {
		if _, err := r.Apply(game.Play{Seat: 0, Move: move}); err != nil {
			t.Fatal(err)
		}
	}
	if got := r.view().Racers[0].Status; got != race.StatusStopped {
		t.Errorf("got %s", got)
	}
	_, err := r.Resign(0)
	wantRefusal(t, err, "already-finished")
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, options := range []string{`{"size":"11x4"}`, `{"size":4}`, `{"difficulty":"-1"}`, `{"difficulty":"10001"}`, `{"speed":1}`, `[`} {
		_, err := race.New().Options(2, json.RawMessage(options))
		wantRefusal(t, err, "bad-options")
	}
}

func TestTheFirstStoredFormatStillOpens(t *testing.T) {
	const saved = `{"version":1,"difficulty":-1,"dealt":{"width":2,"height":2,"tiles":[0,1,3,2]},"racers":[
		{"status":"finished","tiles":[1,2,3,0],"moves":2,"ms":900},{"status":"racing","tiles":[1,0,3,2],"moves":1,"ms":0}],
		"begun":true,"begunMs":3000}`
	state, err := race.New().Decode([]byte(saved))
	if err != nil {
		t.Fatal(err)
	}
	r := &table{t, state}
	r.step(r.Apply(game.Play{Seat: 1, Move: "2", Elapsed: 3800 * time.Millisecond}))
	r.wantRanks(2, 1)

	if _, err := race.New().Decode([]byte(`{"version":2}`)); err == nil {
		t.Error("a newer format was opened")
	}
}

func TestStrongerBotsFinishInFewerMovesFromAnyPosition(t *testing.T) {
	bots := race.New().Bots()
	totals := make([]int, len(bots))
	for round := range 3 {
		state, _, _ := race.New().Start(game.Setup{Seats: len(bots), Seed: game.Seed{byte(round)}})
		r := (&table{t, state}).ready(0)
		for i, bot := range bots {
			seat := game.Seat(i)
			// In the later rounds the bot takes over from someone who has wandered off.
			for turn := 0; len(r.Legal(seat)) > 0; turn++ {
				move, err := bot.Choose(t.Context(), r.Clone(), seat, game.Seed{byte(turn), byte(turn >> 8), byte(round)})
				if turn < round*2 {
					move = r.Legal(seat)[0]
				}
				if _, refused := r.Apply(game.Play{Seat: seat, Move: move}); err != nil || refused != nil {
					t.Fatal(err, refused)
				}
			}
			if r.view().Racers[i].Status != race.StatusFinished {
				t.Fatalf("%s did not finish", bot.Name())
			}
			totals[i] += r.view().Racers[i].Moves
		}
	}
	if t.Log(totals); totals[0] <= totals[1] || totals[1] <= totals[2] {
		t.Errorf("the bots, weakest first, took %v moves", totals)
	}
}
