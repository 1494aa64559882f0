package turn_test

import (
	"testing"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestABotsSecretMoveAddsNoDelayThatWouldShowIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(protocol.Create{
			Game: "evolution", Scenario: `{deck: 30, food: 3, turn: 1, players: ["$Y carnivorous, $Z", "$A anglerfish, $B"]}`,
		})
		ann.Begin("easy")
		r.Pass(hall.DefaultBotDelay)
		yourTurn, _ := ann.TurnInLobby()
		r.Equal("Ann's turn", yourTurn, true)
	}, halltest.WithGame(evolution.New()))
}
