package simple_test

import (
	"fmt"
	"log"
	"strconv"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/simple"
)

type heap struct {
	Sticks int
	Turn   game.Seat
}

type take int

func (n take) String() string { return "take " + strconv.Itoa(int(n)) }

// Two players take one to three sticks in turn, and whoever takes the last wins.
func Example() {
	nim := simple.New(simple.Rules[heap, take, struct{}]{
		Info:  game.Info{Key: "nim", MinSeats: 2, MaxSeats: 2, DefaultSeats: 2},
		Start: func(*simple.Table, struct{}) heap { return heap{Sticks: 5} },
		Moves: func(h *heap, seat game.Seat) []take {
			if seat != h.Turn {
				return nil
			}
			return []take{1, 2, 3}[:min(3, h.Sticks)]
		},
		Apply: func(h *heap, _ *simple.Table, seat game.Seat, n take) { h.Sticks, h.Turn = h.Sticks-int(n), 1-seat },
		View:  func(h *heap, _ game.Seat) any { return h },
		// The turn has passed to the loser.
		Scores: func(h *heap) []int { return []int{int(h.Turn), int(1 - h.Turn)} },
	})

	// A hall would do the rest.
	state, _, err := nim.Start(game.Setup{Seats: 2, Options: []byte("{}")})
	if err != nil {
		log.Fatal(err)
	}
	for _, play := range []game.Play{{Seat: 0, Move: "take 3"}, {Seat: 1, Move: "take 3"}, {Seat: 1, Move: "take 2"}} {
		_, err := state.Apply(play)
		fmt.Println(play.Seat, play.Move, err)
	}
	result, _ := state.Result()
	fmt.Println("seat 1 has rank", result.Standings[1].Rank)
	// Output:
	// 0 take 3 <nil>
	// 1 take 3 illegal-move
	// 1 take 2 <nil>
	// seat 1 has rank 1
}
