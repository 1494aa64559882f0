package gametest

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/playhall/playhall/game"
)

// jsonValue matches a number, a boolean or a string, but not a key.
var jsonValue = regexp.MustCompile(`(?:^|[:,\[])\s*(-?\d[\d.eE+-]*|true|false|"[^"]*")\s*(?:$|[,\]}])`)

// oddValues fit the types of most inputs, and few of their rules.
var oddValues = []string{"-1", "0", "1000000", "-9223372036854775808", "1e308", "-1e308", "null", `""`, `"?"`}

// maybeSend has a seat send something in about one tick of four.
func (r *checkedRoom) maybeSend(seat game.Seat) error {
	const choices, sending = 64, 16
	choice := r.random.IntN(choices)
	if choice >= sending {
		return nil
	}
	input := pick(r.checker, r.inputs)
	switch choice {
	case 0:
		if err := r.send(seat, ""); err != nil {
			return fmt.Errorf("an empty message, with which a quiet page keeps its link, was refused: %w", err)
		}
	case 1:
		if r.send(seat, r.damage(input)) != nil {
			// The hall drops the client, which comes back.
			player := r.seated[seat]
			r.leave(seat)
			return r.join(player)
		}
	default:
		if err := r.send(seat, input); err != nil {
			return fmt.Errorf("the input %q was refused: %w", input, err)
		}
	}
	return nil
}

// send wipes what the twin was given, so that the two worlds differ if they keep it.
func (r *checkedRoom) send(seat game.Seat, input string) error {
	r.note("seat %d sends %#q", seat, input)
	wiped := []byte(input)
	_ = r.twin.Input(seat, wiped)
	clear(wiped)
	return r.world.Input(seat, []byte(input))
}

// damage swaps a JSON value for an odd one, or else cuts an input short or changes a byte.
func (r *checkedRoom) damage(input string) string {
	at := r.random.IntN(len(input) + 1)
	value := jsonValue.FindStringSubmatchIndex(input[at:])
	if value == nil {
		at, value = 0, jsonValue.FindStringSubmatchIndex(input)
	}
	if value != nil && r.random.IntN(4) > 0 {
		return input[:at+value[2]] + pick(r.checker, oddValues) + input[at+value[3]:]
	}
	at = r.random.IntN(len(input) + 1)
	if at == len(input) || r.random.IntN(2) == 0 {
		return input[:at]
	}
	return string(slices.Replace([]byte(input), at, at+1, byte(r.random.Uint32())))
}
