// Package review goes over a finished game: how the chances moved, and which moves lost them.
package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/judge"
	"github.com/playhall/playhall/games/evolution/internal/match"
	"github.com/playhall/playhall/games/evolution/internal/rules"
)

// UsualEffort is for a whole game, however long: a few seconds of CPU.
const UsualEffort bot.Effort = 25_000_000

const (
	maxTurningPoints = 6
	// maxSuspects is how many moves get a second, closer look.
	maxSuspects = 3 * maxTurningPoints
	// A turning point loses at least leastLoss of its seat's chance, and by enough
	// standard errors that luck in the imagined worlds is seldom the cause.
	leastLoss      = 0.04
	standardErrors = 3
)

// ErrNotOver refuses a game that still has secrets to keep.
var ErrNotOver = errors.New("evolution: only a finished game can be reviewed")

// Game reviews a history. A quarter of the effort goes to the chances, half to
// finding better moves, and the rest to checking them.
func Game(ctx context.Context, start []byte, steps []game.Step, effort bot.Effort) (game.Review, error) {
	tables, err := decode(start, steps)
	if err != nil {
		return game.Review{}, err
	}
	perStep := effort / bot.Effort(len(tables))
	suspects, err := findSuspects(ctx, tables, steps, perStep/2)
	if err != nil {
		return game.Review{}, err
	}
	review := game.Review{
		Chances:       chances(ctx, tables, perStep/4),
		TurningPoints: confirm(ctx, suspects, effort/8/maxSuspects),
	}
	if ctx.Err() != nil {
		return game.Review{}, ctx.Err()
	}
	return review, nil
}

// decode gives the table before each step, and after the last.
func decode(start []byte, steps []game.Step) ([]*rules.State, error) {
	tables := make([]*rules.State, len(steps)+1)
	for i := range tables {
		data := start
		if i > 0 {
			data = steps[i-1].After
		}
		m, err := match.Decode(data)
		if err != nil {
			return nil, fmt.Errorf("after %d steps: %w", i, err)
		}
		tables[i] = m.Table
	}
	if tables[len(steps)].Phase != rules.Over {
		return nil, ErrNotOver
	}
	return tables, nil
}

func chances(ctx context.Context, tables []*rules.State, effort bot.Effort) [][]float64 {
	forecaster, all := bot.NewForecaster(judge.Tuned(), effort), make([][]float64, len(tables))
	for i, table := range tables {
		if ctx.Err() != nil {
			break
		}
		bySeat := forecaster.Chances(ctx, table)
		for _, chance := range bySeat[:len(table.Seats)] {
			all[i] = append(all[i], rounded(float64(chance)))
		}
	}
	return all
}

func rounded(chance float64) float64 { return math.Round(chance*1000) / 1000 }

// suspect is a move that the hard bot would not have made.
type suspect struct {
	step           int
	sight          bot.Sight
	played, better rules.Move
	bot.Comparison
}

func (s *suspect) compare(ctx context.Context, forecaster *bot.Forecaster) {
	s.Comparison = forecaster.Compare(ctx, &s.sight, s.played, s.better)
}

func (s *suspect) loss() float64 { return s.Second - s.First }

func findSuspects(ctx context.Context, tables []*rules.State, steps []game.Step, effort bot.Effort) ([]*suspect, error) {
	search := bot.NewSearch(judge.Tuned(), effort, game.Seed{1})
	glance := bot.NewForecaster(judge.Tuned(), effort/4)
	var suspects []*suspect
	for i, step := range steps {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		seat, played, err := choiceIn(tables[i], step)
		if err != nil {
			return nil, fmt.Errorf("evolution: step %d: %w", i, err)
		}
		s := &suspect{step: i, played: played}
		// A resignation or a secret move is none of the legal ones.
		s.sight.Look(tables[i], seat)
		if !slices.Contains(s.sight.Legal, played) {
			continue
		}
		if s.better = search.Choose(ctx, &s.sight); s.better != played {
			s.compare(ctx, glance)
			suspects = append(suspects, s)
		}
	}
	return costliest(suspects, maxSuspects), nil
}

// choiceIn says who chose what in a step. The seat is negative if nobody did.
func choiceIn(before *rules.State, step game.Step) (seat int, m rules.Move, err error) {
	switch awaited := before.Awaited().Seats(); {
	case step.Kind == game.StepMove:
		m, err = rules.ParseMove(string(step.Move))
		return int(step.Seat), m, err
	case step.Kind == game.StepTimeout && len(awaited) == 1:
		return awaited[0], before.Default(awaited[0]), nil
	}
	return -1, m, nil
}

func costliest(suspects []*suspect, count int) []*suspect {
	slices.SortStableFunc(suspects, func(a, b *suspect) int { return cmp.Compare(b.loss(), a.loss()) })
	return suspects[:min(len(suspects), count)]
}

// confirm looks again in other worlds, as the moves that looked worst at first were partly unlucky.
func confirm(ctx context.Context, suspects []*suspect, effort bot.Effort) []game.TurningPoint {
	forecaster := bot.NewSecondOpinion(judge.Tuned(), effort)
	suspects = slices.DeleteFunc(suspects, func(s *suspect) bool {
		s.compare(ctx, forecaster)
		return s.loss() < max(leastLoss, standardErrors*s.Error)
	})
	points := []game.TurningPoint{}
	for _, s := range costliest(suspects, maxTurningPoints) {
		points = append(points, game.TurningPoint{
			Step: s.step, Seat: game.Seat(s.sight.Seat),
			Played: game.Move(s.played.String()), Better: game.Move(s.better.String()),
			PlayedChance: rounded(s.First), BetterChance: rounded(s.Second),
		})
	}
	slices.SortFunc(points, func(a, b game.TurningPoint) int { return a.Step - b.Step })
	return points
}
