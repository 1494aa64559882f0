package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/sync/errgroup"

	"github.com/playhall/playhall/hall"
	"github.com/playhall/playhall/internal/cli"
	"github.com/playhall/playhall/internal/transport/https"
)

// domainFlags are those of serve that put a hall on a domain of its own.
type domainFlags struct {
	site     https.Config
	httpAddr string
}

func newDomainFlags(flags *pflag.FlagSet) *domainFlags {
	d := &domainFlags{site: https.Config{Network: https.Internet()}, httpAddr: ":80"}
	flags.Func("domain", "serve HTTPS at this `name`, on port 443, with a certificate from Let's Encrypt, whose terms you accept",
		func(text string) (err error) {
			d.site.Domain, err = https.ParseDomain(text)
			return err
		})
	flags.Var((*address)(&d.httpAddr), "http-addr", "with --domain, the `address` that redirects plain HTTP, or \"\" for none")
	flags.StringVar(&d.site.Authority, "acme-url", https.LetsEncrypt, "with --domain, the `URL` of the certificate authority")
	return d
}

func (d *domainFlags) serve(ctx context.Context, addr string, config hall.Config, out io.Writer) error {
	switch {
	case config.NATS != "":
		return cli.BadUsage("--domain is for one node: with --nats, let the proxy in front of the nodes hold the certificate, and set --public-url")
	case config.PublicURL != "" && strings.TrimSuffix(config.PublicURL, "/") != d.url():
		return cli.BadUsage("--domain sets the public URL to %s: leave out --public-url, or behind a proxy leave out --domain", d.url())
	case !strings.HasPrefix(d.site.Authority, "https://"):
		return cli.BadUsage("--acme-url must be like %s", https.LetsEncrypt)
	}
	secure, err := listen(addr, portAdvice{
		inUse:  "stop the web server that has it, or put the hall behind that with --public-url in place of --domain",
		denied: allowLowPorts, flag: "--addr",
	})
	if err != nil {
		return err
	}
	defer secure.Close()
	var plain net.Listener
	if d.httpAddr != "" {
		plain, err = listen(d.httpAddr, portAdvice{
			inUse:  `stop the web server that has it, or do without the redirect to HTTPS with --http-addr ""`,
			denied: allowLowPorts, flag: "--http-addr",
		})
		if err != nil {
			return err
		}
		defer plain.Close()
	}
	return d.serveOn(ctx, secure, plain, config, out)
}

const allowLowPorts = `use deploy/playhall.service, or allow it once with: sudo setcap cap_net_bind_service=+ep "$(command -v playhall)"`

func (d *domainFlags) url() string { return "https://" + d.site.Domain }

// serveOn says that the hall is open only once it has its certificate. The plain listener may be nil.
func (d *domainFlags) serveOn(ctx context.Context, secure, plain net.Listener, config hall.Config, out io.Writer) error {
	config.PublicURL, d.site.Data, d.site.Log = d.url(), config.Data, config.Log
	h, err := openHall(ctx, config)
	if err != nil {
		return err
	}
	site := https.New(d.site, secure)
	defer site.Close()
	if plain != nil {
		defer site.Redirect(plain)()
	}
	work, ctx := errgroup.WithContext(ctx)
	work.Go(func() error { return h.Serve(ctx, site.Listener()) })
	work.Go(func() error {
		if err := site.AwaitCertificate(ctx); err != nil {
			return fmt.Errorf("there is no certificate for %s: %w", d.site.Domain, err)
		}
		announce(out, d.url(), "Friends join at the same address. Its certificate renews by itself.", config)
		if plain != nil {
			site.WarnIfPort80IsClosed(ctx)
		}
		return nil
	})
	return errors.Join(work.Wait(), h.Close())
}
