// Package fuzzing holds the properties that fuzz tests share. Only tests import it.
package fuzzing

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"runtime/metrics"
	"slices"
	"strconv"
	"testing"

	"github.com/playhall/playhall/game"
)

const (
	// A decoder may allocate this much, and so much more for each byte that it is given.
	fixedBytes   = 16 << 20
	bytesPerByte = 4 << 10
	// movesPlayed is how far a game is played on from what was decoded.
	movesPlayed = 12
)

// BoundAllocation fails if reading an input allocates out of proportion to it. The fuzzer itself fails one that hangs.
func BoundAllocation(t *testing.T, input []byte, read func()) {
	t.Helper()
	before := allocated()
	read()
	if used := allocated() - before; used > fixedBytes+bytesPerByte*uint64(len(input)) {
		t.Fatalf("%d bytes of input took %d of memory", len(input), used)
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

var scalar = regexp.MustCompile(`[:,\[](-?\d+|true|false|"[^"]*"[,\]}])`)

// MutateJSON changes one value of a JSON text and leaves it JSON, which changing bytes
// seldom does. A number becomes the given one, and a string another of the text's.
// Place 0 changes nothing.
func MutateJSON(text []byte, place uint16, value int) []byte {
	found := scalar.FindAllSubmatchIndex(text, -1)
	if place == 0 || len(found) == 0 {
		return text
	}
	at := found[int(place)%len(found)]
	from, to, with := at[2], at[3], strconv.AppendInt(nil, int64(value), 10)
	switch text[from] {
	case 't', 'f':
		with = strconv.AppendBool(nil, text[from] == 'f')
	case '"':
		strings := slices.DeleteFunc(slices.Clone(found), func(at []int) bool { return text[at[2]] != '"' })
		other := strings[uint(value)%uint(len(strings))]
		to, with = to-1, text[other[2]:other[3]-1]
	}
	return slices.Concat(text[:from], with, text[to:])
}

func refused(err error) bool {
	_, is := errors.AsType[*game.Refusal](err)
	return is
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func start(t testing.TB, g game.Game, seats int, options []byte) game.State {
	state, _, err := g.Start(game.Setup{Seats: seats, Options: must(g.Options(seats, options))(t), Seed: game.Seed{1}})
	return must(state, err)(t)
}

// playOn makes legal moves, chosen by the variation, shows each position, and gives the awaited seat or game.Spectator.
func playOn(t testing.TB, state game.State, moves int, variation uint8) game.Seat {
	for i := 0; ; i++ {
		must(json.Marshal(state.View(game.Spectator)))(t)
		awaited := state.Decision().Seats
		if _, over := state.Result(); over {
			return game.Spectator
		} else if len(awaited) == 0 {
			t.Fatal("the game is not over, and awaits nobody")
		}
		seat := awaited[i%len(awaited)]
		must(json.Marshal(state.View(seat)))(t)
		legal := state.Legal(seat)
		switch {
		case i == moves:
			return seat
		case len(legal) == 0:
			t.Fatalf("seat %d is awaited and has no move", seat)
		}
		must(state.Apply(game.Play{Seat: seat, Move: legal[(7*i+3+int(variation))%len(legal)]}))(t)
	}
}

// Options checks that options are refused, or are settled in one go and start a game that can be played.
func Options(f *testing.F, g game.Game, seeds ...string) {
	for i, seed := range append(seeds, "", "null", `{"unknown":1}`) {
		f.Add([]byte(seed), uint8(i))
	}
	f.Fuzz(func(t *testing.T, text []byte, table uint8) {
		info := g.Info()
		seats := info.MinSeats + int(table)%(info.MaxSeats-info.MinSeats+1)
		var options json.RawMessage
		var err error
		BoundAllocation(t, text, func() { options, err = g.Options(seats, text) })
		if refused(err) {
			return
		}
		if again := must(g.Options(seats, must(options, err)(t)))(t); !bytes.Equal(again, options) {
			t.Fatalf("%s became %s", options, again)
		}
		playOn(t, start(t, g, seats, options), movesPlayed, 0)
	})
}

// Moves checks that a move applies if it is listed, and otherwise is refused and changes nothing.
func Moves(f *testing.F, g game.Game, options string) {
	seats := g.Info().DefaultSeats
	var positions []game.State
	for state := start(f, g, seats, []byte(options)); len(positions) < 24; {
		seat := playOn(f, state, 5, 0)
		if seat == game.Spectator {
			break
		}
		f.Add(string(state.Legal(seat)[0]), uint8(len(positions)), uint8(seat))
		positions = append(positions, state.Clone())
	}
	f.Fuzz(func(t *testing.T, move string, position, mover uint8) {
		state, seat := positions[int(position)%len(positions)].Clone(), game.Seat(int(mover)%seats)
		listed, before := slices.Contains(state.Legal(seat), game.Move(move)), must(state.Encode())(t)
		var err error
		BoundAllocation(t, []byte(move), func() { _, err = state.Apply(game.Play{Seat: seat, Move: game.Move(move)}) })
		if listed && err != nil || !listed && (!refused(err) || !bytes.Equal(must(state.Encode())(t), before)) {
			t.Fatalf("listed is %t, and applying it gave %v", listed, err)
		}
	})
}

// States checks that a stored state is refused, or is saved again as it reads and can be shown,
// played on, timed out and resigned. Further seeds are a state, a place and value for MutateJSON, and a uint8.
func States(f *testing.F, g game.Game, options ...string) {
	for _, options := range options {
		state := start(f, g, g.Info().MinSeats, []byte(options))
		for range 12 {
			f.Add(must(state.Encode())(f), uint16(0), 0, uint8(0))
			playOn(f, state, 9, 0)
		}
	}
	f.Fuzz(func(t *testing.T, stored []byte, place uint16, value int, variation uint8) {
		State(t, g, MutateJSON(stored, place, value), variation)
	})
}

// State is one trial of States.
func State(t *testing.T, g game.Game, stored []byte, variation uint8) {
	var state game.State
	var err error
	if BoundAllocation(t, stored, func() { state, err = g.Decode(stored) }); err != nil {
		return
	}
	saved := must(state.Encode())(t)
	if again := must(must(g.Decode(saved))(t).Clone().Encode())(t); !bytes.Equal(again, saved) {
		t.Fatalf("%s became %s", saved, again)
	}
	if seat := playOn(t, state, 0, variation); seat != game.Spectator {
		must(state.Clone().Timeout())(t)
		must(state.Clone().Resign(seat))(t)
	}
	playOn(t, state, movesPlayed, variation)
}
