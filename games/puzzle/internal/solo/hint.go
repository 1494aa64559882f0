package solo

import (
	"context"
	"errors"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
)

// hint solves from where the player is. The attempt is marked after the solving and
// before the answer, so a refusal costs the player nothing.
func (s *Service) hint(ctx context.Context, call game.Call, args AttemptArgs) (Solution, error) {
	a, err := loadAttempt(ctx, call, args.Attempt)
	if err != nil {
		return Solution{}, err
	}
	position, err := a.replay(args.Moves)
	if err != nil {
		return Solution{}, err
	}
	hint, followed := a.LastHint.from(position)
	if !followed {
		if hint, err = s.hints.solve(ctx, call.Player, position); err != nil {
			return Solution{}, err
		}
	}
	_, err = updateAttempt(ctx, call, args.Attempt, func(_ *record, a *attempt) error {
		a.Hinted, a.LastHint = a.Hinted || a.Result == nil, hint
		return nil
	})
	if err != nil {
		return Solution{}, err
	}
	return hint, nil
}

// from gives the rest of a solution, if it passes through the position. It walks back from the goal.
func (s Solution) from(position board.Board) (rest Solution, found bool) {
	b := board.Goal(position.Size)
	for i := len(s.Moves) - 1; i >= 0 && b.Slide(s.Moves[i]); i-- {
		if slices.Equal(b.Tiles, position.Tiles) {
			return Solution{Moves: s.Moves[i:], Optimal: s.Optimal}, true
		}
	}
	return Solution{}, false
}

// optimum solves the dealt board, once the player has. If too many wait for that, a quick solution has to do.
func (s *Service) optimum(ctx context.Context, call game.Call, args AttemptArgs) (Solution, error) {
	a, err := loadAttempt(ctx, call, args.Attempt)
	if err != nil {
		return Solution{}, err
	}
	if a.Result == nil {
		return Solution{}, game.Refuse("not-solved")
	}
	solution, err := s.optima.solve(ctx, call.Player, a.Board)
	if errors.Is(err, errBusy) {
		return s.hints.solve(ctx, call.Player, a.Board)
	}
	return solution, err
}
