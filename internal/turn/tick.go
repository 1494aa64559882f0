package turn

import (
	"slices"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/seating"
)

const (
	// goneAfter covers a reload or a change of network, and is no less than clock.Grace.
	goneAfter = 30 * time.Second
	// leftAfter takes its place in a game without stand-ins, which may be over
	// in less. There it costs nothing unless the game ends meanwhile.
	leftAfter = 10 * time.Second
)

// tick does what follows from the time, and from which players are online.
func (r *room) tick(online seating.Online) error {
	r.online = online
	if r.ended() {
		return nil
	}
	r.trackAbandonment()
	// The host of a slow game is not expected to stay.
	r.markChanged(r.seating.TrackHost(online, r.open() && !r.settings.Slow))
	if r.open() && r.settings.Quick {
		r.markChanged(r.seating.TrackQueue(online))
	}
	if r.open() && (r.settings.Quick && r.seating.Matched(online) || r.inTournament()) {
		if err := r.begin(""); err != nil {
			return err
		}
	}
	if err := r.resignExhausted(); err != nil || !r.playing() {
		return err
	}
	defer r.schedulePlans()
	return r.tickGame(r.schedulePlans())
}

func (r *room) tickGame(online seating.Online) error {
	r.markChanged(r.seating.TrackAbsence(online, r.hasStandIns()))
	if r.rated() {
		r.markChanged(r.seating.TrackFirstRound(online, r.inFirstRound()))
	}
	r.standInForAbsentees(false)
	r.countVotes()
	stopped := r.vote.Paused || r.waitsForPeople() && !r.attended()
	r.markChanged(r.clocks.SetRunning(!stopped))
	switch {
	case stopped || r.settings.Slow:
		// All have time to come back after a pause, and in a slow game being away is usual.
		r.seating.StopAbsenceTimers()
	case r.rules.About.NoStandIns:
		r.seating.StartAbsenceTimers(online, false, leftAfter)
	default:
		r.seating.StartAbsenceTimers(online, r.hasStandIns(), goneAfter)
	}
	if r.undoOffer.UntilLapse(&r.clocks) <= 0 {
		r.undoOffer = nil
	}
	if err := r.playPlans(); err != nil || !r.playing() {
		return err
	}
	if r.clocks.UntilTimeout() > 0 && !r.onlyResignedAwaited() {
		return nil
	}
	if r.settings.Slow {
		r.seating.MarkGone(r.overdue(), online)
	}
	r.standInForAbsentees(true)
	return r.runOut()
}

// untilDue is how long it is until tick has something to do.
func (r *room) untilDue() time.Duration {
	if r.ended() {
		return clock.Never
	}
	wait := min(r.seating.UntilDue(), clock.Until(r.vote.Ends), clock.Until(r.abandonedAt()))
	switch {
	case !r.playing():
		return wait
	case r.onlyResignedAwaited():
		return min(wait, retryEvery)
	}
	wait = min(wait, r.clocks.UntilTimeout(), r.clocks.UntilCheckpoint(), r.clocks.UntilCountingChanges())
	return min(wait, r.undoOffer.UntilLapse(&r.clocks), r.plans.UntilDue())
}

// hasStandIns says whether bots play for those who are gone.
func (r *room) hasStandIns() bool { return !r.settings.NoStandIns && !r.rules.About.NoStandIns }

// waitsForPeople says that the game stops while none of them is watching. Once every
// person has resigned, the bots play on, so that there is a result.
func (r *room) waitsForPeople() bool {
	return !r.settings.Slow && r.seating.Any(seating.Seat.Playing) && !r.runsUnwatched()
}

// runsUnwatched says that a game stays in memory and plays on, with nobody there.
func (r *room) runsUnwatched() bool { return r.hasFinisher() || r.inLiveTournament() }

// needsTicks is true of a room that has a clock to run out or a plan to play, even with nobody there.
func (r *room) needsTicks() bool { return r.runsUnwatched() && r.clocks.Ticking() || r.followsPlans() }

// hasFinisher is true of a race that runs on unwatched, or the others could deny its winner the result.
func (r *room) hasFinisher() bool {
	return r.rules.About.NoStandIns && !r.settings.Slow && r.seating.AnyPlayer(func(s seating.Seat) bool { return s.Done })
}

// onlyResignedAwaited catches a game that asks a question of a seat that has left.
func (r *room) onlyResignedAwaited() bool {
	return !r.vote.Paused && !r.awaits(func(s seating.Seat) bool { return !s.Resigned })
}

// awaits says whether some seat of the open decision fits.
func (r *room) awaits(fits func(seating.Seat) bool) bool {
	return slices.ContainsFunc(r.match.Decision().Seats, func(seat game.Seat) bool { return fits(r.seating.Seats[seat]) })
}

// playsByItself says that the next step needs nobody to be watching.
func (r *room) playsByItself() bool {
	return r.playing() && !r.vote.Paused && !r.waitsForPeople() &&
		(r.runsUnwatched() || r.onlyResignedAwaited() || r.awaits(seating.Seat.IsBot) || r.followsPlans())
}
