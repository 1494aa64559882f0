package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// CompleteFlag has shells offer values for a flag. A flag that takes a list is completed after each comma.
func CompleteFlag(command *cobra.Command, name string, values ...string) {
	isList := strings.HasSuffix(command.Flag(name).Value.Type(), "Slice")
	complete := func(_ *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
		if !isList {
			return values, cobra.ShellCompDirectiveNoFileComp
		}
		listed := typed[:strings.LastIndex(typed, ",")+1]
		for _, value := range values {
			if !slices.Contains(strings.Split(listed, ","), value) {
				offers = append(offers, listed+value)
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, complete))
}

// CompleteFiles has shells offer files as a command's arguments: any, or those with one of the extensions.
func CompleteFiles(extensions ...string) cobra.CompletionFunc {
	if len(extensions) == 0 {
		return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

// CompleteFolders has shells offer folders for a flag.
func CompleteFolders(command *cobra.Command, name string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)))
}
