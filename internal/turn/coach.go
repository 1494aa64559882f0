package turn

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

// coach gives the game's coach, where its help is unfair to nobody: to one person among bots, with nothing at stake.
func (r *room) coach() (game.Coach, bool) {
	coach, has := r.rules.Game.(game.Coach)
	people := 0
	for _, seat := range r.seating.Seats {
		if !seat.IsBot() {
			people++
		}
	}
	return coach, has && people == 1 && r.playing() && !r.settings.Rated && !r.inTournament()
}

func (r *room) coachFor(seat game.Seat) (game.Coach, error) {
	coach, allowed := r.coach()
	if err := r.mayPlay(seat); err != nil || !allowed {
		return nil, cmp.Or[error](err, protocol.CodeNoCoach.Refuse())
	}
	return coach, nil
}

// advise only copies the position. The thinking is done on the bots' pool, while the room goes on.
func (a *actor) advise(c *call, body protocol.Advise) error {
	r := a.room
	coach, err := r.coachFor(c.seat)
	if err = cmp.Or(err, r.mayAnswer(c.seat, body.Decision)); err != nil {
		return err
	}
	if !slices.Contains(r.match.Decision().Seats, c.seat) {
		return game.Refuse("not-your-turn")
	}
	state := r.match.State().Clone()
	c.afterCommit = func(answer func(protocol.Reply)) {
		a.bots.Advise(a.actors.ctx, coach, state, c.seat, func(advice []protocol.Suggestion, err error) {
			answer(protocol.Reply{Advice: advice, Refusal: wire.Refusal(refuseFault(a.log, err))})
		})
	}
	return nil
}

// forecast involves no search, so the room works it out itself.
func (r *room) forecast(c *call, _ protocol.InRoom) error {
	coach, err := r.coachFor(c.seat)
	if err != nil {
		return err
	}
	return runGame(r.log, func() (err error) {
		c.reply.Forecast, err = json.Marshal(coach.Forecast(r.match.State().Sample(c.seat, match.NewSeed()), c.seat))
		return err
	})
}
