package commands

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"go.mau.fi/util/exfmt"

	"github.com/playhall/playhall/internal/transport/webapi"
)

// actSentences are in the past tense, for a command's answer and the audit trail alike.
var actSentences = map[webapi.Action]string{
	webapi.ActionAppoint:      "Made {player} a moderator.",
	webapi.ActionDismiss:      "Dismissed {player} as a moderator.",
	webapi.ActionBan:          "Banned {player} {length}.{reason}",
	webapi.ActionUnban:        "Lifted the ban on {player}.{reason}",
	webapi.ActionMute:         "Muted {player} {length}.{reason}",
	webapi.ActionUnmute:       "Lifted the mute on {player}.{reason}",
	webapi.ActionIssueLink:    "Issued a one-time link for {player}.{reason}",
	webapi.ActionWithdrawLink: "Withdrew the one-time link of {player}.{reason}",
	webapi.ActionHide:         "Hid {line}.{reason}",
	webapi.ActionUnhide:       "Brought back {line}.{reason}",
	webapi.ActionStrike:       "Struck {score} of {player} from {list}.{reason}",
	webapi.ActionUnstrike:     "Put {score} of {player} back in {list}.{reason}",
	webapi.ActionUnnameRoom:   "Removed the name of room {room}.{reason}",
	webapi.ActionCloseRoom:    "Closed room {room}.{reason}",
	webapi.ActionReopenRoom:   "Reopened room {room}.{reason}",
	webapi.ActionAnnounce:     "Announced {text}.",
	webapi.ActionUnannounce:   "Withdrew the announcement.{reason}",
	webapi.ActionSettle:       "Settled report {report}.{reason}",
	webapi.ActionUnsettle:     "Reopened report {report}.{reason}",

	webapi.ActionSetWelcome:   "Set the welcome text to {text}.",
	webapi.ActionSetChat:      "Set the link to the club's chat to {text}.",
	webapi.ActionSetLanguage:  "Set the language of previews to {text}.",
	webapi.ActionSetGames:     "Set the games on offer to {text}.",
	webapi.ActionSetLogo:      "Changed the logo.",
	webapi.ActionRemoveLogo:   "Removed the logo.",
	webapi.ActionMembersOnly:  "Closed the hall to all but members and moderators.",
	webapi.ActionOpenToAll:    "Opened the hall to all.",
	webapi.ActionAdmitPlayers: "Made members of all who have had a seat.",
	webapi.ActionInvite:       "Made the invitation {text}, {length}.",
	webapi.ActionUninvite:     "Withdrew the invitation {text}.",
	webapi.ActionAdmit:        "Made {player} a member.",
	webapi.ActionExpel:        "Ended the membership of {player}.",
}

// describeAct takes the name of the act's player, if that is known.
func describeAct(act webapi.Act, name string) string {
	length, line := "for good", fmt.Sprintf("line %d of %s", act.Line, chatName(act.Room))
	if act.Minutes != 0 {
		length = "for " + exfmt.Duration(time.Duration(act.Minutes)*time.Minute)
	}
	if act.Player != "" {
		line += ", by " + person(act.Player, name)
	}
	score := "the score"
	if act.Score != 0 {
		score = fmt.Sprint("the score ", act.Score)
	}
	// A hall of a later release may know more actions.
	sentence := cmp.Or(actSentences[act.Action], fmt.Sprintf("Did %q.", act.Action))
	return strings.NewReplacer(
		"{player}", person(act.Player, name), "{length}", length, "{line}", line, "{room}", act.Room,
		"{report}", fmt.Sprint(act.Report), "{text}", fmt.Sprintf("%q", act.Text), "{reason}", reason(act.Text),
		"{score}", score, "{list}", act.Game+" "+act.List,
	).Replace(sentence)
}

// describeLink follows a sentence. The link has the last line to itself, for a script to take.
func describeLink(link string) string {
	if link == "" {
		return ""
	}
	advice := "\nIt works once, within a day. Whoever opens it becomes that player, so send it privately"
	if strings.HasPrefix(link, "/") {
		advice += ", with the hall's address in front"
	}
	return advice + ":\n" + link
}

// person has at most an id to give for a player who has deleted their data.
func person(id, name string) string {
	if id == "" {
		return "a former player"
	}
	if name == "" {
		return "player " + id
	}
	return fmt.Sprintf("%q (%s)", name, id)
}

func chatName(room string) string {
	if room == "" {
		return "the lobby"
	}
	return "room " + room
}

// reason follows a sentence.
func reason(text string) string {
	if text == "" {
		return ""
	}
	return fmt.Sprintf(" Reason: %q", text)
}

func moment(ms int64) string { return time.UnixMilli(ms).UTC().Format("2006-01-02 15:04 UTC") }
