package evolution_test

import (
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

func FuzzStates(f *testing.F) { fuzzing.States(f, evolution.New(), "", manyDecks) }
