package solo

import (
	"context"
	"crypto/rand"
	"errors"
	"regexp"
	"strconv"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
)

const (
	// maxMoves is several times what a beginner needs on the largest board.
	maxMoves = 30_000
	// minMoveMs allows 66 moves a second, well above any player's pace over a whole solve.
	minMoveMs = 15
)

// An attempt's id begins with the name of its list.
var attemptID = regexp.MustCompile(`^([a-z]+/[0-9x-]{3,10})#`)

func newAttempt(list string, b board.Board, now time.Time) *attempt {
	return &attempt{ID: list + "#" + rand.Text()[:10], Board: b, Since: now.UnixMilli()}
}

func deal(ctx context.Context, call game.Call, args DealArgs) (*Attempt, error) {
	size, badSize := board.ParseSize(args.Size)
	difficulty, badDifficulty := board.ParseDifficulty(args.Difficulty, board.MaxHallSteps)
	if err := errors.Join(badSize, badDifficulty); err != nil {
		return nil, badCall(err)
	}
	list := sizeList + size.String()
	dealt := newAttempt(list, board.Deal(size, difficulty, rand.Text()), call.Now)
	dealt.Practice = difficulty != board.Uniform
	_, err := update(ctx, call, list, func(r *record) error {
		r.Attempt = dealt
		return nil
	})
	return dealt.shown(call.Now), err
}

// updateAttempt changes the record that holds an attempt, if it is still the caller's latest.
func updateAttempt(ctx context.Context, call game.Call, id string, change func(*record) error) (*attempt, error) {
	match := attemptID.FindStringSubmatch(id)
	if match == nil {
		return nil, game.Refuse("attempt-gone")
	}
	r, err := update(ctx, call, match[1], func(r *record) error {
		if r.Attempt == nil || r.Attempt.ID != id {
			return game.Refuse("attempt-gone")
		}
		return change(r)
	})
	return r.Attempt, err
}

// start is called with the first move. Without it, the time runs from the deal.
func start(ctx context.Context, call game.Call, args AttemptArgs) (*Attempt, error) {
	a, err := updateAttempt(ctx, call, args.Attempt, func(r *record) error {
		if !r.Attempt.Started {
			r.Attempt.Started, r.Attempt.Since = true, call.Now.UnixMilli()
		}
		return nil
	})
	return a.shown(call.Now), err
}

// finish counts a solve once. Asked again, as after a lost reply, it gives the same result.
func finish(ctx context.Context, call game.Call, args AttemptArgs) (*Result, error) {
	a, err := updateAttempt(ctx, call, args.Attempt, func(r *record) error {
		a := r.Attempt
		if a.Result != nil {
			return nil
		}
		end, err := a.replay(args.Moves)
		if err != nil {
			return err
		}
		if !end.Solved() {
			return game.Refuse("not-solved")
		}
		a.Result = &Result{Ms: max(1, call.Now.UnixMilli()-a.Since), Moves: len(args.Moves)}
		if a.Result.Unranked = a.whyUnranked(call.Now); a.Result.Unranked == "" {
			a.Result.Best = r.Times.add(a.Result.Ms, a.Result.Moves)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return a.Result, nil
}

func (a *attempt) replay(moves []int) (board.Board, error) {
	if len(moves) > maxMoves {
		return board.Board{}, game.Refuse("too-many-moves", "limit", strconv.Itoa(maxMoves))
	}
	end, err := a.Board.After(moves)
	if err != nil {
		return end, game.Refuse("bad-solution", "detail", err.Error())
	}
	return end, nil
}

func (a *attempt) whyUnranked(now time.Time) Unranked {
	switch {
	case a.Hinted:
		return UnrankedHinted
	case a.Practice:
		return UnrankedPractice
	case a.RanksUntil != 0 && now.UnixMilli() > a.RanksUntil:
		return UnrankedLate
	case a.Result.Ms < int64(a.Result.Moves-1)*minMoveMs:
		return UnrankedTooFast
	}
	return ""
}
