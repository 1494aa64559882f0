package turn

import (
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

// Resign takes a player out of a game.
func (r *Rooms) Resign(id, player string) error {
	return r.askAs(protocol.Player{ID: player}, "resign", protocol.InRoom{Room: id})
}

func (r *room) resign(c *call, _ protocol.InRoom) error {
	if r.seating.Seats[c.seat].Resigned {
		return nil
	}
	if err := r.mayPlay(c.seat); err != nil {
		return err
	}
	return r.resignSeat(c.seat)
}

func (r *room) resignSeat(seat game.Seat) error {
	step, err := r.tryResign(seat)
	if err != nil {
		return refuseFault(r.log, err)
	}
	r.unseat(seat)
	return r.enter(resignEntry(seat), step)
}

func (r *room) tryResign(seat game.Seat) (match.Step, error) {
	return r.match.Try(func(state game.State) (game.Outcome, error) { return state.Resign(seat) })
}

func resignEntry(seat game.Seat) store.Entry {
	return store.Entry{Kind: string(game.StepResign), Seat: int(seat)}
}

// unseat has all but the game itself take a seat as resigned.
func (r *room) unseat(seat game.Seat) {
	if s := r.seating.Seats[seat]; r.rated() && (r.inFirstRound() || s.Early && s.Gone) {
		r.outcome.Unrated = protocol.UnratedLeftEarly
	}
	r.seating.Resign(seat, r.match.History().Len())
	r.vote.Withdraw(seat)
	r.clocks.CloseBank(seat)
	r.undoOffer = nil
}

// resignExhausted takes the seats that have used up their share of the log out of the game.
func (r *room) resignExhausted() error {
	for i, s := range r.seating.Seats {
		if seat := game.Seat(i); r.match.Exhausted(seat) && !s.Resigned && !r.ended() {
			if err := r.resignSeat(seat); err != nil && wire.Refusal(err) == nil {
				return err
			}
		}
	}
	return nil
}
