package evolution_test

import (
	"bytes"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/fuzzing"
)

const manyDecks = `{"decks":["base","time-to-fly","continents","plants"]}`

func FuzzOptions(f *testing.F) {
	fuzzing.Options(f, evolution.New(), manyDecks,
		`{"decks":["base"],"doubleBase":true,"halved":true,"cardCap":40,"turnSeconds":10,"questionSeconds":600,"hints":false}`)
}

func FuzzMoves(f *testing.F) { fuzzing.Moves(f, evolution.New(), manyDecks) }

// Decode does not judge a move that is under way, lest it refuse a true one. A room sets aside a game that then fails.
func FuzzStates(f *testing.F) {
	underWay := func(saved []byte) bool { return bytes.Contains(saved, []byte(`"stack":`)) }
	fuzzing.States(f, evolution.New(), underWay, "", manyDecks)
}

func TestAStoredGameWithABrokenPairOrCountIsRefused(t *testing.T) {
	state, _, _ := evolution.New().Start(game.Setup{Seats: 2})
	stored, _ := state.Encode()
	for animal, opens := range map[string]bool{
		`{"id":1,"food":1,"traits":[{"k":"carnivorous"}]}`: true,
		`{"id":1,"traits":[{"k":"cooperation","p":2}]}`:    false,
		`{"id":1,"traits":[{"k":"cooperation"}]}`:          false,
		`{"id":1,"traits":[{"k":"carnivorous","p":1}]}`:    false,
		`{"id":1,"food":-1}`:                               false,
		`{"id":1,"food":1099511627776}`:                    false,
	} {
		_, err := evolution.New().Decode(bytes.Replace(stored, []byte(`"seats":[{`), []byte(`"seats":[{"row":[`+animal+`],`), 1))
		if (err == nil) != opens {
			t.Errorf("%s gave %v", animal, err)
		}
	}
}
