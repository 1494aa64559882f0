package tournament

import (
	"cmp"
	"time"

	"github.com/playhall/playhall/internal/feature/tournament/pairing"
	"github.com/playhall/playhall/protocol"
)

const (
	// finishWithin is how long bots have to finish a round's games. A game that is still running then is void.
	finishWithin = 10 * time.Minute
	// expireAfter is how long a tournament waits for its organiser to start or resume it, and is kept once cancelled.
	expireAfter = 30 * 24 * time.Hour
	// wakeEvery is how soon a live table that nobody is watching goes on after its node has died.
	wakeEvery     = 15 * time.Second
	wakeSlowEvery = 30 * time.Minute
	// retryAfter is the wait after a step has failed.
	retryAfter = 5 * time.Second
)

func after(at int64, wait time.Duration) int64 { return at + wait.Milliseconds() }

// overtime is how long ago the round's time was up. It is negative before that, and stands still in a pause.
func (t *tournament) overtime(now int64) time.Duration {
	return time.Duration(cmp.Or(t.PausedAt, now)-t.RoundEnds) * time.Millisecond
}

// due is when the tournament next has something to do, or 0.
func (t *tournament) due(now int64) int64 {
	switch {
	case t.hasAllResults():
		return after(now, retryAfter)
	case t.RoundEnds != 0:
		wait, overtime := wakeEvery, t.overtime(now)
		if overtime < 0 && t.Slow {
			wait = wakeSlowEvery
		}
		if overtime < 0 && !t.paused() {
			wait = min(wait, -overtime)
		}
		return after(now, wait)
	case t.paused():
		return t.Expires
	}
	return cmp.Or(t.NextRound, t.Expires)
}

// advance does what follows from the time. Only endRound is left to the director, who must first finish with the rooms.
func (c *change) advance() error {
	waitsForOrganiser := c.paused() || c.NextRound == 0
	switch {
	case c.RoundEnds != 0:
		return c.voidLostTables()
	case c.over():
		return nil
	case waitsForOrganiser && c.now >= c.Expires:
		c.cancel()
		return nil
	case waitsForOrganiser || c.now < c.NextRound:
		return nil
	case c.status == protocol.TournamentOpen:
		c.start()
	}
	if c.over() {
		return nil
	}
	return c.beginRound()
}

// voidLostTables stops waiting for the games that can have no result.
func (c *change) voidLostTables() error {
	allLost := c.status == protocol.TournamentCancelled || c.overtime(c.now) >= finishWithin
	for number, table := range c.current() {
		if table.awaited() && (allLost || !table.roomRuns()) {
			if err := c.setResult(c.Round, number, result{}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *change) start() {
	field := c.field()
	if len(field) < c.Sizes.Least {
		c.cancel()
		return
	}
	c.status = protocol.TournamentRunning
	if c.Setup.Format != protocol.FormatLeague {
		return
	}
	shuffle(field)
	c.Schedule = pairing.League(len(field), c.Sizes)
	c.Setup.Rounds = len(c.Schedule)
	for _, round := range c.Schedule {
		for _, players := range append(round.Tables, round.Byes) {
			for i, player := range players {
				players[i] = field[player]
			}
		}
	}
}

// endRound ends a round whose results are all in, unless another node has.
func (c *change) endRound(round int) {
	if c.Round != round || !c.hasAllResults() {
		return
	}
	c.RoundEnds = 0
	switch {
	case c.over():
	case c.isFinal(c.Round) || c.Round == c.Setup.Rounds && !c.Setup.Final:
		c.finish()
	default:
		c.NextRound = after(c.now, time.Duration(c.Setup.BreakSeconds)*time.Second)
	}
}

func (c *change) finish() {
	c.end(protocol.TournamentFinished)
	c.Expires = 0
	c.nameWinners()
}

func (c *change) cancel() {
	c.end(protocol.TournamentCancelled)
	c.Expires = after(c.now, expireAfter)
}

func (c *change) end(status protocol.TournamentStatus) {
	c.status, c.ended, c.NextRound, c.PausedAt = status, c.now, 0, 0
}

// nameWinners follows the end, and any correction after it. Nobody wins without a point.
func (c *change) nameWinners() {
	for _, s := range c.standings() {
		c.entries[s.Player].won = s.Place == 1 && (s.Points > 0 || s.Final == 1)
	}
}
