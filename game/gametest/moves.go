package gametest

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/playhall/playhall/game"
)

const (
	// unlikelyPerSeat is how many unlisted moves each seat tries at a position.
	unlikelyPerSeat = 12
	maxMovesSeen    = 2000
)

func (c *checker) checkDecision(state game.State) error {
	awaited := state.Decision().Seats
	result, over := state.Result()
	switch {
	case over != (len(awaited) == 0):
		return fmt.Errorf("seats %v are awaited, yet over is %t", awaited, over)
	case over && len(result.Standings) != c.seats:
		return fmt.Errorf("there are %d standings for %d seats", len(result.Standings), c.seats)
	case over && !slices.ContainsFunc(result.Standings, func(s game.Standing) bool { return s.Rank == 1 }):
		return errors.New("no seat has rank 1")
	}
	for i, seat := range awaited {
		if seat < 0 || int(seat) >= c.seats || i > 0 && seat <= awaited[i-1] {
			return fmt.Errorf("the awaited seats %v are not seats in ascending order", awaited)
		}
	}
	return nil
}

func (c *checker) checkMoves(state game.State) error {
	scratch := state.Clone()
	for _, seat := range c.viewers() {
		legal := state.Legal(seat)
		if _, over := state.Result(); len(legal) > 0 && (over || seat == game.Spectator) {
			return fmt.Errorf("seat %d may play %q though it is not playing", seat, legal[0])
		}
		listed := make(map[game.Move]bool, len(legal))
		for _, move := range legal {
			if listed[move] {
				return fmt.Errorf("seat %d's move %q is listed twice", seat, move)
			}
			listed[move] = true
			if _, err := state.Clone().Apply(game.Play{Seat: seat, Move: move}); err != nil {
				return fmt.Errorf("seat %d's move %q is listed, yet failed: %w", seat, move, err)
			}
		}
		c.remember(legal)
		for _, move := range c.unlikelyMoves(legal) {
			if listed[move] {
				continue
			}
			if _, err := scratch.Apply(game.Play{Seat: seat, Move: move}); refusalOf(err) == "" {
				return errors.Join(fmt.Errorf("seat %d's move %q is not listed, yet was not refused", seat, move), err)
			}
		}
	}
	if before, after := encoded(state), encoded(scratch); after != before {
		return fmt.Errorf("a refused move changed the state: %s", firstDifference(before, after))
	}
	return nil
}

// refusalOf gives a refusal's text; "" for any other result.
func refusalOf(err error) string {
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		return refusal.Error()
	}
	return ""
}

func (c *checker) remember(legal []game.Move) {
	for range min(len(legal), unlikelyPerSeat) {
		if move := pick(c, legal); len(c.seen) < maxMovesSeen {
			c.seen = append(c.seen, move)
		} else {
			c.seen[c.random.IntN(maxMovesSeen)] = move
		}
	}
}

// unlikelyMoves makes moves that are probably not legal: rubbish, moves from other
// positions, and legal moves with one word changed, added or left out.
func (c *checker) unlikelyMoves(legal []game.Move) []game.Move {
	moves := []game.Move{pick(c, []game.Move{"", " ", "\x00", "-1", "99999999999999999999", "no such move"})}
	for len(c.seen) > 0 && len(moves) < unlikelyPerSeat {
		other := pick(c, c.seen)
		moves = append(moves, other)
		model := pick(c, c.seen)
		if len(legal) > 0 {
			model = pick(c, legal)
		}
		words, word := strings.Split(string(model), " "), pick(c, strings.Split(string(other), " "))
		switch at := c.random.IntN(len(words)); c.random.IntN(4) {
		case 0:
			words = append(words, word)
		case 1:
			words = slices.Delete(words, at, at+1)
		default:
			words[at] = word
		}
		moves = append(moves, game.Move(strings.Join(words, " ")))
	}
	return moves
}
