package evolution_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"testing"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/fuzzing"
)

const manyDecks = `{"decks":["base","time-to-fly","continents","plants"]}`

func FuzzOptions(f *testing.F) {
	fuzzing.Options(f, evolution.New(), manyDecks,
		`{"decks":["base"],"doubleBase":true,"halved":true,"cardCap":40,"turnSeconds":10,"questionSeconds":600,"hints":false}`)
}

func FuzzMoves(f *testing.F) { fuzzing.Moves(f, evolution.New(), manyDecks) }

// statesInMidMove has a state for each shape of move under way, which a few moves from the start never reach.
func statesInMidMove(t testing.TB) (states [][]byte) {
	file, err := os.Open("internal/match/testdata/format-1.jsonl.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	for lines := json.NewDecoder(unpacked); lines.More(); {
		var saved struct{ State json.RawMessage }
		if err := lines.Decode(&saved); err != nil {
			t.Fatal(err)
		}
		states = append(states, saved.State)
	}
	return states
}

func FuzzStates(f *testing.F) {
	for _, state := range statesInMidMove(f) {
		f.Add(state, uint16(0), 0, uint8(0))
	}
	fuzzing.States(f, evolution.New(), "", manyDecks)
}
