package turn

import (
	"errors"
	"fmt"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/clock"
	"github.com/playhall/playhall/internal/turn/seating"
)

// setPace hands the pace to the clocks. It was checked when it was chosen,
// so only its time zone can have gone since, and the game then has no nights.
func (r *storedRoom) setPace() { r.clocks.Pace, _ = clock.NewPace(r.settings.ChosenPace()) }

// startClocks comes once the seats have been dealt.
func (r *room) startClocks() {
	r.setPace()
	for _, seat := range r.seating.Playing() {
		r.clocks.GiveBank(seat)
	}
}

// question is the open decision, as the clocks need it.
func (r *room) question() clock.Question {
	public := r.settings.Listed || r.settings.Locked() || r.inTournament()
	return clock.Question{
		Decision:       r.match.Decision(),
		KeepsStrangers: r.settings.Pace.NoClock && public && len(r.seating.Playing()) > 1 && r.awaits(seating.Seat.Playing),
	}
}

// overdue gives the seats whose clock has run out. An empty bank says nothing of the others who are awaited.
func (r *room) overdue() []game.Seat {
	if r.clocks.Pace.HasBanks() {
		return r.clocks.OutOfTime()
	}
	return r.match.Decision().Seats
}

// outOfTime gives the people who must leave the game, now that the clock has run out.
func (r *room) outOfTime() []game.Seat {
	if !r.settings.Pace.NoClock {
		return r.clocks.OutOfTime()
	}
	return slices.DeleteFunc(r.seating.Playing(), func(seat game.Seat) bool { return !slices.Contains(r.match.Decision().Seats, seat) })
}

// runOut does what follows when the open clock has run out, or awaits nobody who could answer.
func (r *room) runOut() error {
	late := slices.DeleteFunc(r.outOfTime(), r.match.IsDone)
	if len(late) == 0 {
		return r.timeout()
	}
	// All leave at once, or the last of them would win when the game ends with the first.
	for _, seat := range late {
		r.seating.Seats[seat].OutOfTime = true
		r.unseat(seat)
	}
	for _, seat := range late {
		step, err := r.tryResign(seat)
		if err == nil {
			err = r.enter(resignEntry(seat), step)
		}
		if wire.Refusal(err) == nil && (err != nil || !r.playing()) {
			return err
		}
	}
	return nil
}

// timeout has the game play its default for the open decision.
func (r *room) timeout() error {
	step, err := r.match.Try(game.State.Timeout)
	if err != nil {
		return fmt.Errorf("playing the default: %w", err)
	}
	if open, next := r.match.Decision(), step.State.Decision(); next.ID == open.ID && next.Clock == open.Clock && len(next.Seats) > 0 {
		return errors.New("playing the default left the same decision open")
	}
	r.undoOffer = nil
	if r.settings.Slow {
		// The game may go on to another clock under the same decision.
		r.clocks.Refill()
	}
	return r.enter(store.Entry{Kind: string(game.StepTimeout), Seat: int(game.Spectator)}, step)
}
