package command

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/games/evolution/internal/recorded"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
	"github.com/playhall/playhall/internal/cli"
)

func newScenarioTrace() *cobra.Command {
	return &cobra.Command{
		Use:               "trace FILE",
		Short:             "Tell a YAML scenario's story, or trace cases in JSON Lines",
		Example:           "  playhall evolution scenario trace mimicry.yaml\n  playhall evolution scenario trace cases.jsonl > traces.jsonl",
		ValidArgsFunction: cli.CompleteFiles("yaml", "yml", "jsonl"),
		Args:              cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := cli.Open(cmd, args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			in, out := bufio.NewReader(file), bufio.NewWriter(cmd.OutOrStdout())
			if isJSONLines(args[0], in) {
				err = recorded.TraceLines(in, out)
			} else {
				err = tellStories(args[0], in, out)
			}
			return errors.Join(err, out.Flush())
		},
	}
}

// isJSONLines goes by a file's name, and for standard input by whether it opens with a brace.
func isJSONLines(path string, in *bufio.Reader) bool {
	if extension := strings.ToLower(filepath.Ext(path)); isYAML(path) || extension == ".jsonl" {
		return extension == ".jsonl"
	}
	head, _ := in.Peek(in.Size())
	return bytes.HasPrefix(bytes.TrimLeft(head, "\ufeff \t\r\n"), []byte("{"))
}

// tellStories shows failed expectations too, but leaves failing for them to "run".
func tellStories(path string, in io.Reader, out io.Writer) error {
	scenarios, err := readScenarios(path, in)
	for i, sc := range scenarios {
		if i > 0 {
			fmt.Fprintln(out)
		}
		result := sc.Run(scenario.Options{Tell: true})
		fmt.Fprintf(out, "== %s\n%s", sc.Name, result.Story)
		for _, failure := range result.Failures {
			fmt.Fprintln(out, "FAIL", locate(path, failure))
		}
	}
	return err
}
