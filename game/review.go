package game

import "context"

// Reviewer is implemented by a Game that can say where a finished game was won and lost.
type Reviewer interface {
	// Review analyses a game from its first encoded state and the steps that
	// followed, less any that were taken back. It takes seconds of CPU, and gives
	// the same answer for the same history, so callers should keep the result. If
	// ctx ends first it returns ctx's error. A review draws on every secret, so a
	// game that is not over is an error.
	Review(ctx context.Context, start []byte, steps []Step) (Review, error)
}

// GradualReviewer is a Reviewer whose review can be shown while it is being made.
type GradualReviewer interface {
	Reviewer
	// RoughChances estimates Review.Chances in a small part of a second.
	RoughChances(ctx context.Context, start []byte, steps []Step) ([][]float64, error)
	// ReviewGradually is Review, and calls report as it goes.
	ReviewGradually(ctx context.Context, start []byte, steps []Step, report func(ReviewProgress)) (Review, error)
}

// ReviewProgress is how far a review has come.
type ReviewProgress struct {
	// Done is the share of the work, from 0 to 1.
	Done float64
	// Chances are the first entries of Review.Chances. They must not change afterwards.
	Chances [][]float64
}

// Review follows the seats' chances to win through a game, each from 0 to 1.
type Review struct {
	// Chances[i][seat] holds once i steps have been made, so there is one more
	// entry than there are steps.
	Chances [][]float64 `json:"chances"`
	// TurningPoints are the few moves that cost each seat most, in the order of play.
	TurningPoints []TurningPoint `json:"turningPoints"`
}

// TurningPoint is a move that had a clearly better alternative.
type TurningPoint struct {
	// Step indexes the step. Both moves are legal in the state before it.
	Step int  `json:"step"`
	Seat Seat `json:"seat"`
	// Played is the move that was made, or that a timeout made for the seat.
	Played Move `json:"played"`
	Better Move `json:"better"`
	// PlayedChance and BetterChance are the seat's chance after each move, judged
	// only by what the seat could see. So they need not match Review.Chances.
	PlayedChance float64 `json:"playedChance"`
	BetterChance float64 `json:"betterChance"`
	// ScoreLoss is about how many points of lead the move gave away, if the game can say.
	ScoreLoss float64 `json:"scoreLoss,omitempty"`
}
