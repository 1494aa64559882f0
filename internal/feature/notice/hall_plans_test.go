package notice_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestAPlanCallsItsPlayerOnlyWhenItStopsAndSaysWhy(t *testing.T) {
	run(t, func(w world) {
		bob := w.player("Bob").subscribe(london)
		ann := w.begin(halltest.SlowGame(protocol.Create{Scenario: `{phase: development, deck: 9, players: [
			{continent: $A, hand: 3 parasite/carnivorous}, {continent: $B, hand: "running, mimicry, swimming"}]}`}), bob)
		bob.hears(soon, "Your game has begun | Evolution")
		bob.tab.Do(protocol.Request{Plan: &protocol.PlanDraft{Room: ann.Room.ID, Decision: ann.Update.Decision.ID, Plan: json.RawMessage(
			`{"round":1,"stops":{"threat":"next"},"steps":[
			{"move":"trait 0 running a2","phase":"development"},{"move":"trait 0 mimicry a2","phase":"development"}]}`)}})
		bob.tab.Close()

		ann.Move("animal 0 1")
		bob.hears(time.Minute)
		ann.Move("trait 0 carnivorous a1")
		bob.hears(soon, "Your turn | Evolution: a new threat has stopped your plan.")
	}, halltest.WithGame(evolution.New()))
}
