package hearts_test

import (
	"testing"

	"github.com/playhall/playhall/bench/cards/hearts"
	"github.com/playhall/playhall/game/gametest"
)

func TestItKeepsTheKitsContract(t *testing.T) {
	if err := gametest.Check(hearts.Game{}, gametest.Config{Games: 2, OneIn: 20}); err != nil {
		t.Fatal(err)
	}
}
