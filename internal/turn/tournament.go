package turn

import (
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/protocol"
)

// idleAfter is how many clocks running a person lets run out before a stand-in plays, though their page is open.
const idleAfter = 2

// TimeUp has bots finish a tournament's game.
func (r *Rooms) TimeUp(id string) error { return r.askAsHall("timeUp", id) }

func (r *room) timeUp(*call, protocol.InRoom) error {
	if r.inTournament() && !r.ended() && !r.settings.Tournament.TimeUp {
		r.settings.Tournament.TimeUp, r.undoOffer, r.changed = true, nil, true
		r.vote.Set(false)
		if r.playing() && 2*r.settings.Tournament.AskedAt <= r.clocks.Elapsed() {
			r.settings.Tournament.HeldUpBy = slices.Clone(r.match.Decision().Seats)
		}
		// Nobody may lose by the time that the bots take.
		for _, seat := range r.seating.Playing() {
			r.clocks.CloseBank(seat)
		}
	}
	return nil
}

// noteAsked follows the opening of a decision.
func (r *room) noteAsked() {
	if r.inTournament() {
		r.settings.Tournament.AskedAt = r.clocks.Elapsed()
	}
}

// CallOff closes a tournament's table, unless it has ended.
func (r *Rooms) CallOff(id string) error { return r.askAsHall("callOff", id) }

func (r *room) callOff(*call, protocol.InRoom) error {
	if !r.ended() {
		r.close(protocol.ClosedByTournament)
	}
	return nil
}

// Unseal opens a table to everyone, and hands over its result.
func (r *Rooms) Unseal(id string) error { return r.askAsHall("unseal", id) }

func (r *room) unseal(*call, protocol.InRoom) error {
	if r.settings.Tournament.Sealed {
		r.settings.Tournament.Sealed, r.changed = false, true
	}
	return nil
}

func (r *storedRoom) inTournament() bool { return r.settings.Tournament.ID != "" }

// refuseIfSealed keeps out moderators too, who may be playing the same deal.
func (r *storedRoom) refuseIfSealed(player string) error {
	if r.settings.Tournament.Sealed && !r.seating.Has(player) {
		return protocol.CodeRoomSealed.Refuse()
	}
	return nil
}

// refuseIfTimeUp is for what a person asks.
func (r *room) refuseIfTimeUp() error {
	if r.settings.Tournament.TimeUp && r.playing() {
		return protocol.CodeRoundOver.Refuse()
	}
	return nil
}

// inLiveTournament is true of a tournament's table that is not slow, or is out of time.
func (r *room) inLiveTournament() bool {
	return r.inTournament() && (!r.settings.Slow || r.settings.Tournament.TimeUp)
}

// standInForAbsentees gives stand-ins to those who would otherwise hold a tournament up, one clock after another.
func (r *room) standInForAbsentees(timedOut bool) {
	if !r.inTournament() || !r.hasStandIns() {
		return
	}
	if awaited := r.match.Decision().Seats; timedOut && len(awaited) == 1 {
		r.seating.Seats[awaited[0]].CountMiss(idleAfter)
	}
	if r.settings.Slow {
		r.seating.StandInForGone()
	}
}

// absent says, of a finished game, that a person made no move of their own, though the game wanted one.
func (r *room) absent(i int) bool {
	s := r.seating.Seats[i]
	wanted := s.StandInMoves > 0 || r.outcome.Standings[i].Absence == protocol.AbsenceLeft ||
		slices.Contains(r.settings.Tournament.HeldUpBy, game.Seat(i))
	return (s.OutOfTime || s.Playing() && wanted) && s.Moves == s.StandInMoves
}
