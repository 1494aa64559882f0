// Package hearts is the card game of the benchmark, written on the public kit as
// anyone would write it. ../boardgame/hearts.js has the same rules.
//
// Four players follow suit in tricks, and nobody leads a heart before one has
// been played. A heart costs its taker 1 and the queen of spades 13. Deals go on
// until someone has 100. No cards are passed.
package hearts

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/playhall/playhall/game"
)

const (
	Key   = "hearts"
	seats = 4
	ranks = "23456789TJQKA"
	suits = "CDSH"
	endAt = 100
)

type Game struct{}

// options has the seed of the deals, so that every server can be given the same games.
type options struct {
	Seed int64 `json:"seed"`
}

func (Game) Info() game.Info {
	return game.Info{Key: Key, MinSeats: seats, MaxSeats: seats, DefaultSeats: seats}
}

func (Game) Options(_ int, text json.RawMessage) (json.RawMessage, error) {
	o := options{Seed: 1}
	if len(text) > 0 && json.Unmarshal(text, &o) != nil || o.Seed < 1 || o.Seed >= modulus {
		return nil, game.Refuse("bad-seed")
	}
	return json.Marshal(o)
}

func (Game) Start(setup game.Setup) (game.State, game.Outcome, error) {
	var o options
	err := json.Unmarshal(setup.Options, &o)
	s := &state{Seed: o.Seed, table: table{Trick: []string{}, LastTrick: []string{}}}
	s.deal()
	return s, game.Outcome{}, err
}

func (Game) Decode(text []byte) (game.State, error) {
	s := &state{}
	return s, json.Unmarshal(text, s)
}

func (Game) Bots() []game.Bot { return nil }

// table is what everybody sees.
type table struct {
	Deal      int        `json:"deal"`
	Leader    int        `json:"leader"`
	Trick     []string   `json:"trick"`
	LastTrick []string   `json:"lastTrick"`
	Broken    bool       `json:"broken"`
	Tricks    [seats]int `json:"tricks"`
	Scores    [seats]int `json:"scores"`
}

type state struct {
	table
	Hands [seats][]string `json:"hands"`
	Seed  int64           `json:"seed"`
	Moves int             `json:"moves"`
	Over  bool            `json:"over"`
}

type view struct {
	table
	Hand      []string   `json:"hand"`
	HandSizes [seats]int `json:"handSizes"`
}

type played struct {
	Seat game.Seat `json:"seat"`
	Card game.Move `json:"card"`
}

// The deals come from the Lehmer generator, which JavaScript's numbers also compute exactly.
const multiplier, modulus = 48271, 1<<31 - 1

func (s *state) deal() {
	var owners []int
	for i := range len(suits) * len(ranks) {
		s.Seed = s.Seed * multiplier % modulus
		owners = slices.Insert(owners, int(s.Seed)%(i+1), i%seats)
	}
	for i, owner := range owners {
		s.Hands[owner] = append(s.Hands[owner], string([]byte{ranks[i%len(ranks)], suits[i/len(ranks)]}))
	}
	s.Deal, s.Leader, s.Broken, s.Tricks = s.Deal+1, owners[0], false, [seats]int{}
}

func (s *state) turn() game.Seat { return game.Seat((s.Leader + len(s.Trick)) % seats) }

func (s *state) Decision() game.Decision {
	if s.Over {
		return game.Decision{ID: s.Moves}
	}
	clock := game.Clock{Name: "turn", Run: s.Moves, Limit: time.Minute}
	return game.Decision{ID: s.Moves, Kind: "turn", Seats: []game.Seat{s.turn()}, Clock: clock}
}

func (s *state) Legal(seat game.Seat) (moves []game.Move) {
	if s.Over || seat != s.turn() {
		return nil
	}
	fits := func(card string) bool {
		if len(s.Trick) > 0 {
			return card[1] == s.Trick[0][1]
		}
		return s.Broken || card[1] != 'H'
	}
	free := !slices.ContainsFunc(s.Hands[seat], fits)
	for _, card := range s.Hands[seat] {
		if free || fits(card) {
			moves = append(moves, game.Move(card))
		}
	}
	return moves
}

func (s *state) Apply(play game.Play) (game.Outcome, error) {
	if !slices.Contains(s.Legal(play.Seat), play.Move) {
		return game.Outcome{}, game.Refuse("not-legal")
	}
	card := string(play.Move)
	s.Hands[play.Seat] = slices.DeleteFunc(s.Hands[play.Seat], func(held string) bool { return held == card })
	s.Trick, s.Broken, s.Moves = append(s.Trick, card), s.Broken || card[1] == 'H', s.Moves+1
	if len(s.Trick) == seats {
		s.takeTrick()
	}
	return game.Outcome{Events: []game.Event{{Data: played{play.Seat, play.Move}}}}, nil
}

func (s *state) takeTrick() {
	best, points := 0, 0
	for i, card := range s.Trick {
		if top := s.Trick[best]; card[1] == top[1] && strings.IndexByte(ranks, card[0]) > strings.IndexByte(ranks, top[0]) {
			best = i
		}
		if card[1] == 'H' {
			points++
		} else if card == "QS" {
			points += 13
		}
	}
	s.Leader = (s.Leader + best) % seats
	s.Tricks[s.Leader]++
	s.Scores[s.Leader] += points
	s.LastTrick, s.Trick = s.Trick, []string{}
	if len(s.Hands[0]) == 0 {
		if s.Over = slices.Max(s.Scores[:]) >= endAt; !s.Over {
			s.deal()
		}
	}
}

func (s *state) Timeout() (game.Outcome, error) {
	return s.Apply(game.Play{Seat: s.turn(), Move: s.Legal(s.turn())[0]})
}

// Resign ends the game, with the leaver last.
func (s *state) Resign(seat game.Seat) (game.Outcome, error) {
	s.Scores[seat] = slices.Max(s.Scores[:]) + endAt
	s.Over, s.Moves = true, s.Moves+1
	return game.Outcome{}, nil
}

func (s *state) View(seat game.Seat) any {
	v := view{table: s.table, Hand: []string{}}
	for i, hand := range s.Hands {
		if v.HandSizes[i] = len(hand); game.Seat(i) == seat {
			v.Hand = hand
		}
	}
	return v
}

func (s *state) Sample(seat game.Seat, seed game.Seed) game.State {
	sample, chance := s.Clone().(*state), rand.New(rand.NewChaCha8(seed))
	var unseen []string
	for i, hand := range s.Hands {
		if game.Seat(i) != seat {
			unseen = append(unseen, hand...)
		}
	}
	slices.Sort(unseen)
	chance.Shuffle(len(unseen), func(i, j int) { unseen[i], unseen[j] = unseen[j], unseen[i] })
	for i, hand := range sample.Hands {
		if game.Seat(i) != seat {
			unseen = unseen[copy(hand, unseen):]
		}
	}
	sample.Seed = 1 + chance.Int64N(modulus-1)
	return sample
}

func (s *state) Clone() game.State {
	clone := *s
	clone.Trick = slices.Clone(s.Trick)
	for i, hand := range s.Hands {
		clone.Hands[i] = slices.Clone(hand)
	}
	return &clone
}

func (s *state) Encode() ([]byte, error) { return json.Marshal(s) }

func (s *state) Result() (result game.Result, over bool) {
	if !s.Over {
		return result, false
	}
	for _, score := range s.Scores {
		standing := game.Standing{Rank: 1, Score: score}
		for _, other := range s.Scores {
			if other < score {
				standing.Rank++
			}
		}
		result.Standings = append(result.Standings, standing)
	}
	return result, true
}
