package simple_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/game/gametest"
	"github.com/playhall/playhall/game/simple"
)

// auction has all seats bid at once and in secret. A die is rolled, and each bid that is no higher scores.
type auction struct {
	Rounds       int
	Bids, Scores []int
}

type length struct {
	Rounds int `json:"rounds"`
}

func auctionRules() simple.Rules[auction, take, length] {
	return simple.Rules[auction, take, length]{
		Info: game.Info{Key: "auction", MinSeats: 1, MaxSeats: 4, DefaultSeats: 3}, Turn: time.Minute, Defaults: length{3},
		Check: func(_ int, options length) error {
			if options.Rounds < 1 {
				return errors.New("at least one round")
			}
			return nil
		},
		Start: func(t *simple.Table, options length) auction {
			return auction{options.Rounds, make([]int, t.Seats), make([]int, t.Seats)}
		},
		Moves: func(a *auction, seat game.Seat) []take {
			if a.Rounds == 0 || a.Bids[seat] > 0 {
				return nil
			}
			return []take{1, 2, 3}
		},
		Apply: func(a *auction, t *simple.Table, seat game.Seat, bid take) {
			a.Bids[seat] = int(bid)
			t.Tell(bid, seat)
			if slices.Contains(a.Bids, 0) {
				return
			}
			t.Tell(a.Bids)
			die := 1 + t.Rand.IntN(3)
			for seat, bid := range a.Bids {
				if bid <= die {
					a.Scores[seat] += bid
				}
			}
			clear(a.Bids)
			a.Rounds--
		},
		View: func(a *auction, seat game.Seat) any {
			if seat == game.Spectator {
				return a.Scores
			}
			return []any{a.Scores, a.Bids[seat]}
		},
		Redeal: func(a *auction, seat game.Seat, r *rand.Rand) {
			for other, bid := range a.Bids {
				if bid > 0 && game.Seat(other) != seat {
					a.Bids[other] = 1 + r.IntN(3)
				}
			}
		},
		Scores: func(a *auction) []int { return a.Scores },
	}
}

func start(t *testing.T, rules simple.Rules[auction, take, length]) game.State {
	state, _, err := simple.New(rules).Start(game.Setup{Seats: 3, Options: []byte(`{"rounds":2}`)})
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// told gives an outcome's events as text, each with those who alone may see it.
func told(outcome game.Outcome, err error) string {
	var lines []string
	for _, event := range outcome.Events {
		lines = append(lines, fmt.Sprintf("%s%v", event.Data, event.Only))
	}
	return fmt.Sprint(lines, err)
}

func equal(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestAGameKeepsTheContract(t *testing.T) {
	if err := gametest.Check(simple.New(auctionRules()), gametest.Config{Games: 12}); err != nil {
		t.Fatal(err)
	}
}

func TestAGameThatLeavesASecretInIsCaught(t *testing.T) {
	rules := auctionRules()
	rules.View = func(a *auction, _ game.Seat) any { return a }
	if err := gametest.Check(simple.New(rules), gametest.Config{}); !strings.Contains(fmt.Sprint(err), "depends on a secret") {
		t.Errorf("got %v", err)
	}
}

func TestSeatsThatChooseAtOnceShareADecisionAndAClock(t *testing.T) {
	state := start(t, auctionRules())
	equal(t, told(state.Apply(game.Play{Seat: 1, Move: "take 3"})), "[3[1]] <nil>")
	equal(t, state.Decision(), "{0 turn [0 2] {turn 0 1m0s}}")
	equal(t, told(state.Apply(game.Play{Seat: 1, Move: "take 3"})), "[] not-your-turn")

	equal(t, told(state.Timeout()), `[{"seat":0,"timedOut":true}[] {"seat":2,"timedOut":true}[] 1[0] 1[2] [1,3,1][]] <nil>`)
	equal(t, state.Decision(), "{1 turn [0 1 2] {turn 1 1m0s}}")
}

func TestASeatThatResignsIsPlayedForAndComesLast(t *testing.T) {
	rules := auctionRules()
	rules.Scores = func(*auction) []int { return []int{9, 2, 2} }
	state := start(t, rules)

	equal(t, told(state.Resign(0)), `[{"resigned":true,"seat":0}[] 1[0]] <nil>`)
	state.Timeout()
	equal(t, state.Decision().Seats, "[1 2]")
	early := state.Clone()
	state.Timeout()
	early.Resign(1)

	equal(t, fmt.Sprint(state.Result()), "{[{3 9 true} {1 2 false} {1 2 false}]} true")
	equal(t, fmt.Sprint(early.Result()), "{[{2 9 true} {3 2 true} {1 2 false}]} true")
}

// dithering has a first move that changes nothing.
func dithering() simple.Rules[auction, take, length] {
	rules := auctionRules()
	bid := rules.Apply
	rules.Apply = func(a *auction, t *simple.Table, seat game.Seat, move take) {
		if move > 1 {
			bid(a, t, seat, move)
		}
	}
	return rules
}

func TestAFirstMoveThatNeverEndsTheTurnKeepsNobodyWaitingForEver(t *testing.T) {
	together := start(t, dithering())
	resigned, alone := together.Clone(), together.Clone()

	_, err := together.Timeout()
	equal(t, fmt.Sprint(together.Decision().Seats, err), "[2] <nil>")

	_, err = resigned.Resign(0)
	equal(t, fmt.Sprint(resigned.Decision().Seats, err), "[1 2] <nil>")

	alone.Apply(game.Play{Seat: 0, Move: "take 2"})
	alone.Apply(game.Play{Seat: 1, Move: "take 2"})
	for range 10 {
		equal(t, alone.Decision().Seats, "[2]")
		alone.Timeout()
		alone = alone.Clone()
	}
	equal(t, alone.Decision().Seats, "[0 1 2]")
}

func TestATurnThatNoMoveEndsIsAnErrorAndNoHang(t *testing.T) {
	rules := auctionRules()
	rules.Apply = func(*auction, *simple.Table, game.Seat, take) {}
	_, resigning := start(t, rules).Resign(0)
	_, timeout := start(t, rules).Timeout()
	for _, err := range []error{resigning, timeout} {
		equal(t, err, "no move that was played for an absent seat ends its turn")
	}
}

func TestOptionsAreFilledInOrRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		``:               `{"rounds":3}<nil>`,
		`{}`:             `{"rounds":3}<nil>`,
		`{"rounds":5}`:   `{"rounds":5}<nil>`,
		`{"rounds":0}`:   `bad-options detail="at least one round"`,
		`{"rounds":"2"}`: `bad-options detail="rounds cannot be a JSON string"`,
		`[]`:             `bad-options detail="options cannot be a JSON array"`,
		`{"ronds":2}`:    `bad-options detail="json: unknown field \"ronds\""`,
	} {
		options, err := simple.New(auctionRules()).Options(3, json.RawMessage(text))
		equal(t, string(options)+fmt.Sprint(err), want)
	}
}

func TestAGameSavedInTheFirstFormatOpensAndANewerIsRefused(t *testing.T) {
	const saved = `{"format":1,"state":{"Rounds":1,"Bids":[1,0,2],"Scores":[0,4,0]},` +
		`"seed":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=","asked":7,"resigned":[true,false,false]}`
	g := simple.New(auctionRules())
	state, err := g.Decode([]byte(saved))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, fmt.Sprint(state.Decision().ID, state.Decision().Seats, state.View(2)), "7 [1] [[0 4 0] 2]")

	_, err = g.Decode([]byte(strings.Replace(saved, `"format":1`, `"format":2`, 1)))
	equal(t, err, "not a saved game of format 1: it is damaged, or from a newer release")
}

func TestAGameOfThreeGoesOnInAReleaseThatSeatsOtherNumbers(t *testing.T) {
	saved, _ := start(t, auctionRules()).Encode()
	for _, seats := range []int{2, 4} {
		later := auctionRules()
		later.Info.MinSeats, later.Info.DefaultSeats, later.Info.MaxSeats = seats, seats, seats
		state, err := simple.New(later).Decode(saved)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, state.Decision().Seats, "[0 1 2]")
		state.Timeout()
		state.Timeout()
		equal(t, fmt.Sprint(state.Result()), "{[{1 2 false} {1 2 false} {1 2 false}]} true")
	}

	_, err := simple.New(auctionRules()).Decode([]byte(strings.Replace(string(saved), "false,false,false", "", 1)))
	equal(t, err, "a saved game of 0 seats and 0 standings is damaged")
}

func TestAFieldThatWouldNotBeSavedIsNamedAtOnce(t *testing.T) {
	type card struct{ Rank, suit int }
	type hands struct{ Cards [][]card }
	defer func() { equal(t, recover(), "simple: the field card.suit is not exported, so JSON would lose it") }()

	simple.New(simple.Rules[hands, take, struct{}]{
		Start:  func(*simple.Table, struct{}) hands { return hands{[][]card{{{suit: 1}}}} },
		Moves:  func(*hands, game.Seat) []take { return nil },
		Apply:  func(*hands, *simple.Table, game.Seat, take) {},
		View:   func(*hands, game.Seat) any { return nil },
		Scores: func(*hands) []int { return nil },
	})
}
