package hall_test

import (
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
)

// nextRelease changes two rules: drawing is forbidden, and a card scores 100 more.
type nextRelease struct{ testgame.Game }

func (g nextRelease) Decode(text []byte) (game.State, error) {
	state, err := g.Game.Decode(text)
	return nextRules{state.(*testgame.State)}, err
}

type nextRules struct{ *testgame.State }

func (s nextRules) Clone() game.State { return nextRules{s.State.Clone().(*testgame.State)} }

func (s nextRules) Apply(play game.Play) (game.Outcome, error) {
	if play.Move == "draw" {
		return game.Outcome{}, game.Refuse("no-drawing")
	}
	if strings.HasPrefix(string(play.Move), "play") {
		s.Seats[play.Seat].Score += 100
	}
	return s.State.Apply(play)
}

func TestAGameSurvivesAnUpgradeThatChangesItsRules(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("play 11")
		bob.Move("draw")
		ann.Move("ask")
		story := bob.EventTexts()

		r.Config.Games = []game.Game{nextRelease{}}
		r.RestartAfter(time.Hour)
		ann, bob = ann.Another(), bob.Another()

		r.Equal("what the old rules made", []any{bob.View().Scores, bob.View().Cards}, []any{[]int{11, 0}, []int{21, 22, 23, 50}})
		r.Equal("log", bob.EventTexts(), story)
		r.Equal("question", bob.Update.Decision.Kind, "question")
		bob.Move("yes")
		ann.Refused("no-drawing", ann.Moving("draw"))
		ann.Move("play 12")
		r.Equal("scores", bob.View().Scores, []int{11 + 112, 0})
	})
}
