package turn

import (
	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn/views"
	"github.com/playhall/playhall/protocol"
)

// forViews gives all that the watchers' views are drawn from.
func (r *room) forViews() views.Source {
	source := views.Source{Room: r.describe(), Admits: r.admits}
	if !r.match.Begun() {
		return source
	}
	source.Game = &views.Game{
		State: r.match.State(), History: r.match.History(), Changed: r.changed, Standings: r.outcome.Standings,
		MayMove: func(seat game.Seat) bool {
			return seat != game.Spectator && r.mayAnswer(seat, r.match.DecisionNumber) == nil
		},
		MayUndo: func(seat game.Seat) bool { return r.undoOffer.For(seat) && !r.vote.Paused },
		Plan:    r.plans.Shown,
		Seen:    r.seen,
		Running: r.clocks.Counting(), Clock: r.clocks.Shown, Banks: r.clocks.ShownBanks(len(r.seating.Seats)), Slow: r.settings.Slow,
	}
	if r.playing() {
		source.Game.Decision = wire.Decision(r.match.DecisionNumber, r.match.Decision())
	}
	return source
}

func (r *room) describe() *protocol.Room {
	s := &r.settings
	room := &protocol.Room{
		ID: r.row.ID, Game: r.row.Game, Status: r.status(), Host: r.seating.Host,
		Name: s.Name.Text, Options: s.Options, Listed: s.Listed, Shuffle: s.Shuffle, Scenario: s.Scenario, Slow: s.Slow, Quick: s.Quick,
		Pace: s.ChosenPace(), ReadyCheck: s.ReadyCheck, StandIns: r.hasStandIns(), Locked: s.Locked(), Invite: r.invite(),
		Paused: r.playing() && !r.clocks.Running(), Held: r.vote.Paused,
		Rated: r.rated(), Unrated: r.outcome.Unrated, Closed: r.outcome.Closed, Rematch: r.rematch.Room,
		HouseRules: s.HouseRules,
		Tournament: s.Tournament.ID, Sealed: s.Tournament.Sealed, TimeUp: s.Tournament.TimeUp,
	}
	_, room.Coach = r.coach()
	for _, player := range r.declined {
		if room.Status == protocol.StatusOpen && !r.seating.Has(player.ID) {
			room.Declined = append(room.Declined, player.Name)
		}
	}
	for i, seat := range r.seating.Seats {
		room.Seats = append(room.Seats, protocol.Seat{
			Player: seat.Player, Bot: seat.Bot, Name: seat.Name, Former: seat.Deleted(), Resigned: seat.Resigned,
			Online: seat.IsBot() || r.online.Has(seat) || r.plans.Present(game.Seat(i)), Ready: seat.Ready, StandIn: seat.HasStandIn(),
			Voted: r.vote.Voted(game.Seat(i)), Declined: r.vote.Declined(game.Seat(i)), OutOfTime: seat.OutOfTime,
		})
	}
	return room
}
