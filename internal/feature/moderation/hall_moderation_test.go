package moderation_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/playhall/playhall/internal/testkit/halltest"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func TestABanEndsEverySocketSaysWhyAndLastsItsTime(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, bob := r.Moderator(), r.Guest("Bob")
		second := r.Resume(bob.Token)
		arena, _, err := bob.DialRoute(halltest.IdleGamePath)
		r.Must(err)
		ended := make(chan error, 1)
		go func() {
			var err error
			for err == nil {
				_, _, err = arena.Read(r.Context())
			}
			ended <- err
		}()

		mod.Act(webapi.Act{Action: webapi.ActionBan, Player: bob.Player.ID, Minutes: 90, Text: "spam"})

		why := protocol.Refusal{Code: "banned", Args: map[string]string{"reason": "spam", "until": "2000-01-01T01:30:00Z"}}
		for _, p := range []*halltest.Tab{bob, second} {
			r.Equal("bye", halltest.Received(p, func(m protocol.Message) *protocol.Refusal { return m.Bye }), []protocol.Refusal{why})
			r.Equal("closed", p.Closed, true)
		}
		closing, _ := errors.AsType[websocket.CloseError](<-ended)
		r.Equal("the real-time socket's end", closing, websocket.CloseError{Code: 4000, Reason: "banned"})
		r.RestartAfter(89 * time.Minute)
		r.Equal("before its end", r.TryHello(bob.Token), protocol.CodeBanned)
		r.Pass(time.Minute)
		r.Equal("after its end", r.TryHello(bob.Token), protocol.Code(""))
		r.Equal("in force", mod.ModerationStatus().Sanctions, []webapi.Sanction{})
	}, halltest.WithIdleGame)
}

func TestBansAndMutesAreUndoneAndLeaveATrail(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, bob := r.Moderator(), r.Guest("Bob")
		on := func(action webapi.Action) webapi.Act { return webapi.Act{Action: action, Player: bob.Player.ID} }

		mod.Act(on(webapi.ActionMute))
		bob.Refused(protocol.CodeMuted, halltest.Saying("", "a"))
		r.Equal("a new tab is told", r.Resume(bob.Token).Rights()[0].Muted.Code, "muted")
		mod.Act(on(webapi.ActionUnmute))
		bob.Say("", "sorry")
		r.Equal("rights", bob.Rights(), []protocol.Rights{{Muted: protocol.CodeMuted.Refuse("reason", "")}, {}})
		mod.Act(on(webapi.ActionBan))
		r.Equal("in force", mod.ModerationStatus().Sanctions, []webapi.Sanction{{Action: "ban", Player: protocol.Person{ID: bob.Player.ID, Name: "Bob"}}})
		mod.Act(on(webapi.ActionUnban))
		r.Resume(bob.Token)

		for act, want := range map[webapi.Act]protocol.Code{
			on(webapi.ActionUnban):   protocol.CodeNothingToUndo,
			on(webapi.ActionAppoint): protocol.CodeNotOperator,
			on("erase"):              protocol.CodeMalformed,
			{Action: webapi.ActionBan, Player: r.Moderator().Player.ID}:    protocol.CodeNotOperator,
			{Action: webapi.ActionBan, Player: "nobody"}:                   protocol.CodeUnknownPlayer,
			{Action: webapi.ActionBan, Player: bob.Player.ID, Minutes: -1}: protocol.CodeMalformed,
			{Action: webapi.ActionAnnounce, Text: "\x1b[2J"}:               protocol.CodeTextBadCharacter,
			{Action: webapi.ActionHide, Line: 1}:                           protocol.CodeNoSuchLine,
			{Action: webapi.ActionSettle, Report: 1}:                       protocol.CodeNoSuchReport,
			{Action: webapi.ActionCloseRoom}:                               protocol.CodeNoSuchRoom,
		} {
			r.Equal(fmt.Sprint(act), mod.TryAct(act), want)
		}
		r.Equal("trail", mod.AuditTrail(), []string{"Mod unban Bob", "Mod ban Bob", "Mod unmute Bob", "Mod mute Bob"})
	})
}

func TestAReportedLineIsHiddenSettledAndBroughtBack(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod, ann := r.Moderator(), r.Guest("Ann")
		line := r.Guest("Bob").Say("", "rude")
		ann.WatchChat("")
		for range 2 {
			ann.Do(protocol.Request{Report: &protocol.Report{Line: line, Reason: "an insult"}})
		}
		ann.Refused(protocol.CodeNoSuchLine, protocol.Request{Report: &protocol.Report{Line: line + 1}})

		mod.Act(webapi.Act{Action: webapi.ActionHide, Line: line})
		r.Equal("history", halltest.Transcript(ann.WatchChat("").Lines), []string{"Bob: "})
		reports := mod.ModerationStatus().Reports
		r.Equal("reports", []any{len(reports), reports[0].By.Name, reports[0].Reason, reports[0].Line.Text}, []any{1, "Ann", "an insult", "rude"})
		mod.Act(webapi.Act{Action: webapi.ActionSettle, Report: reports[0].ID})
		r.Equal("settled", len(mod.ModerationStatus().Reports), 0)
		mod.Act(webapi.Act{Action: webapi.ActionUnsettle, Report: reports[0].ID})
		r.Equal("open again", mod.ModerationStatus().Reports, reports)
		mod.Act(webapi.Act{Action: webapi.ActionUnhide, Line: line})

		r.Equal("changes", halltest.Transcript(ann.ChatReceived()), []string{"Bob: ", "Bob: rude"})
	})
}

func TestAnAnnouncementReachesThoseHereAndThoseWhoCome(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		announced := func(p *halltest.Tab) []protocol.Announcement {
			return halltest.Received(p, func(m protocol.Message) *protocol.Announcement { return m.Announcement })
		}
		mod, ann := r.Moderator(), r.Guest("Ann")
		mod.Act(webapi.Act{Action: webapi.ActionAnnounce, Text: "Cup at eight"})
		bob := r.Guest("Bob")
		mod.Act(webapi.Act{Action: webapi.ActionUnannounce})

		for _, p := range []*halltest.Tab{ann, bob} {
			r.Equal(p.Player.Name, announced(p), []protocol.Announcement{{ID: 1, Text: "Cup at eight"}, {ID: 2}})
		}
		r.Equal("afterwards", announced(r.Guest("Eve")), []protocol.Announcement{})
	})
}

func TestAGameThatWasClosedByMistakeGoesOn(t *testing.T) {
	halltest.Run(t, func(r *halltest.Rig) {
		mod := r.Moderator()
		ann, bob := r.Pair(halltest.Race(2, 2))
		ann.Move("step")
		mod.Do(protocol.Request{CloseRoom: ann.Here()})
		r.Equal("closed", bob.Room.Closed, protocol.ClosedByModerator)
		bob.Refused(protocol.CodeRoomClosed, halltest.Saying(bob.Room.ID, "why?"))

		r.RestartAfter(time.Hour)
		ann = ann.Another()
		mod.Act(webapi.Act{Action: webapi.ActionReopenRoom, Room: ann.Room.ID})
		ann.Move("step")

		r.Equal("status", ann.Room.Status, protocol.StatusFinished)
		r.Equal("a finished game", mod.TryAct(webapi.Act{Action: webapi.ActionReopenRoom, Room: ann.Room.ID}), protocol.CodeNothingToUndo)
		r.Equal("trail", mod.AuditTrail(), []string{"Mod reopen-room ", "Mod close-room "})
	})
}
