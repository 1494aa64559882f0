package commands

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"github.com/playhall/playhall/internal/store"
	"github.com/playhall/playhall/protocol"
)

// build describes the binary. Scripts rely on its keys.
type build struct {
	Version string `json:"version"`
	// Commit is empty when Go does not record it: after go run, or go install of a tag.
	Commit   string `json:"commit"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
	Protocol int    `json:"protocol"`
	Data     int64  `json:"data"`
}

func describeBuild(info *debug.BuildInfo) build {
	b := build{
		Version: cmp.Or(info.Main.Version, "(devel)"), Go: info.GoVersion, Platform: runtime.GOOS + "/" + runtime.GOARCH,
		Protocol: protocol.Version, Data: store.Version(),
	}
	b.Commit, _ = module.PseudoVersionRev(b.Version) // no other kind of version names one
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			b.Commit = setting.Value
		}
	}
	return b
}

func (b build) text(name string) string {
	text := name + " " + b.Version + "\n"
	if b.Commit != "" {
		text += "commit    " + b.Commit + "\n"
	}
	return text + fmt.Sprintf("go        %s %s\nprotocol  %d\ndata      %d\n", b.Go, b.Platform, b.Protocol, b.Data)
}

// addVersion adds the version command, and --version for the same.
func addVersion(root *cobra.Command) {
	var asked, asJSON bool
	show := func(command *cobra.Command, _ []string) error {
		info, _ := debug.ReadBuildInfo()
		b := describeBuild(cmp.Or(info, &debug.BuildInfo{}))
		if asJSON {
			return json.NewEncoder(command.OutOrStdout()).Encode(b)
		}
		_, err := fmt.Fprint(command.OutOrStdout(), b.text(root.Name()))
		return err
	}
	version := &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Long: "Print the version, what it was built from, and the newest protocol and data\n" +
			"format that it knows. It also speaks every earlier protocol, and opens older data.",
		Example: "  playhall version\n  playhall version --json",
		Args:    cobra.NoArgs,
		RunE:    show,
	}
	version.Flags().BoolVar(&asJSON, "json", false, "print version, commit, go, platform, protocol and data as JSON")
	root.AddCommand(version)

	root.Flags().BoolVar(&asked, "version", false, "print the version")
	root.Flags().BoolVar(&asJSON, "json", false, "with --version, print JSON")
	otherwise := root.RunE
	root.RunE = func(root *cobra.Command, args []string) error {
		if asked || asJSON {
			return show(root, args)
		}
		return otherwise(root, args)
	}
}
