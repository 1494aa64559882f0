package commands

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"

	"github.com/spf13/cobra"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
)

// addHostingFlags adds those for running a hall in public: its proxies, metrics and log.
func addHostingFlags(serve *cobra.Command, config *hall.Config) {
	flags := serve.Flags()
	flags.Func("trusted-proxy", "the `addresses` or networks, with commas between, whose X-Forwarded headers are believed", func(list string) error {
		for text := range strings.SplitSeq(list, ",") {
			network, err := parseNetwork(strings.TrimSpace(text))
			if err != nil {
				return fmt.Errorf("%q is neither an IP address nor a network like 10.0.0.0/8", strings.TrimSpace(text))
			}
			config.TrustedProxies = append(config.TrustedProxies, network)
		}
		return nil
	})
	flags.Var((*address)(&config.Metrics), "metrics", "a private `address`, such as 127.0.0.1:9090, for Prometheus metrics and pprof")
	flags.Func("log-format", "the log's `format`: text (the default) or json", func(format string) error {
		switch format {
		case "text":
			config.Log = slog.New(slog.NewTextHandler(serve.ErrOrStderr(), nil))
		case "json":
			config.Log = slog.New(slog.NewJSONHandler(serve.ErrOrStderr(), nil))
		default:
			return errors.New("it must be text or json")
		}
		return nil
	})
	cli.CompleteFlag(serve, "log-format", "text", "json")
}

// parseNetwork takes an address for a network of one.
func parseNetwork(text string) (netip.Prefix, error) {
	if ip, err := netip.ParseAddr(text); err == nil {
		return ip.Unmap().Prefix(ip.Unmap().BitLen())
	}
	return netip.ParsePrefix(text)
}
