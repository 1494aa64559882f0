package turn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/testkit/testgame"
	"github.com/playhall/playhall/protocol"
)

// bulky is the test game with states of a MiB, so that each entry counts as 65.
type bulky struct{ testgame.Game }

type bulkyState struct{ game.State }

func (g bulky) Start(setup game.Setup) (game.State, game.Outcome, error) {
	state, outcome, err := g.Game.Start(setup)
	return bulkyState{state}, outcome, err
}

func (s bulkyState) Clone() game.State { return bulkyState{s.State.Clone()} }

func (s bulkyState) Encode() ([]byte, error) {
	encoded, err := s.State.Encode()
	return append(encoded, strings.Repeat(" ", 1<<20)...), err
}

var inOrder = protocol.Create{Settings: &protocol.Settings{Seats: new(2), Shuffle: new(false)}}

func TestTakingBackWithoutEndStopsAndTheGameGoesOn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(inOrder)
		undos := 0
		for ann.Move(ann.Update.Legal[0]); ann.Update.Undo; ann.Move(ann.Update.Legal[0]) {
			ann.Do(ann.Undoing())
			undos++
		}

		r.Equal("undos", undos, 10)
		ann.Refused(protocol.CodeCannotUndo, ann.Undoing())
		bob.Move(bob.Update.Legal[0])
		r.Equal("Bob's own offer", bob.Update.Undo, true)
	}, halltest.WithGame(bulky{}))
}

func TestSecretMovesWithoutEndAreRefusedAndNoOthers(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		for range 1004 {
			ann.Move("mark")
			r.Pass(10 * time.Millisecond)
		}
		ann.Refused(protocol.CodeTooManySecretMoves, ann.Moving("mark"))
		r.RestartAfter(0)
		ann, bob = ann.Another(), bob.Another()
		ann.Refused(protocol.CodeTooManySecretMoves, ann.Moving("mark"))

		bob.Move("mark")
		ann.Move("play 11")
		ann.Move("mark")
	})
}

func TestASeatThatHasFilledItsShareOfTheLogResigns(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Pair(halltest.Race(2, 100_000))
		ann.Move("step")
		r.Stop()
		r.SQL(`UPDATE rooms SET record = CAST(json_set(CAST(record AS TEXT), '$.seats[0].share.entries', 49998) AS BLOB)`)
		r.Start()
		ann, bob = ann.Another(), bob.Another()

		ann.Move("step")
		r.Equal("status", bob.Room.Status, protocol.StatusPlaying)
		ann.Move("step")

		r.Equal("status", bob.Room.Status, protocol.StatusFinished)
		r.Equal("Bob's rank", bob.Update.Standings[1].Rank, 1)
	})
}

func TestAGameThatTakesAllStatesAtOnceIsGivenOnlySoMany(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, _ := r.Pair(halltest.Race(2, 70))
		for range 70 {
			ann.Move("step")
		}

		r.Equal("download", refusalOf(r, "GET", "/api/rooms/"+ann.Room.ID+"/scenario", ""), protocol.CodeTooLarge)
		r.Equal("replay", refusalOf(r, "GET", "/api/replays/"+ann.Room.ID+"/positions?from=60", ""), protocol.Code(""))
	}, halltest.WithGame(bulky{}))
}

func TestAReopenedGameHasItsWholeLogAsEachViewerSawIt(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		eve := r.Guest("Eve").Watch(ann.Room.ID)
		ann.Move("play 11")
		ann.Do(ann.Undoing())
		ann.Move("draw")
		for range 120 {
			bob.Move("ask")
			ann.Move("mark")
			ann.Move("yes")
		}

		for _, stayed := range []*halltest.Tab{ann, bob, eve} {
			back := stayed.Another()
			var earlier protocol.Log
			path := fmt.Sprintf("/api/rooms/%s/log?before=%d", ann.Room.ID, back.Events[0].Key)
			r.Equal("refusal", fetchAs(r, "GET", path, back.Token, &earlier), protocol.Code(""))
			r.Equal("recent events", len(back.Events), 200)
			r.Equal(stayed.Player.Name+"'s log", slices.Concat(earlier.Events, back.Events), stayed.Events)
		}
	})
}
