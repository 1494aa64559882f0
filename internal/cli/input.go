package cli

import (
	"context"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// Stdin names standard input where a command takes a file.
const Stdin = "-"

// Open opens a file that a command was given. Ctrl+C ends a read, which the process would otherwise sit out.
func Open(command *cobra.Command, name string) (io.ReadCloser, error) {
	in := io.NopCloser(command.InOrStdin())
	if name != Stdin {
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			return nil, BadUsage("%s is a folder, where a file belongs", name)
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		in = file
	} else if IsTerminal(command.InOrStdin()) {
		command.PrintErrln("Type the input, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
	}

	ctx := command.Context()
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		defer in.Close()
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader, nil
}

// HallURL reads the flag --server, in which people often leave out http://.
func HallURL(server string) string {
	if server == "" || strings.Contains(server, "://") {
		return server
	}
	return "http://" + server
}
