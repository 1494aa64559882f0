package history_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

// laddered leaves the test game's own bot, "first", off its ladder.
type laddered struct{ testgame.Game }

func (laddered) Ladder() ([]string, string) { return []string{"low", "middle", "high"}, "high" }

// longRace is the one race that counts as house rules.
const longRace = 2

func (laddered) HasHouseRules(_ int, options json.RawMessage) bool {
	return bytes.Contains(options, fmt.Appendf(nil, `"race":%d`, longRace))
}

func withLadder() func(*halltest.Rig) {
	var g laddered
	levels, _ := g.Ladder()
	for _, level := range levels {
		g.Extra = append(g.Extra, testgame.Bot{Key: level, Think: func(context.Context, game.State, game.Seat) (game.Move, error) {
			return "step", nil
		}})
	}
	return halltest.WithGame(g)
}

func TestTheSuggestedLevelFollowsAPlayersResults(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		about := ann.Welcome.Games[0]
		ladder := func(p *halltest.Tab) protocol.Ladder {
			return halltest.Get[protocol.Ladder](p, "/api/ladders/"+about.Key)
		}
		r.Equal("the default", about.DefaultBot, "high")
		r.Equal("a newcomer's", ladder(ann), protocol.Ladder{Levels: []string{"low", "middle", "high"}, Suggested: "low"})
		for i, played := range []struct {
			bot  string
			won  bool
			want string
		}{
			{"first", true, "low"},
			{"low", true, "middle"},
			{"high", false, "middle"},
			{"high", false, "middle"},
			{"middle", false, "middle"},
			{"middle", false, "low"},
			{"high", true, "high"},
			{"low", true, "high"},
		} {
			ann.Host(halltest.Race(2, 1)).Begin(played.bot)
			if played.won {
				ann.Move("step")
			}
			r.Pass(5 * time.Second)
			r.Equal(fmt.Sprint("after game ", i), ladder(ann).Suggested, played.want)
		}
		r.Equal("another player's", ladder(bob).Suggested, "low")
	}, withLadder())
}

func TestAWinFromAScenarioOrUnderHouseRulesMovesNobodyUp(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		for _, create := range []protocol.Create{halltest.Race(2, longRace), halltest.Dealt([]int{9}, []int{1})} {
			ann.Host(create).Begin("middle")
			for ann.Room.Status != protocol.StatusFinished {
				ann.Move(ann.Update.Legal[0])
			}
			r.Equal("Ann's place", ann.Update.Standings[0].Rank, 1)
			r.Equal("her level", halltest.Get[protocol.Ladder](ann, "/api/ladders/cards").Suggested, "low")
		}
	}, withLadder())
}
