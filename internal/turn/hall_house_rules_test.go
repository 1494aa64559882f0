package turn_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestAGameUnderHouseRulesIsNotRatedAndAddsToNoWinRate(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		house := []byte(`{"without":["parasite"],"cardCap":12}`)
		ann := r.Guest("Ann").Host(protocol.Create{Game: "evolution", Settings: &protocol.Settings{Seats: new(2), Rated: new(true)}})
		marks := func() [2]bool { return [2]bool{ann.Room.Rated, ann.Room.HouseRules} }

		ann.Refused(protocol.CodeRatedHouseRules, setting(ann, protocol.Settings{Options: house, Rated: new(true)}))
		ann.Do(setting(ann, protocol.Settings{Shuffle: new(false)}))
		r.Equal("rated and house rules, after a refusal", marks(), [2]bool{true, false})

		ann.Do(setting(ann, protocol.Settings{Options: house}))
		r.Equal("with a trait left out", marks(), [2]bool{false, true})
		ann.Refused(protocol.CodeRatedHouseRules, setting(ann, protocol.Settings{Rated: new(true)}))

		ann.Do(setting(ann, protocol.Settings{Options: []byte(`{}`), Rated: new(true)}))
		r.Equal("with the usual deck again", marks(), [2]bool{true, false})

		ann.Do(setting(ann, protocol.Settings{Options: house}))
		ann.Begin("easy")
		for ann.Room.Status != protocol.StatusFinished {
			if len(ann.Update.Legal) > 0 {
				ann.Move(ann.Update.Legal[0])
			}
			r.Pass(time.Second)
		}
		r.Equal("win rates", len(halltest.Get[[]protocol.WinRate](ann, "/api/win-rates/evolution")), 0)
	}, halltest.WithGame(evolution.New()))
}
