package command

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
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
				err = traceCases(in, out)
			} else {
				err = tellStories(args[0], in, out)
			}
			return errors.Join(err, out.Flush())
		},
	}
}

// opensWithQuotedKey tells JSON from YAML in braces, whose keys are bare.
var opensWithQuotedKey = regexp.MustCompile(`^\x{feff}?\s*\{\s*"`)

// isJSONLines goes by a file's name, and failing that by how it opens.
func isJSONLines(path string, in *bufio.Reader) bool {
	if extension := strings.ToLower(filepath.Ext(path)); isYAML(path) || extension == ".jsonl" {
		return extension == ".jsonl"
	}
	head, _ := in.Peek(in.Size())
	return opensWithQuotedKey.Match(head)
}

func traceCases(in io.Reader, out io.Writer) error {
	err := recorded.TraceLines(in, out)
	if errors.Is(err, recorded.ErrLongLine) {
		return cli.BadUsage("%w", err)
	}
	return err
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
