package commands

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
)

// addHostingFlags adds those for running a hall in public: its proxies, metrics and log.
func addHostingFlags(serve *cobra.Command, config *hall.Config) *logFormat {
	flags, format := serve.Flags(), logFormat("text")
	flags.Var((*networks)(&config.TrustedProxies), "trusted-proxy",
		"the `addresses` or networks, with commas between, whose X-Forwarded headers are believed")
	flags.Var((*address)(&config.Metrics), "metrics", "a private `address`, such as 127.0.0.1:9090, for Prometheus metrics and pprof")
	flags.Var(&format, "log-format", "the log's `format`: text or json")
	cli.CompleteFlag(serve, "log-format", "text", "json")
	return &format
}

type networks []netip.Prefix

func (n *networks) Type() string { return "addresses" }

func (n *networks) String() string { return strings.Trim(fmt.Sprint([]netip.Prefix(*n)), "[]") }

func (n *networks) Set(list string) error {
	for text := range strings.SplitSeq(list, ",") {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if ip, notAlone := netip.ParseAddr(text); notAlone == nil {
			network, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		if err != nil {
			return fmt.Errorf("%q is neither an IP address nor a network like 10.0.0.0/8", text)
		}
		*n = append(*n, network)
	}
	return nil
}

type logFormat string

func (f *logFormat) Type() string   { return "format" }
func (f *logFormat) String() string { return string(*f) }

func (f *logFormat) Set(name string) error {
	if name != "text" && name != "json" {
		return errors.New("it must be text or json")
	}
	*f = logFormat(name)
	return nil
}

func (f *logFormat) logger(out io.Writer) *slog.Logger {
	if *f == "json" {
		return slog.New(slog.NewJSONHandler(out, nil))
	}
	return slog.New(slog.NewTextHandler(out, nil))
}
