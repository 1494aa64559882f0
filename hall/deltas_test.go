package hall_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution"
	"github.com/playhall/playhall/protocol"
)

// shown is a tab's table and log as plain values, less what tells only of the message that brought them.
func (p *tab) shown() (plain any) {
	u := p.update
	u.Seq, u.Reset, u.Undone, u.Events = 0, false, nil, p.log[max(0, len(p.log)-50):]
	text, err := json.Marshal(u)
	p.must(err)
	p.must(json.Unmarshal(text, &plain))
	return plain
}

// In this deal a secret move, which sends Ann nothing, follows an undo and her resync.
var guardAfterResync = game.Seed{130}

func TestDeltasShowWhatWholeViewsDoThroughUndoAndResync(t *testing.T) {
	inHall(t, func(r *rig) {
		options := []byte(`{"decks":["base","time-to-fly","continents","plants"]}`)
		ann, bob := r.pair(protocol.Create{Settings: &protocol.Settings{Seats: new(2), Options: options, Shuffle: new(false)}})
		seats := []*tab{ann, bob}
		r.wholeViews = true
		twins := []*tab{ann.another(), bob.another()}

		chance, undos := rand.New(rand.NewPCG(1, 1)), 0
		for step := 1; step <= 120 && ann.update.Decision != nil; step++ {
			mover := seats[ann.update.Decision.Seats[0]]
			mover.move(mover.update.Legal[chance.IntN(len(mover.update.Legal))])
			if mover.update.Undo && step%3 == 0 {
				mover.do(mover.undoing())
				undos++
				for seat, p := range seats {
					r.equal("word of the undo", p.update.Undone, twins[seat].update.Undone)
				}
			}
			for seat, p := range seats {
				r.equal("the patched update", p.shown(), twins[seat].shown())
			}
			if step%25 == 0 {
				r.equal("a watch brings a whole view", ann.watch(ann.room.ID).update.Reset, true)
			}
		}

		r.equal("moves were taken back", undos > 0, true)
		r.equal("whole views sent to Bob", strings.Count(bob.heard(), `"view":`), 1)
		r.equal("patches sent to a tab that asked for none", strings.Count(twins[1].heard(), `"patch":`), 0)
		r.equal("deltas are smaller", len(bob.heard()) < len(twins[1].heard()), true)
		r.Logf("%d bytes with deltas, %d without", len(bob.heard()), len(twins[1].heard()))
	}, withGame(dealtBy{evolution.New(), guardAfterResync}))
}
