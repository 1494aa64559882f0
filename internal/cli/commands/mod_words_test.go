package commands

import (
	"strings"
	"testing"

	"github.com/playhall/playhall/internal/transport/webapi"
)

func TestEveryActReadsAsASentence(t *testing.T) {
	for _, a := range modActs {
		if got := describeAct(webapi.Act{Action: a.action}, ""); strings.ContainsAny(got, "{}") || strings.HasPrefix(got, "Did") {
			t.Errorf("%s reads %q", a.action, got)
		}
	}
	for want, act := range map[string]webapi.Act{
		`Muted "Bob" (b1) for good.`:                        {Action: webapi.ActionMute, Player: "b1"},
		`Muted "Bob" (b1) for 1 hour and 30 minutes.`:       {Action: webapi.ActionMute, Player: "b1", Minutes: 90},
		`Banned "Bob" (b1) for 1 day. Reason: "{room}\x1b"`: {Action: webapi.ActionBan, Player: "b1", Minutes: 24 * 60, Text: "{room}\x1b"},
		`Hid line 42 of the lobby, by "Bob" (b1).`:          {Action: webapi.ActionHide, Player: "b1", Line: 42},
		`Brought back line 42 of room r1.`:                  {Action: webapi.ActionUnhide, Room: "r1", Line: 42},
	} {
		if got := describeAct(act, "Bob"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
