package commands

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/feature/moderation"
	"github.com/playhall/playhall/internal/transport/webapi"
	"github.com/playhall/playhall/internal/transport/wire"
	"github.com/playhall/playhall/protocol"
)

// modAct gives an action's arguments as PLAYER, or by the words that readOperand knows.
type modAct struct {
	action               webapi.Action
	args, short, example string
}

var modActs = []modAct{
	{webapi.ActionAppoint, "PLAYER", "Make a player a moderator", "Ann"},
	{webapi.ActionDismiss, "PLAYER", "Make a moderator a plain player again", "Ann"},
	{webapi.ActionBan, "PLAYER", "Keep a player out of the hall", "Bob --for 168h --reason 'cheating'"},
	{webapi.ActionUnban, "PLAYER", "Lift a ban", "Bob"},
	{webapi.ActionMute, "PLAYER", "Keep a player from chatting", "Bob --for 30m --reason 'spam'"},
	{webapi.ActionUnmute, "PLAYER", "Lift a mute", "Bob"},
	{webapi.ActionIssueLink, "PLAYER", "Make a one-time link that signs a player in", "Ann --reason 'new phone'"},
	{webapi.ActionWithdrawLink, "PLAYER", "Withdraw a link that has not been used", "Ann"},
	{webapi.ActionHide, "CHAT LINE", "Hide a line of chat", "lobby 42"},
	{webapi.ActionUnhide, "CHAT LINE", "Bring a hidden line back", "lobby 42"},
	{webapi.ActionStrike, "PLAYER GAME LIST", "Take a player's score off a leaderboard", "Bob puzzle day/2026-12-25 --reason 'solver'"},
	{webapi.ActionUnstrike, "PLAYER GAME LIST", "Put the score last struck back", "Bob puzzle size/4x4"},
	{webapi.ActionCloseRoom, "ROOM", "End a room without a result", "https://play.example.com/r/ROOM"},
	{webapi.ActionReopenRoom, "ROOM", "Let a room that a moderator closed go on", "ROOM"},
	{webapi.ActionUnnameRoom, "ROOM", "Take a table's name away", "ROOM"},
	{webapi.ActionAnnounce, "TEXT", "Show a text to everyone", "'The hall restarts at noon.'"},
	{webapi.ActionUnannounce, "", "Withdraw the announcement", ""},
	{webapi.ActionSettle, "REPORT", "Mark a report as dealt with", "7"},
	{webapi.ActionUnsettle, "REPORT", "Open a report again", "7"},
}

var modRefusals = map[protocol.Code]string{
	protocol.CodeNothingToUndo: "there is nothing of that kind to undo",
	protocol.CodeNoSuchRoom:    "there is no such room",
	protocol.CodeNoSuchLine:    "that chat has no such line",
	protocol.CodeNoSuchReport:  "there is no such report",
	protocol.CodeNoSuchScore:   "that player has no such score; name a GAME and a LIST as in 'puzzle size/4x4' or 'puzzle day/2026-12-25'",
	protocol.CodeGameOver:      "that room's game is over",
	protocol.CodeTextEmpty:     "the text is empty",
}

func modCommand(data string) *cobra.Command {
	mod := cli.Group(&cobra.Command{
		Use:   "mod",
		Short: "Moderate a running hall",
		Long: "Moderate the hall that is running on a data folder.\n\n" +
			"A PLAYER is an id, or a name that only one player has. A ROOM is an id or a link.\n" +
			"A CHAT is a ROOM, or \"lobby\". 'playhall mod status' shows each REPORT and its LINE.",
		Example: "  playhall mod appoint Ann\n  playhall mod status\n  playhall mod ban Bob --for 24h --reason 'spam'",
	})
	control := (*moderation.Control)(dataFlag(mod, data, "the hall's data `folder`"))
	mod.AddCommand(modLists(control)...)
	mod.AddCommand(modClub(control)...)
	for _, a := range modActs {
		mod.AddCommand(actCommand(control, a))
	}
	return mod
}

func actCommand(control *moderation.Control, a modAct) *cobra.Command {
	act, operands := webapi.Act{Action: a.action}, strings.Fields(a.args)
	var length time.Duration
	command := &cobra.Command{
		Use:     strings.TrimSpace(string(a.action) + " " + a.args),
		Short:   a.short,
		Example: "  playhall mod " + strings.TrimSpace(string(a.action)+" "+a.example),
		Args:    cobra.ExactArgs(len(operands)),
		RunE: func(command *cobra.Command, given []string) (err error) {
			if act.Minutes, err = minutesFor(command, length); err != nil {
				return err
			}
			var player protocol.Person
			for i, operand := range operands {
				if operand == "PLAYER" {
					player, err = onePlayer(command.Context(), *control, given[i])
				} else {
					err = readOperand(&act, operand, given[i])
				}
				if err != nil {
					return adviseOnMod(err)
				}
			}
			act.Player = player.ID
			done, err := control.Do(command.Context(), act)
			if err != nil {
				return adviseOnMod(err)
			}
			fmt.Fprintln(command.OutOrStdout(), describeAct(act, player.Name)+describeLink(done.Link))
			return nil
		},
	}
	if a.action == webapi.ActionBan || a.action == webapi.ActionMute {
		command.Flags().DurationVar(&length, "for", 0, "how long it lasts, such as 30m or 168h; without this, for good")
		command.Flags().StringVar(&act.Text, "reason", "", "the `text` that the player is shown")
		cli.CompleteFlag(command, "for", "30m", "24h", "168h")
	}
	if a.action == webapi.ActionStrike || a.action == webapi.ActionIssueLink {
		command.Flags().StringVar(&act.Text, "reason", "", "a `text` for the audit trail")
	}
	return command
}

// minutesFor checks the flag --for. Without it, it gives 0.
func minutesFor(command *cobra.Command, length time.Duration) (int64, error) {
	if command.Flags().Changed("for") && length < time.Minute {
		return 0, cli.BadUsage("--for must be a minute or more")
	}
	return int64(length / time.Minute), nil
}

func readOperand(act *webapi.Act, operand, given string) (err error) {
	switch operand {
	case "ROOM", "CHAT":
		if given != "lobby" {
			act.Room = path.Base(given)
		}
	case "LINE":
		act.Line, err = strconv.ParseInt(given, 10, 64)
	case "REPORT":
		act.Report, err = strconv.ParseInt(given, 10, 64)
	case "GAME":
		act.Game = given
	case "LIST":
		act.List = given
	case "TEXT":
		act.Text = given
	}
	if _, notNumber := errors.AsType[*strconv.NumError](err); notNumber {
		return cli.BadUsage("%s must be a number, as 'playhall mod status' shows it, and %q is none", operand, given)
	}
	return err
}

func playersPath(text string) string {
	return webapi.ModerationPlayersPath + "?q=" + url.QueryEscape(text)
}

// onePlayer never guesses between namesakes: anyone can take the name of one who is about to be appointed.
func onePlayer(ctx context.Context, control moderation.Control, text string) (none protocol.Person, _ error) {
	var found []protocol.Person
	if err := control.Get(ctx, playersPath(text), &found); err != nil {
		return none, err
	}
	var namesakes []string
	for _, player := range found {
		if player.ID == text {
			return player, nil
		}
		if player.Name == text {
			namesakes = append(namesakes, player.ID)
		}
	}
	switch len(namesakes) {
	case 0:
		return none, cli.BadUsage("no player has the id or name %q; 'playhall mod find' looks for one", text)
	case 1:
		return protocol.Person{ID: namesakes[0], Name: text}, nil
	}
	return none, cli.BadUsage("several players are named %q, so give an id: %s", text, strings.Join(namesakes, ", "))
}

func adviseOnMod(err error) error {
	if errors.Is(err, moderation.ErrNoHall) {
		return fmt.Errorf("%w; start it, or name its folder with --data", err)
	}
	if refusal := wire.Refusal(err); refusal != nil {
		if text, known := modRefusals[protocol.Code(refusal.Code)]; known {
			return cli.BadUsage("%s", text)
		}
		return fmt.Errorf("the hall refused: %w", err)
	}
	return err
}
