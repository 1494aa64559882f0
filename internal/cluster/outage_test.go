package cluster_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/playhall/playhall/client"
	"github.com/playhall/playhall/protocol"
)

// dismissed reads on until the socket is closed, and gives the reason.
func (p *player) dismissed() (err error) {
	for err == nil {
		_, err = p.Next(p.ctx)
	}
	return err
}

func TestWhileNATSIsDownPlayersAreToldAndThenTheGameGoesOnByItself(t *testing.T) {
	r := newRig(t)
	first, second := r.node(), r.node()
	ann, bob := first.player("Ann"), second.player("Bob")
	ann.race(bob, 9)
	ann.do(ann.step())

	first.toNATS.pull(true)
	second.toNATS.pull(true)
	for _, p := range []*player{ann, bob} {
		p.until(func() bool { return p.room.Trouble != nil })
	}
	first.toNATS.pull(false)
	second.toNATS.pull(false)

	for _, p := range []*player{ann, bob} {
		p.until(func() bool { return p.room.Trouble == nil })
	}
	bob.do(bob.step())
	ann.sees(1, 1)
}

func TestANodeThatIsCutOffSendsItsPlayersToAnotherWithTimeToGetThere(t *testing.T) {
	r := newRig(t)
	owner, cutOff := r.node(), r.node()
	ann, bob := owner.player("Ann"), cutOff.player("Bob")
	ann.race(bob, 9)
	ann.do(ann.step())
	ann.sees(1, 0)

	cutOff.toDatabase.pull(true)
	// The room starts afresh, which gives the open decision its 30 seconds.
	ann.until(func() bool { return ann.update.Reset })
	r.equal("Bob is told why he must go", errors.Is(bob.dismissed(), unavailable), true)

	cutOff.toNATS.pull(true)
	cutOff.toDatabase.pull(false)
	_, err := client.Dial(r.ctx, cutOff.address, client.Options{Token: bob.Token()})
	r.equal("he is not let in again", errors.Is(err, unavailable), true)
	bob = owner.another(bob)
	bob.watch(ann.room.ID)
	bob.sees(1, 0)

	cutOff.toNATS.pull(false)
	cutOff.answers(http.StatusOK)
	cutOff.another(bob).do(bob.step())
	ann.sees(1, 1)
}

func TestAClockRunsOutForAPlayerOnAnotherNode(t *testing.T) {
	r := newRig(t)
	ann, bob := r.node().player("Ann"), r.node().player("Bob")
	ann.race(bob, 0)

	ann.do(protocol.Request{Move: &protocol.Move{Room: ann.room.ID, Decision: ann.update.Decision.ID, Move: "ask"}})

	bob.until(func() bool { return bob.update.Decision.Kind == "question" && bob.update.Clock != nil })
	bob.until(func() bool { return bob.update.Decision.Kind == "turn" })
	r.equal("the last event", string(bob.update.Events[len(bob.update.Events)-1].Data), `"timeout"`)
}
