// Package simulate plays a series of games between bots, of which some may be other programs, and sums them up.
package simulate

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/playhall/playhall/internal/cli"
)

// Series says how many games to play, and how to play one.
type Series struct {
	Games int
	// Bots has their names.
	Bots []string
	// NewTable is called once by each goroutine that plays.
	NewTable func() Table
	// Sequential has the games played one after another, and not on all cores.
	Sequential bool
	// Progress, if set, is told how many games are done, from any goroutine.
	Progress func(done int)
}

// Table plays the game with a number, counted from 0.
type Table func(ctx context.Context, number int) Played

// Played is how one game went.
type Played struct {
	Moves   int
	Seats   []Seat
	Failure error
}

// Seat is a bot in one game.
type Seat struct {
	Bot string
	Won bool
	Effort
}

// Report sums a series up.
type Report struct {
	Games    int `json:"games"`
	Moves    int `json:"moves"`
	Failures int `json:"failures"`
	// Wins is by bot name.
	Wins map[string]int `json:"wins"`
	// Bots is by name too.
	Bots map[string]Record `json:"bots"`
	// Failed describes the first few failures.
	Failed []Failure `json:"failed,omitempty"`
}

// Failure is a game that a fault of the rules or of a bot has ended.
type Failure struct {
	Game  int    `json:"game"`
	Cause string `json:"cause"`
}

const maxFailuresDescribed = 10

// BotAt gives the index of the bot that fills a seat. The last bot repeats, and all move one seat on with each game.
func BotAt(seat, seats, bots, number int) int {
	return min((seat+seats-number%seats)%seats, bots-1)
}

// Run plays the series. If ctx ends, it reports the games finished so far.
func (s Series) Run(ctx context.Context) Report {
	report := Report{Wins: map[string]int{}, Bots: map[string]Record{}}
	spent := map[string]Effort{}
	for _, name := range s.Bots {
		report.Wins[name] = 0
	}
	var (
		next    atomic.Int64
		mu      sync.Mutex
		workers sync.WaitGroup
	)
	tables := runtime.GOMAXPROCS(0)
	if s.Sequential {
		tables = 1
	}
	for range tables {
		workers.Go(func() {
			play := s.NewTable()
			for number := int(next.Add(1)) - 1; number < s.Games; number = int(next.Add(1)) - 1 {
				played := play(ctx, number)
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				report.add(number, played)
				for _, seat := range played.Seats {
					spent[seat.Bot] = Effort{spent[seat.Bot].Moves + seat.Moves, spent[seat.Bot].CPU + seat.CPU}
				}
				if s.Progress != nil {
					s.Progress(report.Games)
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	for name, wins := range report.Wins {
		report.Bots[name] = newRecord(wins, report.Games, spent[name])
	}
	return report
}

func (r *Report) add(number int, played Played) {
	r.Games++
	r.Moves += played.Moves
	if played.Failure != nil {
		r.Failures++
		r.Failed = append(r.Failed, Failure{Game: number, Cause: played.Failure.Error()})
		slices.SortFunc(r.Failed, func(a, b Failure) int { return cmp.Compare(a.Game, b.Game) })
		r.Failed = r.Failed[:min(len(r.Failed), maxFailuresDescribed)]
		return
	}
	for i, seat := range played.Seats {
		wonBefore := func(other Seat) bool { return other.Won && other.Bot == seat.Bot }
		if seat.Won && !slices.ContainsFunc(played.Seats[:i], wonBefore) {
			r.Wins[seat.Bot]++
		}
	}
}

func (r *Report) print(out io.Writer) {
	fmt.Fprintf(out, "%s, %s, %s\n", cli.Counted(r.Games, "game"), cli.Counted(r.Moves, "move"), cli.Counted(r.Failures, "failure"))
	for _, name := range slices.Sorted(maps.Keys(r.Wins)) {
		record := r.Bots[name]
		fmt.Fprintf(out, "%s won %d (%.1f%%; 95%% interval %.1f%% to %.1f%%)",
			name, r.Wins[name], 100*record.WinRate, 100*record.WinRate95[0], 100*record.WinRate95[1])
		if record.CPUPerMove > 0 {
			fmt.Fprintf(out, ", using %.2f ms of CPU a move", record.CPUPerMove)
		}
		fmt.Fprintln(out)
	}
	for _, failure := range r.Failed {
		fmt.Fprintf(out, "game %d: %s\n", failure.Game, failure.Cause)
	}
}
