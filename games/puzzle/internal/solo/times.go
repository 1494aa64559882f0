package solo

import (
	"context"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/puzzle/internal/board"
)

const (
	shortAverage = 5
	longAverage  = 12
	// places is the length of a leaderboard.
	places = 20
)

// times sums up a player's ranked solves, in milliseconds.
type times struct {
	Solves    int     `json:"solves"`
	Best      int64   `json:"best"`
	BestMoves int     `json:"bestMoves"`
	Recent    []int64 `json:"recent"`
	BestOf5   int64   `json:"bestOf5"`
	BestOf12  int64   `json:"bestOf12"`
}

func (t *times) add(ms int64, moves int) (isBest bool) {
	t.Solves++
	t.Recent = append(t.Recent[max(0, len(t.Recent)+1-longAverage):], ms)
	t.BestOf5 = better(t.BestOf5, t.average(shortAverage))
	t.BestOf12 = better(t.BestOf12, t.average(longAverage))
	if t.Solves > 1 && ms >= t.Best {
		return false
	}
	t.Best, t.BestMoves = ms, moves
	return true
}

// average drops the best and the worst of the last n, as speed solvers do. It is 0 until there are n.
func (t *times) average(n int) int64 {
	if len(t.Recent) < n {
		return 0
	}
	last := t.Recent[len(t.Recent)-n:]
	sum := -slices.Min(last) - slices.Max(last)
	for _, ms := range last {
		sum += ms
	}
	return sum / int64(n-2)
}

func better(best, ms int64) int64 {
	if best == 0 {
		return ms
	}
	return min(best, ms)
}

func stats(ctx context.Context, call game.Call, args StatsArgs) (Stats, error) {
	size, err := board.ParseSize(args.Size)
	if err != nil {
		return Stats{}, badCall(err)
	}
	list := sizeList + size.String()
	r, err := load(ctx, call, list)
	if err != nil {
		return Stats{}, err
	}
	t := r.Times
	leaders, err := leaderboard(ctx, call, list)
	return Stats{
		Solves: t.Solves, Best: t.Best, Recent: append([]int64{}, t.Recent...),
		Of5:         Average{t.average(shortAverage), t.BestOf5},
		Of12:        Average{t.average(longAverage), t.BestOf12},
		Leaderboard: leaders,
	}, err
}

func leaderboard(ctx context.Context, call game.Call, list string) (Leaderboard, error) {
	ranking, err := call.Records.Ranking(ctx, list, places)
	if err != nil {
		return Leaderboard{}, err
	}
	own, lines := ranking.Own, ranking.Top
	if own != nil && own.Rank > len(lines) {
		lines = append(lines, *own)
	}
	leaders := Leaderboard{Places: []Place{}, Total: ranking.Total}
	for _, line := range lines {
		r, err := decode(line.Record)
		if err != nil {
			return Leaderboard{}, err
		}
		leaders.Places = append(leaders.Places, Place{
			Rank: line.Rank, Player: line.Player, Name: line.Name, Ms: line.Record.Score, Moves: r.Times.BestMoves,
			Own: own != nil && own.Rank == line.Rank,
		})
	}
	return leaders, nil
}
