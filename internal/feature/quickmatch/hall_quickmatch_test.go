package quickmatch_test

import (
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func queue(p *halltest.Tab, seats int) *halltest.Tab {
	p.Helper()
	return p.Watch(p.Do(halltest.QuickMatch(seats)).Room)
}

func TestAQuickMatchSeatsPeopleTogetherAndStartsWhenFull(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, other := queue(r.Guest("Ann"), 2), queue(r.Guest("Cy"), 3)
		r.Equal("asking again", ann.Do(halltest.QuickMatch(2)).Room, ann.Room.ID)
		ann.Refused(protocol.CodeBadSeatCount, halltest.QuickMatch(9))
		ann.Refused(protocol.CodeFixedByMatch, protocol.Request{Configure: &protocol.Configure{Room: ann.Room.ID, Settings: protocol.Settings{Rated: new(false)}}})
		r.RestartAfter(time.Minute)
		ann, other = ann.Another(), other.Another()

		bob := queue(r.Guest("Bob"), 2)

		r.Equal("room", []any{bob.Room.ID, ann.Room.Status, ann.Room.Rated}, []any{ann.Room.ID, protocol.StatusPlaying, true})
		r.Equal("the table for three", other.Names(), []string{"Cy", "", ""})
		r.Equal("the next table", queue(r.Guest("Dee"), 2).Names(), []string{"Dee", ""})
	})
}

func TestPeopleWhoAskAtOnceFillWholeTables(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		var crowd []*halltest.Tab
		for range 9 {
			crowd = append(crowd, r.Guest("Ann"))
		}
		for _, p := range crowd {
			p.Send(halltest.QuickMatch(3))
		}
		r.Settle()

		for _, p := range crowd {
			p.Watch(p.Replies[len(p.Replies)-1].Room)
		}
		for _, p := range crowd {
			r.Equal("status", p.Room.Status, protocol.StatusPlaying)
		}
	})
}

func TestAQuickMatchDoesNotStartWithSomeoneWhoStoppedWaiting(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := queue(r.Guest("Ann"), 2)
		ann.Do(protocol.Request{Leave: ann.Here()})
		queue(r.Guest("Bob"), 2).Close()

		cy := queue(r.Guest("Cy"), 2)
		r.Pass(15 * time.Second)

		r.Equal("room", []any{cy.Room.Status, cy.Names()}, []any{protocol.StatusOpen, []string{"", "Cy"}})
		r.Equal("status", queue(r.Guest("Dee"), 2).Room.Status, protocol.StatusPlaying)
	})
}

func TestANewcomerTakesTheSeatOfSomeoneWhoLeftThePage(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		queue(r.Guest("Ann"), 2).Close()
		bob := queue(r.Guest("Bob"), 2)

		cy := queue(r.Guest("Cy"), 2)

		r.Equal("room", []any{cy.Room.ID, cy.Room.Status}, []any{bob.Room.ID, protocol.StatusPlaying})
	})
}

func TestAQuickMatchTakesBotsOnceAllAgree(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := queue(r.Guest("Ann"), 3), queue(r.Guest("Bob"), 3)
		ann.Do(protocol.Request{Ready: &protocol.Ready{Room: ann.Room.ID, Ready: true}})
		r.Equal("status", ann.Room.Status, protocol.StatusOpen)

		bob.Do(protocol.Request{Ready: &protocol.Ready{Room: bob.Room.ID, Ready: true}})

		r.Equal("room", []any{ann.Room.Status, ann.Room.Rated}, []any{protocol.StatusPlaying, false})
	})
}
