package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli/commands"
)

// calls finds playhall's arguments on a line of shell, up to a pipe, a redirection or a comment.
var calls = regexp.MustCompile(`(?m)(?:^|[ (])playhall ([^|>&#)\n]*)`)

func TestEveryCommandHasExamplesThatParse(t *testing.T) {
	commands.Each(newRoot(), func(command *cobra.Command) {
		shown := false
		for _, call := range calls.FindAllStringSubmatch(command.Example, -1) {
			args, err := shlex.Split(call[1], true)
			must(t, err)
			root := newRoot()
			commands.Each(root, func(each *cobra.Command) {
				each.RunE = func(*cobra.Command, []string) error {
					shown = shown || strings.HasPrefix(each.CommandPath(), command.CommandPath())
					return nil
				}
			})
			root.SetArgs(args)
			if err := root.Execute(); err != nil {
				t.Errorf("%s, in the example %q: %v", command.CommandPath(), call[0], err)
			}
		}
		if !shown {
			t.Errorf("%s has no example of itself", command.CommandPath())
		}
	})
}

func TestTheScenarioInTheHelpPasses(t *testing.T) {
	_, sample, _ := strings.Cut(typed(t, "", "help evolution scenario").out, "YAML:\n")
	sample, _, _ = strings.Cut(sample, "Usage:")
	if got := typed(t, sample, "evolution scenario run -"); !strings.Contains(got.out, "1 scenario passed, with 3 checks") {
		t.Errorf("%+v", got)
	}
}

func TestShellsAreOfferedValuesAndFiles(t *testing.T) {
	// Cobra's scripts end their question with a code for what else to offer.
	const files, nothing, listGoesOn, byExtension, folders = ":0", ":4", ":6", ":8", ":16"
	for line, want := range map[string][]string{
		"evolution simulate --decks base,": {"base,plants", listGoesOn},
		"evolution simulate --bots ":       {"random", "greedy", listGoesOn},
		"evolution simulate --games ":      {nothing},
		"load --game ":                     {"arena", "evolution", nothing},
		"serve --log-format ":              {"json", nothing},
		"serve --data ":                    {folders},
		"mod ban --data ":                  {folders},
		"evolution scenario run ":          {"yaml", byExtension},
		"puzzle solve ":                    {files},
		"restore ":                         {files},
	} {
		offered := strings.Fields(typed(t, "", "__complete "+line).out)
		for _, word := range want {
			if !slices.Contains(offered, word) {
				t.Errorf("%q offers %q, without %q", line, offered, word)
			}
		}
	}
}
