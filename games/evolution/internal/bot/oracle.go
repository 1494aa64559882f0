package bot

import (
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/eval"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// Oracle weighs moves as greedy does, but on the real table. It sees every hand, so it is for tuning alone.
type Oracle struct{ greedy greedy }

// NewOracle makes an oracle that judges by a model.
func NewOracle(model *eval.Model) *Oracle {
	o := new(Oracle)
	o.greedy.begin(model, game.Seed{})
	return o
}

// AppendWorths adds the seat's lead after each of the moves, as a mean over the rolls that it makes.
func (o *Oracle) AppendWorths(worths []float32, table *rules.State, seat int, moves []rules.Move) []float32 {
	o.greedy.world.CopyFrom(table)
	for _, m := range moves {
		worths = append(worths, o.greedy.worthOf(seat, m))
	}
	return worths
}
