package hall_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/protocol"
)

// heard is every byte that a tab was sent, less the random names of the room and the tab.
func (p *tab) heard() string {
	return strings.NewReplacer(p.room.ID, "ROOM", fmt.Sprintf("%p", p), "TAB").Replace(strings.Join(p.frames, "\n"))
}

func TestRoomsThatDifferOnlyInSecretsSendIdenticalBytes(t *testing.T) {
	inBothForms(t, func(r *rig) {
		tokens := []string{r.guest("Ann").token, r.guest("Bob").token, r.guest("Cy").token}
		// Bob's other cards, the deck and how often he moves in secret are what differ.
		play := func(bobs []int, top string, marks int) (seat, spectator, owner string) {
			create := dealt([]int{11, 12, 13}, bobs)
			create.Scenario = strings.Replace(create.Scenario, `"top":50`, `"top":`+top, 1)
			ann := r.resume(tokens[0]).host(create)
			bob, cy := r.resume(tokens[1]).join(ann.room.ID), r.resume(tokens[2]).watch(ann.room.ID)
			scheme := func() {
				for range marks {
					r.pass(time.Second)
					bob.move("mark")
				}
				r.pass(time.Duration(5-marks) * time.Second)
			}

			ann.begin("")
			scheme()
			ann.move("play 11")
			scheme()
			ann.do(ann.undoing())
			ann.refused("not-legal", protocol.Request{Explain: ann.moving("play 22").Move})
			ann.move("ask")
			scheme()
			bob.move("yes")
			ann.move("play 12")
			bob.move("draw")
			scheme()
			r.pass(100 * time.Second)
			bob.move("play 21")
			seat, spectator, owner = ann.heard(), cy.heard(), bob.heard()
			r.restartAfter(time.Minute)
			annAgain, cyAgain := ann.another(), cy.another()
			defer annAgain.close()
			defer cyAgain.close()
			return seat + annAgain.heard(), spectator + cyAgain.heard(), owner
		}

		seat, spectator, owner := play([]int{21, 22, 23}, "50", 0)
		otherSeat, otherSpectator, otherOwner := play([]int{77, 88, 21}, "99", 3)

		r.equal("Ann was sent patches", strings.Contains(seat, `"patch":[{`), !r.wholeViews)
		r.equal("Ann's bytes", otherSeat, seat)
		r.equal("the spectator's bytes", otherSpectator, spectator)
		r.equal("Bob's bytes are the same", otherOwner == owner, false)
	})
}

func TestSecretMovesDoNotPushVisibleEventsOutOfTheRecentLog(t *testing.T) {
	inHall(t, func(r *rig) {
		ann, bob := r.duel()
		ann.move("draw")
		mark := bob.moving("mark")
		ann.hearsNothing(func() {
			for range 300 {
				bob.send(mark)
			}
		})

		r.restartAfter(0)

		r.equal("log", ann.another().story(), []string{"0: draw", "drew 50"})
		r.equal("marks", bob.another().view().Marks, 300)
	})
}
