package chat_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/protocol"
)

func TestALineReachesOnlyTheReadersOfItsChat(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann").Host(protocol.Create{Settings: &protocol.Settings{Listed: new(false)}})
		bob, eve := r.Guest("Bob"), r.Guest("Eve")
		bob.WatchChat(ann.Room.ID)
		eve.WatchChat("")
		eve.Do(protocol.Request{WatchLobby: &protocol.Empty{}})

		ann.Say(ann.Room.ID, " just\nus ")
		ann.Say("", "<b>hello</b>'); --")
		bob.Do(protocol.Request{UnwatchChat: &protocol.InChat{Room: ann.Room.ID}})
		ann.Say(ann.Room.ID, "anyone?")
		r.Pass(time.Second)

		r.Equal("room", halltest.Transcript(bob.ChatReceived()), []string{"Ann: just us"})
		r.Equal("lobby", halltest.Transcript(eve.ChatReceived()), []string{"Ann: <b>hello</b>'); --"})
		r.Equal("Eve learnt the link", strings.Contains(strings.Join(eve.Frames, ""), ann.Room.ID), false)
		for _, guess := range []string{"%", ann.Room.ID[:6], "aaaaaaaaaaaa"} {
			eve.Refused(protocol.CodeNoSuchRoom, protocol.Request{WatchChat: &protocol.InChat{Room: guess}})
			eve.Refused(protocol.CodeNoSuchRoom, halltest.Saying(guess, "hi"))
		}
	})
}

func TestChatComesBackInPagesAfterARestartAndGoesAfterNinetyDays(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		var said []string
		for i := range 53 {
			ann.Do(halltest.Saying("", fmt.Sprint(i)))
			said = append(said, fmt.Sprint("Ann: ", i))
			r.Pass(4 * time.Second)
		}
		r.RestartAfter(time.Hour)

		bob := r.Guest("Bob")
		newest := bob.WatchChat("")
		earlier := bob.Do(protocol.Request{ChatHistory: &protocol.ChatHistory{Before: newest.Lines[0].ID}}).Chat
		r.Equal("more", []bool{newest.More, earlier.More}, []bool{true, false})
		r.Equal("lines", halltest.Transcript(append(earlier.Lines, newest.Lines...)), said)

		bob.Do(protocol.Request{Report: &protocol.Report{Line: newest.Lines[0].ID}})
		r.RestartAfter(77 * halltest.Day)
		r.Pass(15 * halltest.Day)
		bob = r.Resume(bob.Token)
		bob.Say("", "back")
		r.Equal("kept", halltest.Transcript(bob.WatchChat("").Lines), []string{"Ann: 3", "Bob: back"})
	})
}

func TestAFloodIsRefusedInEveryTabAndHoldsUpNobodyElse(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann := r.Guest("Ann")
		for range 4 {
			for range 5 {
				ann.Do(halltest.Saying("", "a"))
			}
			r.Resume(ann.Token).Refused(protocol.CodeTooFast, halltest.Saying("", "a"))
			r.Pass(5 * time.Second)
		}
		ann.Refused(protocol.CodeTooFast, halltest.Saying("", "a"))
		r.Guest("Bob").Say("", "b")
		r.Pass(time.Minute)
		ann.Say("", "a")
		ann.Refused(protocol.CodeTextBadCharacter, halltest.Saying("", "a\x00"))
	})
}

func TestWhomAPlayerIgnoresFollowsThemToEveryTab(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		ann, bob := r.Guest("Ann"), r.Guest("Bob")
		ignoring := func(player string, ignored bool) protocol.Request {
			return protocol.Request{Ignore: &protocol.Ignore{Player: player, Ignored: ignored}}
		}
		bob.ReceivesNothing(func() { ann.Do(ignoring(bob.Player.ID, true)) })
		later := r.Resume(ann.Token)
		ann.Do(ignoring(bob.Player.ID, false))

		r.Equal("rights", later.Rights(), []protocol.Rights{{Ignored: []protocol.Person{{ID: bob.Player.ID, Name: "Bob"}}}, {}})
		ann.Refused(protocol.CodeUnknownPlayer, ignoring("nobody", true))
	})
}
