package invitation_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func inviting(from, to *halltest.Tab) protocol.Request {
	return protocol.Request{Invite: &protocol.Invitee{Room: from.Room.ID, Player: to.Player.ID}}
}

func withdrawing(from, to *halltest.Tab) protocol.Request {
	return protocol.Request{Uninvite: inviting(from, to).Invite}
}

func answering(room string, accept bool) protocol.Request {
	return protocol.Request{AnswerInvitation: &protocol.InvitationAnswer{Room: room, Accept: accept}}
}

var listing = protocol.Request{Invitations: &protocol.Empty{}}

func shown(p *halltest.Tab) (lines []string) {
	for _, i := range p.Do(listing).Invitations {
		lines = append(lines, i.From.Name+" to "+i.To.Name+map[bool]string{true: ", declined"}[i.Declined])
	}
	return lines
}

func told(p *halltest.Tab) int { return strings.Count(strings.Join(p.Frames, ""), `{"invitation":`) }

func TestAnInvitationOutlastsARestartAndLetsItsPlayerIntoAPrivateRoom(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, eve := r.Guest("Ann").Host(halltest.Seats(3)), r.Guest("Bob"), r.Guest("Eve")
		id := ann.Room.ID
		ann.Do(protocol.Request{Configure: &protocol.Configure{Room: id, Settings: protocol.Settings{Listed: new(false)}}})
		ann.Do(inviting(ann, bob))
		ann.Do(inviting(ann, bob))
		r.Equal("times told", told(bob), 1)

		r.RestartAfter(time.Hour)
		ann, bob, eve = r.Resume(ann.Token).Watch(id), r.Resume(bob.Token), r.Resume(eve.Token)
		r.Equal("lists", [][]string{shown(ann), shown(bob), shown(eve)}, [][]string{{"Ann to Bob"}, {"Ann to Bob"}, {}})
		eve.Refused(protocol.CodeNoSuchInvitation, answering(id, true))
		r.Equal("address", bob.Do(listing).Invitations[0].Room.ID, ann.Room.Invite)
		r.Equal("room", bob.Do(answering(id, true)).Room, id)

		r.Equal("seats", ann.Names(), []string{"Ann", "Bob", ""})
		r.Equal("lists", append(shown(ann), shown(bob)...), []string{})
		bob.Watch(id).Refused(protocol.CodeNotHost, inviting(bob, eve))
	})
}

func TestAnInvitationEndsWhenItIsDeclinedOrWithdrawnOrItsRoomStarts(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, cy, di := r.Guest("Ann").Host(halltest.Seats(2)), r.Guest("Bob"), r.Guest("Cy"), r.Guest("Di")
		for _, guest := range []*halltest.Tab{bob, cy, di} {
			ann.Do(inviting(ann, guest))
			r.Pass(time.Second)
		}

		bob.Do(answering(ann.Room.ID, false))
		r.Equal("Ann's hint", ann.Frames[len(ann.Frames)-1], `{"listsChanged":{}}`)
		ann.Do(withdrawing(ann, cy))
		cy.Refused(protocol.CodeNoSuchInvitation, answering(ann.Room.ID, true))
		r.Equal("Ann's", shown(ann), []string{"Ann to Di", "Ann to Bob, declined"})
		r.Equal("theirs", append(shown(bob), shown(cy)...), []string{})

		ann.Begin("")
		r.Equal("Di's", shown(di), []string{})
		di.Refused(protocol.CodeAlreadyStarted, answering(ann.Room.ID, true))
	})
}

func TestSomeoneWhoIsAwayCanBeInvitedOnlyByThoseWhoPlayedThem(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob, eve := r.Guest("Ann"), r.Guest("Bob"), r.Guest("Eve").Host(halltest.Seats(2))
		halltest.WinRace(ann, bob, false, false)
		bob.Close()
		r.Pass(time.Second)

		r.Equal("opponents", ann.Do(protocol.Request{Opponents: &protocol.Empty{}}).People, []protocol.Person{{ID: bob.Player.ID, Name: "Bob"}})
		eve.Refused(protocol.CodeCannotInvite, inviting(eve, bob))
		ann.Host(halltest.Seats(2)).Do(inviting(ann, bob))
		r.Equal("Bob's", shown(r.Resume(bob.Token)), []string{"Ann to Bob"})
	})
}

func TestOnePlayerCannotPesterAnother(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann").Host(halltest.Seats(2)), r.Guest("Bob")
		ann.Do(inviting(ann, bob))
		bob.Do(answering(ann.Room.ID, false))
		ann.Host(halltest.Seats(2)).Refused(protocol.CodeJustDeclined, inviting(ann, bob))

		r.Pass(time.Hour)
		for range 2 {
			ann.Do(inviting(ann, bob))
			ann.Do(withdrawing(ann, bob))
		}
		ann.Refused(protocol.CodeInvitedTooOften, inviting(ann, bob))

		r.Pass(halltest.Day)
		bob.Do(protocol.Request{Ignore: &protocol.Ignore{Player: ann.Player.ID, Ignored: true}})
		bob.ReceivesNothing(func() { ann.Do(inviting(ann, bob)) })
		r.Equal("Bob's list, and the times he was told", []any{shown(bob), told(bob)}, []any{[]string{}, 3})

		r.Moderator().Act(webapi.Act{Action: webapi.ActionMute, Player: ann.Player.ID})
		ann.Refused(protocol.CodeMuted, inviting(ann, r.Guest("Cy")))
	})
}

func TestACrowdOfStrangersCannotPesterAPlayerOrKeepTheirFriendsOut(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		halltest.WinRace(ann, bob, false, false)
		for i := range 11 {
			stranger := r.Guest(fmt.Sprint("Eve ", i)).Host(halltest.Seats(2))
			stranger.Ask(inviting(stranger, bob))
		}
		r.Equal("times told", told(bob), 10)

		for range 5 {
			ann.Host(halltest.Seats(2)).Do(inviting(ann, bob))
			bob.Do(answering(ann.Room.ID, true))
		}
	})
}

func TestInvitationsAreExportedAndDeleted(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		device := r.Device("Bob")
		ann, bob := r.Guest("Ann").Host(halltest.Seats(2)), device.Tab().Host(halltest.Seats(2))
		ann.Do(inviting(ann, bob))
		bob.Do(inviting(bob, ann))

		_, export := device.Export()
		r.Equal("exported", strings.Count(export, ann.Player.ID), 2)
		device.Call(http.MethodDelete, webapi.AccountPath, nil, nil)

		var rows int
		r.SQL(`SELECT COUNT(*) FROM invitations`, &rows)
		r.Equal("rows", rows, 0)
	})
}
