package turn_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

// heard is every byte that a tab was sent, less the random names of the room and the tab.
func heard(p *halltest.Tab) string {
	return strings.NewReplacer(p.Room.ID, "ROOM", fmt.Sprintf("%p", p), "TAB").Replace(strings.Join(p.Frames, "\n"))
}

func TestRoomsThatDifferOnlyInSecretsSendIdenticalBytes(t *testing.T) {
	halltest.RunInBothForms(t, func(r *halltest.Rig) {
		tokens := []string{r.Guest("Ann").Token, r.Guest("Bob").Token, r.Guest("Cy").Token}
		// Bob's other cards, the deck and how often he moves in secret are what differ.
		play := func(bobs []int, top string, marks int) (seat, spectator, owner string) {
			create := halltest.Dealt([]int{11, 12, 13}, bobs)
			create.Scenario = strings.Replace(create.Scenario, `"top":50`, `"top":`+top, 1)
			ann := r.Resume(tokens[0]).Host(create)
			bob, cy := r.Resume(tokens[1]).Join(ann.Room.ID), r.Resume(tokens[2]).Watch(ann.Room.ID)
			scheme := func() {
				for range marks {
					r.Pass(time.Second)
					bob.Move("mark")
				}
				r.Pass(time.Duration(5-marks) * time.Second)
			}

			ann.Begin("")
			scheme()
			ann.Move("play 11")
			scheme()
			ann.Do(ann.Undoing())
			ann.Refused("not-legal", protocol.Request{Explain: ann.Moving("play 22").Move})
			ann.Move("ask")
			scheme()
			bob.Move("yes")
			ann.Move("play 12")
			bob.Move("draw")
			scheme()
			r.Pass(100 * time.Second)
			bob.Move("play 21")
			seat, spectator, owner = heard(ann), heard(cy), heard(bob)
			r.RestartAfter(time.Minute)
			annAgain, cyAgain := ann.Another(), cy.Another()
			defer annAgain.Close()
			defer cyAgain.Close()
			return seat + heard(annAgain), spectator + heard(cyAgain), owner
		}

		seat, spectator, owner := play([]int{21, 22, 23}, "50", 0)
		otherSeat, otherSpectator, otherOwner := play([]int{77, 88, 21}, "99", 3)

		r.Equal("Ann was sent patches", strings.Contains(seat, `"patch":[{`), !r.WholeViews)
		r.Equal("Ann's bytes", otherSeat, seat)
		r.Equal("the spectator's bytes", otherSpectator, spectator)
		r.Equal("Bob's bytes are the same", otherOwner == owner, false)
	})
}

func TestSecretMovesDoNotPushVisibleEventsOutOfTheRecentLog(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Duel()
		ann.Move("draw")
		mark := bob.Moving("mark")
		ann.ReceivesNothing(func() {
			for range 300 {
				bob.Send(mark)
			}
		})

		r.RestartAfter(0)

		r.Equal("log", ann.Another().EventTexts(), []string{"0: draw", "drew 50"})
		r.Equal("marks", bob.Another().View().Marks, 300)
	})
}
