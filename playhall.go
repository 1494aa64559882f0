// Package playhall makes a whole program of a list of games: one that serves a
// hall, and has the commands to moderate it, back it up and measure it.
//
// Package game says what a game is, and game/simple is the short way to write one.
// Package hall opens a hall inside a program that has other work.
package playhall

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli/commands"
)

// Main runs the command line, and exits. The config names the games, and its other
// fields are the defaults of serve's flags. Nil Pages means the usual web client.
// The program's own commands, if it has any, stand beside serve.
func Main(config hall.Config, own ...*cobra.Command) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)

	name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"), ".test")
	// What Windows shows after a double click. It is one text for the whole process.
	cobra.MousetrapHelpText = name + " is started from a terminal.\n\nOpen one in this folder, and run:  .\\" + name + " serve\n"
	os.Exit(commands.Execute(ctx, commands.NewRoot(name, config, own...)))
}
