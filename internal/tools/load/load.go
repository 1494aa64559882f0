// Package load fills a hall with simulated players over real sockets, and
// measures what they receive and how long they wait.
package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/concurrency/wait"
)

const progressEvery = time.Second

// Plan says how much to ask of which hall.
type Plan struct {
	Server string
	Rooms  int
	// Players is a room's.
	Players int
	// JoinWithin, unless it is 0, limits the joining. The run goes on with those who have joined by then.
	JoinWithin time.Duration
	// Length is the time that is measured, from the end of the joining.
	Length time.Duration
	// Watchers is how many more players stay in the lobby.
	Watchers int
	// Churn is how many visitors come in a minute. Each makes one of Visits, in turn.
	Churn  float64
	Visits []Visit
	// Reconnect has a player who loses the link come back as a page does. Otherwise that is an error.
	Reconnect bool
	// Metrics is the URL of the hall's private address, if its cost is to be read.
	Metrics string
	// Settle is how long the hall is left alone before its last reading.
	Settle time.Duration
	// Dial, if set, takes the place of the network.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	// Progress may be nil.
	Progress io.Writer

	// until, if set, takes the place of Length: the run lasts until it returns.
	until func(context.Context, *Run, *cli.Progress) error
}

func (p Plan) players() int { return p.Rooms*p.Players + p.Watchers }

// Game connects one room's players and starts them with Run.Go. The room's name
// is new to the hall. When the context ends, the players leave.
type Game func(ctx context.Context, run *Run, room string) error

// Run is a load in progress. Its methods may be called from many goroutines.
type Run struct {
	Plan
	// HTTP counts the bytes that it receives. Players must connect through it.
	HTTP *http.Client

	// lobby is HTTP for the watchers, whose bytes are counted apart.
	lobby             *http.Client
	playing           context.Context
	running           sync.WaitGroup
	messages          atomic.Int64
	bytes, lobbyBytes atomic.Int64
	joined, visitors  atomic.Int64

	mu        sync.Mutex
	latencies latencies
	errors    int
	first     error
	outage    outage
}

// Go starts a player. An error before the end of the run is counted.
func (r *Run) Go(play func() error) { r.running.Go(func() { r.Failed(play()) }) }

// Received counts a message.
func (r *Run) Received() { r.messages.Add(1) }

// Acknowledged counts an action that was sent at a time and is now confirmed.
func (r *Run) Acknowledged(sent time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latencies.add(time.Since(sent))
}

// Failed counts an error, unless it is nil or is caused by the run's own end.
func (r *Run) Failed(err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil || errors.Is(err, context.Canceled) || r.playing.Err() != nil {
		return
	}
	if r.errors++; r.first == nil {
		r.first = err
	}
}

// Measure runs a plan to its end, or reports on the part before the context's.
func Measure(ctx context.Context, plan Plan, game Game) (Report, error) {
	if plan.Progress == nil {
		plan.Progress = io.Discard
	}
	progress := cli.StartProgress(plan.Progress, "")
	defer progress.Stop()
	plan.Progress = progress.Above(plan.Progress)
	scraper, err := newScraper(ctx, plan.Metrics)
	if err != nil {
		return Report{}, err
	}
	report, err := play(ctx, plan, game, scraper, progress)
	if err != nil || plan.Metrics == "" {
		return report, err
	}
	if plan.Settle > 0 {
		progress.Begin("Leaving the hall alone")
		waitWithProgress(ctx, plan.Settle, progress)
		scraper.After = scraper.readIdle(ctx)
	}
	report.Hall = &scraper.Cost
	return report, nil
}

func play(ctx context.Context, plan Plan, game Game, scraper *scraper, progress *cli.Progress) (Report, error) {
	playing, stop := context.WithCancel(ctx)
	run := &Run{Plan: plan, playing: playing}
	run.HTTP, run.lobby = plan.countingClient(&run.bytes), plan.countingClient(&run.lobbyBytes)
	defer run.closeIdle()
	defer run.running.Wait()
	defer stop()

	progress.Begin(fmt.Sprintf("Joining %d players", plan.players()))
	if err := run.join(game, progress); err != nil {
		return Report{}, fmt.Errorf("joining %s: %w", plan.Server, err)
	}
	run.closeIdle()
	scraper.Joined = scraper.read(ctx)
	if joined := int(run.joined.Load()); joined < plan.players() {
		fmt.Fprintf(plan.Progress, "Only %d of %d have joined. Measuring those.\n", joined, plan.players())
	} else {
		fmt.Fprintf(plan.Progress, "All %d have joined.\n", joined)
	}
	began := run.reset()
	run.running.Go(run.churn)
	progress.Begin("Playing")
	if plan.until == nil {
		waitWithProgress(ctx, plan.Length, progress)
	} else {
		run.Failed(plan.until(ctx, run, progress))
	}
	report := run.report(time.Since(began))
	scraper.End = scraper.read(context.WithoutCancel(ctx))
	return report, nil
}

// waitWithProgress shows how a wait is going. An interrupt cuts it short.
func waitWithProgress(ctx context.Context, length time.Duration, progress *cli.Progress) {
	for began := time.Now(); time.Since(began) < length && wait.For(ctx, min(progressEvery, length-time.Since(began))); {
		progress.Set(int(time.Since(began).Milliseconds()), int(length.Milliseconds()))
	}
}

func (r *Run) closeIdle() {
	r.HTTP.CloseIdleConnections()
	r.lobby.CloseIdleConnections()
}

// reset leaves the joining out of the figures, but for its errors.
func (r *Run) reset() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latencies = latencies{}
	r.messages.Store(0)
	r.bytes.Store(0)
	r.lobbyBytes.Store(0)
	return time.Now()
}
