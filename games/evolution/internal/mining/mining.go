// Package mining finds exercises in games between bots.
package mining

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/playhall/playhall/games/evolution/internal/bot"
	"github.com/playhall/playhall/games/evolution/internal/exercise"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/games/evolution/internal/simulate"
)

const (
	// minedNodes keeps a mined exercise small enough for a person to work out.
	minedNodes = 2500
	// cardsPerSeat makes short games, whose tables stay small and whose last round comes soon.
	cardsPerSeat = 15
	// minedPieces is what a phone shows without scrolling.
	minedPieces = 11
	// minedMoves is as far as a person can be asked to look.
	minedMoves = 14
	// minedLead keeps to close games. With a larger lead, one more point hardly matters.
	minedLead = 6
	// perPattern is the most exercises whose right moves are of the same kinds, in the same order.
	perPattern = 3
)

// Plan says which games to look through. The same plan finds the same exercises.
type Plan struct {
	Games int
	// Tables take turns, game by game.
	Tables []rules.Options
	Seed   uint64
	// PerTheme is the most exercises to keep of any theme.
	PerTheme int
	// Known are the lines of exercises that a find must not be like.
	Known []exercise.Line
	// Progress, if set, is told how many games are done, from any goroutine.
	Progress func(done int)
}

// Find is a mined exercise.
type Find struct {
	*exercise.Exercise
	// File is its scenario, which does not hold the answer.
	File string

	line exercise.Line
}

// Mine gives at most one exercise from each game, none trivial and no two alike.
func Mine(ctx context.Context, m Plan) ([]Find, error) {
	// Each game is played by one goroutine, and writes only its own entries.
	rounds, finds := make([][]*rules.State, m.Games), make([]Find, m.Games)
	series := simulate.Plan{
		Games: m.Games, Bots: []bot.Kind{{Name: "greedy", New: exercise.NewBot, Untimed: true}}, Seed: m.Seed,
		Options: func(number int) rules.Options { return shortened(m.Tables[number%len(m.Tables)]) },
		Inspect: func(number, _ int, table *rules.State) (err error) {
			round := rounds[number]
			if len(round) > 0 && (table.Phase != rules.Feeding || table.Round != round[0].Round) {
				finds[number], err = bestOf(ctx, round, finds[number])
				round = nil
			}
			if table.Phase == rules.Feeding {
				round = append(round, table.Clone())
			}
			rounds[number] = round
			return err
		},
	}.Series()
	series.Progress = m.Progress
	if report := series.Run(ctx); len(report.Failed) > 0 {
		return nil, fmt.Errorf("game %d: %s", report.Failed[0].Game, report.Failed[0].Cause)
	}
	return m.choose(finds), ctx.Err()
}

func shortened(options rules.Options) rules.Options {
	if options.CardCap = cardsPerSeat * options.Players; options.Check() != nil {
		options.CardCap = 0 // the decks have fewer cards than that
	}
	return options
}

func (m Plan) choose(finds []Find) (chosen []Find) {
	signatures, patterns, themes := map[string]bool{}, map[string]int{}, map[string]int{}
	for _, line := range m.Known {
		signatures[line.Signature()] = true
	}
	for _, f := range finds {
		if f.Exercise == nil {
			continue
		}
		if signature, pattern := f.line.Signature(), f.line.Pattern(); !signatures[signature] && patterns[pattern] < perPattern && themes[f.Theme] < m.PerTheme {
			signatures[signature] = true
			patterns[pattern]++
			themes[f.Theme]++
			chosen = append(chosen, f)
		}
	}
	return chosen
}

// bestOf goes back through a round's feeding until a position cannot be searched, as earlier ones then cannot either.
func bestOf(ctx context.Context, round []*rules.State, best Find) (Find, error) {
	for _, table := range slices.Backward(round) {
		// Hands play no part, and would only lengthen the file.
		for seat := range table.Seats {
			table.Seats[seat].Hand = nil
		}
		if _, atRest := scenario.PositionOf(table); !atRest || !isWorthSearching(table) {
			continue
		}
		f, err := examine(ctx, table)
		if _, flawed := errors.AsType[*exercise.Flaw](err); flawed {
			break
		} else if err != nil {
			return best, err
		}
		if f.Exercise != nil && (best.Exercise == nil || f.merit() > best.merit()) {
			best = f
		}
	}
	return best, nil
}

// isWorthSearching wants a small table at which everyone still plays, and which needs no memory of the round before.
func isWorthSearching(s *rules.State) bool {
	for animal := range s.Animals() {
		if slices.ContainsFunc(animal.Traits, func(t rules.Trait) bool { return t.Is(rules.UsedLastRound) }) {
			return false
		}
	}
	return len(s.Pieces()) <= minedPieces && !slices.ContainsFunc(s.Seats, func(seat rules.Seat) bool { return len(seat.Row) == 0 })
}

// merit prefers a plain goal to a number of points, and then the harder line.
func (f Find) merit() int {
	const anyRating = 10_000
	if f.Goal.Kind == scenario.GoalLead {
		return f.Rating
	}
	return f.Rating + anyRating
}

// examine finds the first goal that makes a position a good exercise, if any does.
func examine(ctx context.Context, table *rules.State) (Find, error) {
	for _, kind := range scenario.GoalKinds {
		posed := table.Clone()
		if kind == scenario.GoalWin {
			// Real last rounds are mostly too large to search, or already decided.
			posed.Deck = nil
		}
		position, _ := scenario.PositionOf(posed)
		e, line, err := solve(ctx, kind, posed)
		switch {
		case errors.Is(err, exercise.ErrSeveralLines) || errors.Is(err, exercise.ErrUnreachable) || errors.Is(err, exercise.ErrSettled):
			continue
		case err != nil:
			return Find{}, err
		case !isWorthKeeping(e, line):
			continue
		}
		sum := sha256.Sum256([]byte(position))
		e.Name, e.Theme, e.Rating = fmt.Sprintf("%x", sum[:3]), line.Theme(), line.Rating()
		file := fmt.Sprintf("name: %q\ngoal: %s\ntheme: %s\nrating: %d\n%s", e.Name, e.Goal, e.Theme, e.Rating, position)
		return Find{e, file, line}, nil
	}
	return Find{}, nil
}

func isWorthKeeping(e *exercise.Exercise, line exercise.Line) bool {
	switch {
	// A lead is no goal in the last round, where only winning counts.
	case e.Goal.Kind == scenario.GoalLead && (*e.Goal.Lead < 1 || *e.Goal.Lead > minedLead || len(e.Table.Deck) == 0):
		return false
	case e.Goal.Kind == scenario.GoalWin && line.TurnsOnDiscards():
		return false
	}
	return len(line) <= minedMoves && !line.IsTrivial() && line.Uses(e.Table.Options.Decks)
}

func solve(ctx context.Context, kind string, table *rules.State) (*exercise.Exercise, exercise.Line, error) {
	e, err := exercise.New(&scenario.Scenario{Exercise: scenario.Exercise{Goal: scenario.Goal{Kind: kind}}}, table)
	if err != nil {
		return nil, nil, err
	}
	line, err := e.Solve(ctx, minedNodes)
	return e, line, err
}
