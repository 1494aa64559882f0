package turn

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/bots"
	"github.com/playhall/playhall/internal/turn/views"
	"github.com/playhall/playhall/protocol"
)

const (
	// mailboxSize also bounds the jobs that share a commit. When it is full, senders wait.
	mailboxSize = 64
	// idleFor is how long a room that nobody watches stays in memory, and in the lobby.
	idleFor = 2 * time.Minute
)

// job is one thing for a room to do.
type job struct {
	// do changes the room. It returns a refusal, having changed nothing, or a
	// fault, after which the room is loaded afresh.
	do func(*actor) error
	// gone, in place of do, is a peer that stops watching.
	gone wire.Peer
	// answer, if set, is called once, after the change is stored and shown.
	answer func(protocol.Reply)
	// waking marks the hall's own look at a room that is due.
	waking bool

	refusal *protocol.Refusal
}

// finish answers the job, with a refusal or with nil.
func (j job) finish(refusal *protocol.Refusal) {
	if j.answer != nil {
		j.answer(protocol.Reply{Refusal: refusal})
	}
}

// actor is a room in use. Only its own goroutine touches what is below restart.
type actor struct {
	actors  *Actors
	id      string
	log     *slog.Logger
	mailbox chan *job
	// expected counts the jobs that are in the mailbox or on their way to it.
	expected atomic.Int64
	restart  atomic.Bool

	// room is nil until it is loaded, and again after any failure.
	room *room
	// lease is the one that the room was loaded under.
	lease    Lease
	audience views.Audience
	listing  lobbyEntry
	bots     *bots.Runner
	failures failures
	lastBusy time.Time
	// expectedAt is when the room should next read its clocks, unless something holds it up.
	expectedAt time.Time
}

func newActor(actors *Actors, id string) *actor {
	a := &actor{
		actors:  actors,
		id:      id,
		log:     actors.Log.With("room", id),
		mailbox: make(chan *job, mailboxSize),
		listing: lobbyEntry{lobby: actors.Lobby, bus: actors.Bus},
	}
	a.bots = bots.NewRunner(actors.botPool, a.log, a.postBotAnswer)
	return a
}

func (a *actor) run() {
	defer a.bots.Wait()
	alarm := time.NewTimer(idleFor)
	defer alarm.Stop()
	for {
		select {
		case first := <-a.mailbox:
			jobs := a.gather(first)
			a.process(jobs)
			if !a.onlyWoken(jobs) {
				a.lastBusy = time.Now()
			}
		case <-alarm.C:
			a.process(nil)
		case <-a.actors.ctx.Done():
			a.shutDown()
			return
		}
		if a.idle() {
			a.listing.remove()
			if a.actors.release(a) {
				return
			}
		}
		alarm.Reset(a.sleep())
	}
}

// onlyWoken is true of jobs that are no reason to keep the room in memory.
// After a long downtime every unfinished room is due, and they would not all fit.
func (a *actor) onlyWoken(jobs []job) bool {
	return len(jobs) == 1 && jobs[0].waking && a.room != nil && !a.room.playsByItself()
}

// gather takes the jobs that are already waiting, so that they share a commit.
func (a *actor) gather(first *job) []job {
	jobs := []job{*first}
	for len(jobs) < mailboxSize && len(a.mailbox) > 0 {
		jobs = append(jobs, *<-a.mailbox)
	}
	a.expected.Add(-int64(len(jobs)))
	return jobs
}

// process does some jobs and whatever is due, and answers the jobs. If that
// cannot be stored, the room forgets it and refuses them all.
func (a *actor) process(jobs []job) {
	refusal := a.failures.refusal()
	if refusal == nil {
		if err := guard.Run(func() error { return a.applyAndCommit(jobs) }); err != nil {
			refusal = a.fail(err)
		}
	}
	for _, j := range jobs {
		switch {
		case refusal == nil:
			j.finish(j.refusal)
		case j.gone != nil:
			a.audience.Remove(j.gone)
			j.finish(nil)
		default:
			j.finish(refusal)
		}
	}
}

// applyAndCommit is the core of a room: apply, draw, commit, send. Nothing leaves the room until it is on disk.
func (a *actor) applyAndCommit(jobs []job) error {
	if err := a.ensureLoaded(); err != nil {
		return err
	}
	a.skipStall()
	if err := a.apply(jobs); err != nil {
		return err
	}
	a.skipStall() // again, as a handler may have waited for the store
	if err := a.room.tick(a.room.seating.Online(a.audience.Has)); err != nil {
		return err
	}
	// Drawn before the commit, so that a position that cannot be shown is never stored.
	outbox, err := a.audience.Draw(a.room.forViews())
	if err != nil {
		return err
	}
	entries, _ := a.room.match.Unsaved()
	// A commit is seen through even when the hall is stopping.
	if err := a.room.save(context.Background()); err != nil {
		return err
	}
	a.failures.recovered(len(entries) > 0)
	a.audience.Send(outbox)
	a.listing.update(a.room, outbox.RoomChanged)
	a.askBots()
	return nil
}

// apply runs jobs and notes their refusals. It stops at a fault.
func (a *actor) apply(jobs []job) error {
	for i, j := range jobs {
		if j.gone != nil {
			a.audience.Remove(j.gone)
			continue
		}
		err := j.do(a)
		if jobs[i].refusal = wire.Refusal(err); err != nil && jobs[i].refusal == nil {
			return err
		}
	}
	return nil
}

// askBots has exactly the awaited bots thinking.
func (a *actor) askBots() {
	var questions []bots.Question
	if a.room != nil && a.actors.ctx.Err() == nil {
		questions = a.room.botQuestions(a.actors.BotDelay)
	}
	a.bots.Ask(a.actors.ctx, questions)
}

// postBotAnswer runs on a bot's goroutine.
func (a *actor) postBotAnswer(answer bots.Answer) {
	a.actors.post(a.id, job{do: func(a *actor) error {
		if !a.bots.Accept(answer) {
			return nil
		}
		return a.room.playBot(answer)
	}})
}

// idle says that the room can leave memory.
func (a *actor) idle() bool {
	if a.audience.Len() > 0 || a.bots.Busy() || a.room != nil && a.room.needsTicks() {
		return false
	}
	return a.failures.missing || time.Since(a.lastBusy) >= idleFor
}

// untilDue is how long the room can sleep if no job comes.
func (a *actor) untilDue() time.Duration {
	sleep := idleFor
	if left := time.Until(a.lastBusy.Add(idleFor)); left > 0 {
		sleep = left
	}
	if a.room != nil {
		return min(sleep, a.room.untilDue(), a.audience.UntilDue())
	}
	if a.failures.retries() {
		return min(sleep, time.Until(a.failures.retryAt))
	}
	return sleep
}

func (a *actor) shutDown() {
	for a.expected.Load() > 0 {
		for _, j := range a.gather(<-a.mailbox) {
			j.finish(protocol.CodeShuttingDown.Refuse())
		}
	}
	a.audience.RemoveAll()
	if a.room != nil {
		// With nobody watching, the game pauses, and that saves its clock.
		a.process(nil)
	}
}
