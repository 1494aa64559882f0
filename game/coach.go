package game

import (
	"context"
	"encoding/json"
)

// Coach is implemented by a Game that can advise a player. Each world is a Sample for
// the seat, so it holds no real secret. Its methods may be called from many goroutines.
// Those with a context call its Err often, which is when they give way to bots, and return once it has ended.
type Coach interface {
	// Advise gives the best few of an awaited seat's moves, the best first. It takes a fraction of a second.
	Advise(ctx context.Context, world State, seat Seat) []Suggestion
	// Reasons says what speaks for and against each of some legal moves, beside the
	// others. It has an entry for each, in JSON, which the game's page puts into words.
	Reasons(ctx context.Context, world State, seat Seat, moves []Move) ([]json.RawMessage, error)
	// Forecast is what the seat can work out about the play to come. It is sent as JSON.
	Forecast(world State, seat Seat) any
}

// Suggestion is a move that a Coach has weighed.
type Suggestion struct {
	Move Move
	// Chance is the seat's chance to win after it, from 0 to 1.
	Chance float64
	// ScoreLoss is about how many points of lead it gives away, beside the best move.
	ScoreLoss float64
}
