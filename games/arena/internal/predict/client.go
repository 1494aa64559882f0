// Package predict turns Arena's frames and a player's keys into what to draw.
// It has no clock or socket of its own: the caller says what time it is.
//
// It keeps two times, both in steps. The player's own fighter runs ahead of the
// server, just far enough that an input arrives before the step it names.
// Everyone else is played back just far enough behind that frames come in time.
//
// web/src/games/arena/net is the same in TypeScript; both must agree on the session in
// testdata. After changing them, record it again with "go test -update".
package predict

import (
	"math"
	"slices"
	"time"

	"github.com/playhall/playhall/games/arena/internal/sim"
	"github.com/playhall/playhall/games/arena/internal/wire"
)

const (
	arrivalSamples = 40
	leadSamples    = 24
	// settledSamples is how many acknowledgements give a lead to rely on. Until
	// then pings are frequent and the lead errs on the long side.
	settledSamples = 8
	// leadMargin covers a link a little worse than any sample showed.
	leadMargin = 1.5

	quickPingSteps = 6
	pingSteps      = 30
	// maxBacklog is how far the playback may trail while nothing is drawn.
	maxBacklog = sim.StepsPerSecond
	// maxGuess is how far past the last frame the player's fighter is predicted.
	maxGuess = 90
	// maxPending bounds the inputs that wait for an acknowledgement.
	maxPending = 64
)

// Client follows one connection to a room.
type Client struct {
	seat int
	// latest has every frame applied; shown trails it.
	latest, shown playback
	news          []News

	pending    []sentInput
	number     uint16
	lastSentAt float64
	lastAction int

	// arrivals holds each frame's step less the time it came. leads holds, for
	// each input, the step that would just have been in time less when it left.
	arrivals, leads window

	now, shownTime, ownTime float64
	// drift is what is left to smooth away of a wrong prediction.
	drift Point
	// bulletTimes is each bullet's own time in the view made at drawnAt.
	drawnAt     float64
	bulletTimes map[int]float64
}

type sentInput struct {
	wire.Input
	at float64
}

// New makes a client that waits for its first frame.
func New() *Client {
	return &Client{
		seat:       wire.Watching,
		lastSentAt: math.Inf(-1),
		arrivals:   window{size: arrivalSamples},
		leads:      window{size: leadSamples},
	}
}

// Receive takes a frame. After an error the connection is of no more use.
func (c *Client) Receive(data []byte, now time.Duration) error {
	after := -1
	if c.latest.World != nil {
		after = c.latest.Step
	}
	frame, err := wire.DecodeFrame(data, after)
	if err != nil {
		return err
	}
	c.advance(now)
	before := c.forecast()

	if frame.Snapshot != nil {
		c.restart(frame)
	} else {
		c.latest.queue = frame.Events
		c.latest.runTo(frame.Step, func(sim.Event) {})
		c.shown.queue = append(c.shown.queue, frame.Events...)
	}
	c.seat = frame.Seat
	c.arrivals.add(float64(frame.Step) - c.now)
	c.acknowledge(frame.Ack)
	c.shownTime = max(c.shownTime, float64(frame.Step-maxBacklog))
	c.shown.runTo(int(c.shownTime), c.report)
	c.ownTime = max(c.ownTime, float64(frame.Step))
	c.reconcile(before)
	return nil
}

// restart begins afresh from a snapshot, whose steps may be a new world's.
func (c *Client) restart(frame wire.Frame) {
	c.latest, c.shown = playback{World: frame.Snapshot}, playback{World: frame.Snapshot.Clone()}
	c.shownTime, c.ownTime = float64(frame.Step), float64(frame.Step)
	c.pending, c.arrivals.samples, c.leads.samples, c.lastAction = nil, nil, nil, 0
}

func (c *Client) acknowledge(ack wire.Ack) {
	i := slices.IndexFunc(c.pending, func(input sentInput) bool { return input.Number == ack.Number })
	if i < 0 {
		return
	}
	input := c.pending[i]
	c.pending = c.pending[i+1:]
	c.leads.add(float64(input.Step-int(ack.Slack)-1) - input.at)
	if len(c.leads.samples) == 1 {
		c.ownTime = c.ownTarget()
	}
}

func (c *Client) ownTarget() float64 {
	if len(c.leads.samples) == 0 {
		return c.now + slices.Max(c.arrivals.samples)
	}
	extraMargin := float64(max(settledSamples-len(c.leads.samples), 0)) / 2
	return c.now + slices.Max(c.leads.samples) + leadMargin + extraMargin
}

// advance runs both clocks up to now.
func (c *Client) advance(now time.Duration) {
	steps := float64(now) / float64(time.Millisecond) * sim.StepsPerSecond / 1000
	elapsed := max(steps-c.now, 0)
	c.now += elapsed
	if c.latest.World == nil {
		return
	}
	known := float64(c.latest.Step)
	shownTarget := c.now + slices.Min(c.arrivals.samples) - sim.StepsPerTick
	c.shownTime = min(max(follow(c.shownTime, elapsed, shownTarget), c.shownTime), known+1)
	c.shown.runTo(min(int(c.shownTime), c.latest.Step), c.report)
	c.ownTime = min(max(follow(c.ownTime, elapsed, c.ownTarget()), known), known+maxGuess)
	c.fade(elapsed)
}

// Press takes a key and returns the message to send, or nil if it would change
// nothing, as when a held key repeats.
func (c *Client) Press(action sim.Action, now time.Duration) []byte {
	c.advance(now)
	own := c.forecast()
	if own == nil || len(c.pending) >= maxPending {
		return nil
	}
	if d, turn := action.Dir(); turn && d == own.facing || action == sim.Fire && own.triggered {
		return nil
	}
	// The server takes one action a step, so each gets a step of its own.
	c.lastAction = max(int(c.ownTime), c.lastAction) + 1
	return c.send(action, c.lastAction)
}

// Ping returns a message to send if the client has been quiet, and else nil.
// Call it after each frame: it times the link, and the server drops the silent.
func (c *Client) Ping(now time.Duration) []byte {
	c.advance(now)
	interval := float64(pingSteps)
	if c.seat != wire.Watching && len(c.leads.samples) < settledSamples {
		interval = quickPingSteps
	}
	if c.latest.World == nil || c.now-c.lastSentAt < interval {
		return nil
	}
	return c.send(sim.Idle, int(c.ownTime)+1)
}

func (c *Client) send(action sim.Action, step int) []byte {
	// 0 is what a frame says before any input, so no input may have it.
	c.number = c.number%math.MaxUint16 + 1
	input := wire.Input{Action: action, Number: c.number, Step: step}
	c.pending = append(c.pending[max(len(c.pending)-maxPending, 0):], sentInput{Input: input, at: c.now})
	c.lastSentAt = c.now
	return wire.AppendInput(nil, input)
}
