package commands

import (
	"github.com/spf13/cobra"

	"github.com/playhall/playhall/internal/cli"
)

func addHelp(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help := subcommand(root, "help")
	help.Short, help.Long = "Explain a command", ""
	help.Example = "  playhall help serve\n  playhall help mod ban"
	// Cobra's own succeeds on a topic that does not exist.
	help.RunE = func(_ *cobra.Command, topic []string) error {
		command, rest, err := root.Find(topic)
		if err == nil && command.HasSubCommands() {
			err = command.ValidateArgs(rest)
		}
		if err != nil {
			return err
		}
		command.InitDefaultHelpFlag()
		return command.Help()
	}
}

// completionSetups give each shell's line for the session at hand, and for all later ones.
var completionSetups = map[string]struct{ now, always string }{
	"bash": {
		"source <(playhall completion bash)",
		"playhall completion bash > ~/.local/share/bash-completion/completions/playhall",
	},
	"zsh":  {"source <(playhall completion zsh)", `playhall completion zsh > "${fpath[1]}/_playhall"`},
	"fish": {"playhall completion fish | source", "playhall completion fish > ~/.config/fish/completions/playhall.fish"},
	"powershell": {
		"playhall completion powershell | Out-String | Invoke-Expression",
		"playhall completion powershell >> $PROFILE",
	},
}

func addCompletion(root *cobra.Command) {
	// A command or flag that takes files says so.
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.InitDefaultCompletionCmd()
	completion := cli.Group(subcommand(root, "completion"))
	completion.Short = "Print a script that has a shell complete commands, flags and values"
	completion.Long = completion.Short + ".\nBash needs its bash-completion package, and zsh needs compinit to have run."
	completion.Example = "  " + completionSetups["bash"].now + "\n  " + completionSetups["fish"].now
	for _, shell := range completion.Commands() {
		setup := completionSetups[shell.Name()]
		shell.Short, shell.Long = "Print the script for "+shell.Name(), ""
		shell.Example = "  # In this shell\n  " + setup.now + "\n  # In every new one\n  " + setup.always
	}
}

func subcommand(root *cobra.Command, name string) *cobra.Command {
	command, _, err := root.Find([]string{name})
	cobra.CheckErr(err)
	return command
}
