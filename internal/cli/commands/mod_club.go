package commands

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

// modClub has the commands of a members-only hall. Its other settings are on the moderators' page.
func modClub(control *moderation.Control) []*cobra.Command {
	members := listCommand(control, "members", "Show who is let in: the members and the invitations", printMembers,
		func([]string) string { return webapi.ClubPath })
	members.Example = "  playhall mod members\n  playhall mod members --json"

	closing := webapi.ClubChange{MembersOnly: new(true)}
	membersOnly := changeCommand(control, webapi.ActionMembersOnly, "Let in only members and moderators", &closing)
	membersOnly.Flags().BoolVar(&closing.AdmitPlayers, "admit-players", false, "first make members of all who have had a seat in a room")
	membersOnly.Example += "\n  playhall mod members-only --admit-players"

	return []*cobra.Command{
		members, membersOnly, inviteCommand(control), uninviteCommand(control),
		changeCommand(control, webapi.ActionOpenToAll, "Let anyone in again", &webapi.ClubChange{MembersOnly: new(false)}),
		memberCommand(control, webapi.ActionAdmit, http.MethodPut, "Make a player a member"),
		memberCommand(control, webapi.ActionExpel, http.MethodDelete, "End a player's membership"),
	}
}

// callAndTell makes a call that has no answer, and says what was done.
func callAndTell(command *cobra.Command, control *moderation.Control, method, path string, body any, done string) error {
	if err := control.Call(command.Context(), method, path, body, &protocol.Empty{}); err != nil {
		return adviseOnMod(err)
	}
	fmt.Fprintln(command.OutOrStdout(), done)
	return nil
}

func changeCommand(control *moderation.Control, action webapi.Action, short string, change *webapi.ClubChange) *cobra.Command {
	return &cobra.Command{
		Use: string(action), Short: short, Example: "  playhall mod " + string(action), Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return callAndTell(command, control, http.MethodPatch, webapi.ClubPath, change, describeAct(webapi.Act{Action: action}, ""))
		},
	}
}

func memberCommand(control *moderation.Control, action webapi.Action, method, short string) *cobra.Command {
	return &cobra.Command{
		Use: string(action) + " PLAYER", Short: short, Example: "  playhall mod " + string(action) + " Bob", Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			player, err := onePlayer(command.Context(), *control, args[0])
			if err != nil {
				return adviseOnMod(err)
			}
			done := describeAct(webapi.Act{Action: action, Player: player.ID}, player.Name)
			return callAndTell(command, control, method, webapi.MembersPath+url.PathEscape(player.ID), nil, done)
		},
	}
}

func inviteCommand(control *moderation.Control) *cobra.Command {
	var asked webapi.InvitationRequest
	var length time.Duration
	command := &cobra.Command{
		Use: "invite", Short: "Make a link that makes a member of whoever opens it", Args: cobra.NoArgs,
		Example: "  playhall mod invite\n  playhall mod invite --for 168h --label 'Friday night'",
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if asked.Minutes, err = minutesFor(command, length); err != nil {
				return err
			}
			var status webapi.ClubStatus
			var made webapi.Invitation
			if err := control.Get(command.Context(), webapi.ClubPath, &status); err != nil {
				return adviseOnMod(err)
			}
			if err := control.Call(command.Context(), http.MethodPost, webapi.InvitationsPath, asked, &made); err != nil {
				return adviseOnMod(err)
			}
			fmt.Fprintln(command.OutOrStdout(), invitationLink(status, made))
			if status.Origin == "" {
				fmt.Fprintln(command.ErrOrStderr(), "Put the hall's address before it: the hall has no --public-url.")
			}
			return nil
		},
	}
	command.Flags().DurationVar(&length, "for", 0, "how long it works, such as 168h; without this, until it is withdrawn")
	command.Flags().StringVar(&asked.Label, "label", "", "a `text` that reminds moderators whom it is for")
	cli.CompleteFlag(command, "for", "24h", "168h", "720h")
	return command
}

func uninviteCommand(control *moderation.Control) *cobra.Command {
	return &cobra.Command{
		Use: "uninvite INVITATION", Short: "Withdraw an invitation", Example: "  playhall mod uninvite 3", Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if _, err := strconv.ParseUint(args[0], 10, 63); err != nil {
				return cli.BadUsage("INVITATION must be a number, as 'playhall mod members' shows it, and %q is none", args[0])
			}
			done := describeAct(webapi.Act{Action: webapi.ActionUninvite, Text: "#" + args[0]}, "")
			return callAndTell(command, control, http.MethodDelete, webapi.InvitationsPath+"/"+args[0], nil, done)
		},
	}
}

func invitationLink(status webapi.ClubStatus, invitation webapi.Invitation) string {
	return status.Origin + webapi.JoinPage + "#" + invitation.Secret
}

func printMembers(out io.Writer, status webapi.ClubStatus) {
	if status.Club.MembersOnly {
		fmt.Fprintln(out, "Only members and moderators are let in.")
	} else {
		fmt.Fprintln(out, "Anyone is let in.")
	}
	fmt.Fprintln(out, "Invitations:", len(status.Invitations))
	for _, i := range status.Invitations {
		until := "it is withdrawn"
		if i.Until != 0 {
			until = moment(i.Until)
		}
		fmt.Fprintf(out, "  Invitation %d %q works until %s. Joined: %d\n    %s\n", i.ID, i.Label, until, i.Joined, invitationLink(status, i))
	}
	fmt.Fprintln(out, "Members:", len(status.Members))
	for _, m := range status.Members {
		fmt.Fprintf(out, "  %s\n", person(m.ID, m.Name))
	}
}
