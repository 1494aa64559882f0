package realtime

import (
	"crypto/rand"
	"runtime/debug"
	"time"

	"github.com/playhall/playhall/game"
)

const (
	// maxFailures in a row end a room, since restarting is plainly no cure.
	maxFailures = 5
	// forgetFailuresAfter is how long a room must run for its failures to be forgotten.
	forgetFailuresAfter = 10 * time.Second
)

// supervisor is what a room keeps in order to start again.
type supervisor struct {
	checkpoint, spare []byte
	savedAt           int
	failures          int
	failedAt          int
}

// supervise runs a tick. If the game panics, the next tick starts a new world
// from the checkpoint, for the same clients over the same connections.
func (r *room) supervise() {
	defer func() {
		if fault := recover(); fault != nil {
			r.fail("panic", fault, "stack", string(debug.Stack()))
		}
	}()
	if r.world == nil {
		var seed game.Seed
		_, _ = rand.Read(seed[:]) // never fails
		world, err := r.game.Start(seed, r.checkpoint)
		if err != nil {
			r.fail("error", err)
			return
		}
		r.world = world
	}
	r.step()
}

// save writes to a spare buffer, so a panic halfway leaves the last one whole.
func (r *room) save() {
	r.checkpoint, r.spare = r.world.AppendCheckpoint(r.spare[:0]), r.checkpoint
	r.savedAt = r.ticks
	r.lease.Save(r.checkpoint)
}

func (r *room) fail(cause ...any) {
	if r.since(r.failedAt) > forgetFailuresAfter {
		r.failures = 0
	}
	r.failures, r.failedAt = r.failures+1, r.ticks
	r.world, r.reseat = nil, true
	for _, c := range r.clients {
		r.attendance.leave(c.player.ID, time.Now())
		c.seat, c.synced = game.Spectator, false
	}
	if r.failures > maxFailures/2 {
		r.checkpoint = nil // it may be the cause
	}
	if r.failures < maxFailures {
		r.log.Error("real-time room failed and restarts", cause...)
		return
	}
	r.log.Error("real-time room keeps failing and is closed", cause...)
	r.rooms.locked(func() { r.rooms.remove(r) })
	r.admit()
	for _, c := range r.clients {
		c.end(errRoomFailed)
	}
}
