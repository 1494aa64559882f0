package commands

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/tools/load"
)

func loadCommand(config hall.Config) *cobra.Command {
	command := load.NewCommand(load.GamesOf(config.Games, config.Realtime))
	command.Long = "Fill a hall with made-up players over real sockets, and report what they received\n" +
		"and how long their moves waited. In a turn-based game they make random legal moves.\n" +
		"In Arena each turns and shoots twice a second, and in other real-time games they only\n" +
		"receive. Their guests and games stay in the hall's data folder, so use a hall that was\n" +
		"started for the purpose."
	command.Example = "  playhall serve --data /tmp/load --trust-loopback   # in another terminal\n" +
		"  playhall load --rooms 20 --seconds 30\n" +
		"  playhall load --game " + cmp.Or(config.GameKeys()...) + " --rooms 100 --think 5s --reconnect --seconds 60   # restart the hall meanwhile\n" +
		"  playhall load --rooms 0 --lobby 500 --churn 120"
	cli.CompleteFlag(command, "game", config.GameKeys()...)
	return command
}
