package turn

import (
	"context"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/internal/turn/match"
	"github.com/playhall/playhall/protocol"
)

func (r *rules) openScenario(text []byte) (game.State, game.Setup, error) {
	scenarios, ok := r.Game.(game.Scenarios)
	if !ok {
		return nil, game.Setup{}, protocol.CodeNoScenarios.Refuse()
	}
	return scenarios.OpenScenario(text, match.NewSeed())
}

// scenarioOf writes a game, up to a step of its replay, as a scenario file. That shows
// every secret, so the game must be over. An error that is no refusal is the store's.
func (r *Rooms) scenarioOf(ctx context.Context, room Roster, last int) (text []byte, err error) {
	if room.Status != protocol.StatusFinished {
		return nil, protocol.CodeNotFinished.Refuse()
	}
	rules, err := r.catalog.find(room.Game)
	if err != nil {
		return nil, err
	}
	scenarios, ok := rules.Game.(game.Scenarios)
	if !ok {
		return nil, protocol.CodeNoScenarios.Refuse()
	}
	played, err := gamelog.ReadPlayed(ctx, r.Store, room.ID)
	if err != nil {
		return nil, err
	}
	played = played[:min(last, len(played)-1)+1]
	if writer, ok := scenarios.(game.ScenarioWriter); ok {
		return r.writeScenario(ctx, writer, room.ID, played)
	}
	start, steps, err := gamelog.ReadGame(ctx, r.Store, room.ID, played)
	if err != nil {
		return nil, err
	}
	text, err = guard.Get(func() ([]byte, error) { return scenarios.SaveScenario(start, steps) })
	return text, refuseFault(r.Log.With("room", room.ID), err)
}

// writeScenario hands a game its steps as they are read.
func (r *Rooms) writeScenario(ctx context.Context, writer game.ScenarioWriter, id string, played []store.Entry) (text []byte, _ error) {
	start, _, unread := gamelog.ReadGame(ctx, r.Store, id, played[:1])
	if unread != nil {
		return nil, unread
	}
	steps := func(yield func(game.Step) bool) {
		for step, err := range gamelog.ReadSteps(ctx, r.Store, id, played[1:]) {
			if unread = err; err != nil || !yield(step) {
				return
			}
		}
	}
	text, err := guard.Get(func() ([]byte, error) { return writer.WriteScenario(start, steps) })
	if unread != nil {
		return nil, unread
	}
	return text, refuseFault(r.Log.With("room", id), err)
}
