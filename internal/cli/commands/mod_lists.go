package commands

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/protocol"
)

func modLists(control *moderation.Control) []*cobra.Command {
	var before int64
	audit := listCommand(control, "audit", "Show what moderators have done, newest first", printAudit,
		func([]string) string { return fmt.Sprint(webapi.ModerationAuditPath, "?before=", before) })
	audit.Flags().Int64Var(&before, "before", 0, "show the entries before this `number`")
	audit.Example = "  playhall mod audit\n  playhall mod audit --before 120 --json"
	status := listCommand(control, "status", "Show open reports, bans, mutes, moderators and the announcement", printStatus,
		func([]string) string { return webapi.ModerationPath })
	status.Example = "  playhall mod status\n  playhall mod status --data /var/lib/playhall --json"
	find := listCommand(control, "find NAME", "Show the players whose name begins so", printPlayers,
		func(args []string) string { return playersPath(args[0]) })
	find.Example = "  playhall mod find An"
	return []*cobra.Command{audit, status, find}
}

func listCommand[T any](
	control *moderation.Control, use, short string, show func(io.Writer, T), path func(args []string) string,
) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.ExactArgs(strings.Count(use, " "))}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(command *cobra.Command, args []string) error {
		var list T
		if err := control.Get(command.Context(), path(args), &list); err != nil {
			return adviseOnMod(err)
		}
		if *asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(list)
		}
		show(command.OutOrStdout(), list)
		return nil
	}
	return command
}

func printPlayers(out io.Writer, players []protocol.Person) {
	if len(players) == 0 {
		fmt.Fprintln(out, "No player's name begins so. Capitals count.")
	}
	for _, p := range players {
		fmt.Fprintf(out, "%s  %q\n", p.ID, p.Name)
	}
}

func printStatus(out io.Writer, status webapi.ModerationStatus) {
	fmt.Fprintln(out, "Open reports:", len(status.Reports))
	for _, r := range status.Reports {
		fmt.Fprintf(out, "  Report %d, by %s.%s\n    %s %d, by %s: %q\n", r.ID, person(r.By.ID, r.By.Name), reason(r.Reason),
			cmp.Or(r.Line.Room, "lobby"), r.Line.ID, person(r.Line.Player, r.Line.Name), r.Line.Text)
	}
	fmt.Fprintln(out, "Bans and mutes:", len(status.Sanctions))
	for _, s := range status.Sanctions {
		state, until := "muted", "for good"
		if s.Action == webapi.ActionBan {
			state = "banned"
		}
		if s.Until != 0 {
			until = "until " + moment(s.Until)
		}
		fmt.Fprintf(out, "  %s is %s %s.%s\n", person(s.Player.ID, s.Player.Name), state, until, reason(s.Reason))
	}
	fmt.Fprintln(out, "Moderators:", len(status.Moderators))
	for _, m := range status.Moderators {
		fmt.Fprintf(out, "  %s\n", person(m.ID, m.Name))
	}
	if status.Announcement != nil {
		fmt.Fprintf(out, "Announcement: %q\n", status.Announcement.Text)
	}
}

func printAudit(out io.Writer, entries []webapi.AuditEntry) {
	if len(entries) == 0 {
		fmt.Fprintln(out, "There are no entries.")
	}
	for _, e := range entries {
		by := "command"
		if e.By.ID != moderation.Operator {
			by = person(e.By.ID, e.By.Name)
		}
		fmt.Fprintf(out, "%d  %s  %s: %s\n", e.ID, moment(e.At), by, describeAct(e.Act, e.Name))
	}
}
