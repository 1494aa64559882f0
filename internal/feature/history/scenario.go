package history

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/concurrency/guard"
	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/internal/transport/router"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/internal/turn"
	"github.com/playhall/playhall/internal/turn/gamelog"
	"github.com/playhall/playhall/protocol"
)

// getScenario gives a game, up to a step of its replay, as a scenario file. That shows every secret, so the game must be over.
func (h *History) getScenario(call *router.Call) (any, error) {
	roster, err := h.enterUnsealed(call)
	if err != nil {
		return nil, err
	}
	last, err := call.QueryInt("step", math.MaxInt)
	if err != nil {
		return nil, err
	}
	return router.Cacheable{Key: fmt.Sprint(roster.ID, " ", last), Make: func() (any, error) {
		text, err := h.scenarioOf(call.Context(), roster, last)
		return router.File{Name: roster.Game + "-" + roster.ID + ".yaml", ContentType: "text/plain; charset=utf-8", Data: text}, err
	}}, nil
}

func (h *History) scenarioOf(ctx context.Context, room turn.Roster, last int) ([]byte, error) {
	if room.Status != protocol.StatusFinished {
		return nil, protocol.CodeNotFinished.Refuse()
	}
	rules, err := h.games.Find(room.Game)
	if err != nil {
		return nil, err
	}
	scenarios, ok := rules.Game.(game.Scenarios)
	if !ok {
		return nil, protocol.CodeNoScenarios.Refuse()
	}
	played, err := gamelog.ReadPlayed(ctx, h.store, room.ID)
	if err != nil {
		return nil, err
	}
	return h.writeScenario(ctx, scenarios, room.ID, played[:min(last, len(played)-1)+1])
}

// writeScenario hands a game its steps as they are read if it takes them so, and else all at once.
func (h *History) writeScenario(ctx context.Context, scenarios game.Scenarios, id string, played []store.Entry) (text []byte, _ error) {
	atOnce := played
	writer, streams := scenarios.(game.ScenarioWriter)
	if streams {
		atOnce = played[:1]
	}
	start, steps, unread := gamelog.ReadGame(ctx, h.store, id, atOnce)
	if unread != nil {
		return nil, unread
	}
	stream := func(yield func(game.Step) bool) {
		for step, err := range gamelog.ReadSteps(ctx, h.store, id, played[1:]) {
			if unread = err; err != nil || !yield(step) {
				return
			}
		}
	}
	text, err := guard.Get(func() ([]byte, error) {
		if streams {
			return writer.WriteScenario(start, stream)
		}
		return scenarios.SaveScenario(start, steps)
	})
	if unread != nil || wire.Refusal(err) != nil {
		return nil, cmp.Or(unread, err)
	}
	return text, refuseFault(h.log, id, err)
}
