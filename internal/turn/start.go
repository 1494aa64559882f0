package turn

import (
	"context"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/internal/turn/seating"
	"github.com/playhall/playhall/protocol"
)

func (r *room) start(c *call, body protocol.Start) error {
	if r.settings.ReadyCheck && r.seating.AnyPlayer(func(s seating.Seat) bool { return s.Player != c.Player.ID && !s.Ready }) {
		return protocol.CodeNotReady.Refuse()
	}
	return r.begin(body.Bot)
}

// begin starts the game, with the bot in every empty seat.
func (r *room) begin(bot string) (err error) {
	if r.seating.Any(seating.Seat.Empty) {
		if bot, err = r.rules.ChooseBot(bot); err != nil {
			return err
		}
	}
	first, err := r.firstStep()
	if err != nil {
		return err
	}
	r.seating.Start(bot, r.settings.Shuffle)
	r.settings.Rated = r.settings.Rated && !r.seating.Any(seating.Seat.IsBot)
	r.dates.Started = time.Now().UnixMilli()
	r.setStatus(protocol.StatusPlaying)
	r.startClocks()
	r.match.Begin(len(r.seating.Seats))
	return r.enter(store.Entry{Kind: gamelog.KindStart, Seat: int(game.Spectator)}, first)
}

// firstStep works out the game's first position.
func (r *room) firstStep() (first match.Step, err error) {
	scenario, err := r.scenario()
	if err != nil {
		return first, storeError(err)
	}
	err = runGame(r.log, func() (err error) {
		var state game.State
		var outcome game.Outcome
		switch {
		case r.settings.Position:
			state, err = r.rules.Decode(scenario)
		case r.settings.Scenario:
			state, _, err = r.rules.OpenScenario(scenario)
		default:
			state, outcome, err = r.rules.Start(r.setup())
		}
		if err == nil {
			first, err = match.NewStep(state, outcome)
		}
		return err
	})
	return first, err
}

func (r *room) setup() game.Setup {
	setup := game.Setup{Seats: len(r.seating.Seats), Options: r.settings.Options, Seed: match.NewSeed()}
	if deal := r.settings.Tournament.Deal; deal != nil {
		setup.Seed, setup.Duplicate = game.Seed(deal), true
	}
	return setup
}

// scenario reads the text that the room was made from, if any.
func (r *room) scenario() ([]byte, error) {
	if !r.settings.Scenario {
		return nil, nil
	}
	return r.hall.Store.Scenario(context.Background(), r.row.ID)
}
