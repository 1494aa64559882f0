//go:build linux

package faults

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// run is a deployment with its players and its faults.
type run struct {
	*deployment
	plan   plan
	tables []*table
	// panicMoves hands a racer a move that panics.
	panicMoves chan string
	// warnings counts the times that a player was told that the store fails.
	warnings atomic.Int64
	// finishing is set once the faults are over: players stop pausing, and start no new game.
	finishing atomic.Bool
}

// execute plays through a plan's faults and on to the end of every game, and audits the store.
func execute(t *testing.T, p plan) *report {
	r := &run{deployment: newDeployment(t, p), plan: p, panicMoves: make(chan string)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r.tables = r.seat(ctx, t)
	result := &report{injected: map[string]int{}, findings: map[finding][]string{}}
	began := time.Now()
	var playing sync.WaitGroup
	for _, table := range r.tables {
		playing.Go(func() { table.play(ctx) })
	}
	var series *tournamentSeries
	if p.tournaments {
		series = r.newTournamentSeries(ctx, t)
		playing.Go(func() { series.play(ctx) })
	}

	err := r.injectAll(result)
	if r.finishing.Store(true); series != nil {
		r.tables = append(r.tables, series.table)
	}
	for err == nil && slices.ContainsFunc(r.tables, func(t *table) bool { return !t.left.Load() }) {
		err = r.awaitProgress()
	}
	if err != nil {
		result.find(stuck, "%v", err)
	}
	cancel()
	playing.Wait()
	result.took, result.warnings = time.Since(began), r.warnings.Load()

	stored := r.openStore(t)
	for _, table := range r.tables {
		if series != nil && table == series.table {
			must(t, series.audit(t.Context(), stored, result))
		} else {
			must(t, result.audit(t.Context(), stored, table))
		}
	}
	t.Log(result)
	return result
}

func (r *run) injectAll(result *report) error {
	if err := r.awaitProgress(); err != nil {
		return err
	}
	for _, round := range r.plan.schedule(r.nodes) {
		time.Sleep(round.pause)
		r.timeline.Print("FAULT ", round.faults)
		var injecting errgroup.Group
		for _, f := range round.faults {
			result.injected[f.name]++
			injecting.Go(func() error { return f.inject(r, f) })
		}
		err := injecting.Wait()
		r.timeline.Print("REPAIRED")
		repaired := time.Now()
		if err == nil {
			err = r.awaitProgress()
		}
		if err != nil {
			return fmt.Errorf("after %v: %w", round.faults, err)
		}
		result.recoveries = append(result.recoveries, time.Since(repaired))
	}
	return nil
}

// awaitProgress waits until every table has had a move acknowledged, or has left.
// One may have been on its way already, so it takes two.
func (r *run) awaitProgress() error {
	var goals []int64
	for _, t := range r.tables {
		goals = append(goals, t.moves.Load()+2)
	}
	return eventually(func() (err error) {
		for i, t := range r.tables {
			if t.moves.Load() < goals[i] && !t.left.Load() {
				err = errors.Join(err, fmt.Errorf("%s does not move on", t.name))
			}
		}
		return err
	})
}

// finding is a way in which the hall broke its promise.
type finding string

const (
	lost       finding = "moves lost"
	doubled    finding = "moves doubled"
	disordered finding = "moves out of order"
	stray      finding = "entries that no move accounts for"
	wrongView  finding = "views that the log does not have"
	lostTurn   finding = "turns lost"
	miscounted finding = "results miscounted"
	mispaired  finding = "rounds paired twice or not at all"
	stuck      finding = "games stuck"
)

var everyFinding = []finding{lost, doubled, disordered, stray, wrongView, lostTurn, miscounted, mispaired, stuck}

type report struct {
	took     time.Duration
	injected map[string]int
	// recoveries are the times from the end of each round until every game had moved on.
	recoveries []time.Duration

	games, tournaments, views int
	warnings                  int64
	// slowest is the longest wait from a move's first sending to its acknowledgement.
	slowest time.Duration
	// repeated counts the acknowledged moves that had to be sent again, and
	// storedBefore those of them that the hall had by then.
	acknowledged, repeated, storedBefore int
	// givenUp counts the moves that got no answer and were not sent again.
	givenUp, givenUpYetStored int
	findings                  map[finding][]string
}

func (r *report) find(what finding, format string, args ...any) {
	r.findings[what] = append(r.findings[what], fmt.Sprintf(format, args...))
}

func (r *report) wantNothingFound(t *testing.T) {
	t.Helper()
	for what, cases := range r.findings {
		t.Errorf("%d %s, such as:\n%s", len(cases), what, strings.Join(cases[:min(5, len(cases))], "\n"))
	}
}

func (r *report) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d games and %d tournaments in %v, %d views checked\n", r.games, r.tournaments, r.took.Round(time.Second), r.views)
	fmt.Fprintf(&text, "%d moves acknowledged; %d had to be repeated, of which %d were stored already\n", r.acknowledged, r.repeated, r.storedBefore)
	fmt.Fprintf(&text, "%d moves given up with no answer, of which %d were stored\n", r.givenUp, r.givenUpYetStored)
	fmt.Fprintf(&text, "the slowest move took %.2f s; players were told %d times that their game waits\n", r.slowest.Seconds(), r.warnings)
	if times := slices.Sorted(slices.Values(r.recoveries)); len(times) > 0 {
		fmt.Fprintf(&text, "all games moved on %.1f s after a fault's end at the median, and %.1f s at worst\n",
			times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
	}
	for _, name := range slices.Sorted(maps.Keys(r.injected)) {
		fmt.Fprintf(&text, "%5d × %s\n", r.injected[name], name)
	}
	for _, what := range everyFinding {
		fmt.Fprintf(&text, "%5d %s\n", len(r.findings[what]), what)
	}
	return text.String()
}
