package main

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/gametest"
	"github.com/playhall/playhall/game/search"
	"github.com/playhall/playhall/game/simple"
)

func TestFerryKeepsTheContract(t *testing.T) {
	if err := gametest.Check(ferry, gametest.Config{Games: 6}); err != nil {
		t.Fatal(err)
	}
}

func TestABoatSailsWhenFullAndSinksWhenOverloaded(t *testing.T) {
	for card, want := range map[int]struct{ points, free int }{2: {0, 1}, 3: {3, 12}, 4: {-3, 12}} {
		s := state{Hands: [][]int{{card}, {1}}, Scores: []int{0, 0}, Deck: []int{9}, Boats: []boat{{"skiff", 12, 3, []int{4, 5}}}}

		s.load(&simple.Table{Seats: 2}, 0, s.moves(0)[0])

		if s.Scores[0] != want.points || s.Boats[0].Free != want.free || !slices.Equal(s.Hands[0], []int{9}) || s.Turn != 1 {
			t.Errorf("a %d on a boat with 3 free left %+v", card, s)
		}
	}
}

func TestTheWeakestSearchBotBeatsRandomPlayByAWideMargin(t *testing.T) {
	for number := range 4 {
		if lead := duel(t, number, search.Bots()[0], nil); lead < 10 {
			t.Errorf("in game %d it led by only %d points", number, lead)
		}
	}
}

// BenchmarkDuels measures the bots' strength: go test ./ferry -run '^$' -bench Duels -benchtime 20x
func BenchmarkDuels(b *testing.B) {
	bots := map[string]game.Bot{}
	for _, bot := range search.Bots() {
		bots[bot.Name()] = bot
	}
	for _, pair := range [][2]string{{"easy", "random"}, {"medium", "easy"}, {"hard", "medium"}} {
		b.Run(pair[0]+"-"+pair[1], func(b *testing.B) {
			var games, wins, lead int
			for ; b.Loop(); games++ {
				margin := duel(b, games, bots[pair[0]], bots[pair[1]])
				lead, wins = lead+margin, wins+min(max(margin, 0), 1)
			}
			b.ReportMetric(float64(wins), "wins")
			b.ReportMetric(float64(lead)/float64(games), "points-ahead")
		})
	}
}

// duel gives the bot's lead over its rival, who plays at random if nil. Each deal is played from both seats.
func duel(t testing.TB, number int, bot, rival game.Bot) int {
	own, random := game.Seat(number%2), rand.New(rand.NewPCG(uint64(number), 0))
	seed := func() game.Seed {
		return game.Seed{byte(random.Uint32()), byte(random.Uint32()), byte(random.Uint32())}
	}
	s, _, err := ferry.Start(game.Setup{Seats: 2, Options: json.RawMessage(`{"hand":4}`), Seed: game.Seed{byte(number / 2)}})
	check(t, err)
	for {
		if result, over := s.Result(); over {
			return result.Standings[own].Score - result.Standings[1-own].Score
		}
		seat := s.Decision().Seats[0]
		legal := s.Legal(seat)
		move := legal[random.IntN(len(legal))]
		if player := map[bool]game.Bot{true: bot, false: rival}[seat == own]; player != nil {
			move, err = player.Choose(t.Context(), s.Sample(seat, seed()), seat, seed())
			check(t, err)
		}
		_, err = s.Apply(game.Play{Seat: seat, Move: move})
		check(t, err)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
