// Package consolecmd serves the console, or writes it out as static files.
package consolecmd

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/localnet"
	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
)

// DefaultPort is where `vane console` listens.
const DefaultPort = 8640

// New returns `vane console`.
func New(a *app.App) *cobra.Command {
	var out string
	var port uint16
	var publishURL bool
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "console",
		GroupID: app.GroupRead,
		Short:   "Show agents, the hub and bonds in a browser",
		Long: `Serve a page on 127.0.0.1 that shows agents, the hub and bonds, and lets an owner act through a browser wallet.
The page reads the chain by itself: it never sees a key, and contacts nothing but the RPC endpoint.
It opens at --agent, else at the owner's agents, else at the hub.`,
		Example: "vane console\nvane console --network shannon --agent 0x…\nvane console --network shannon --out site",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if publishURL && out == "" {
				return app.Usagef("--yes needs --out")
			}
			site, network, err := build(cmd.Context(), a)
			if err != nil {
				return err
			}
			if out != "" {
				return write(a, site, network, out, publishURL)
			}
			listener, url, err := localnet.ListenConsole(port)
			if err != nil {
				return err
			}
			a.Event(map[string]string{"url": url, "network": network.Name}, func() {
				a.Printf("The console for %s is at %s until you press Ctrl-C.", network.Name, url)
			})
			return site.Serve(cmd.Context(), listener)
		},
	})
	cmd.Flags().Var(app.Parsed(&out, app.NotEmpty), "out", "write the page to `DIR` as static files, instead of serving it")
	cmd.Flags().Uint16VarP(&port, "port", "p", DefaultPort, "listen on port `N` of 127.0.0.1; 0 picks a free one")
	cmd.Flags().BoolVarP(&publishURL, "yes", "y", false, "with --out, publish an RPC URL that may hold an access token")
	cmd.MarkFlagsMutuallyExclusive("out", "port")
	return cmd
}

func build(ctx context.Context, a *app.App) (*console.Site, vane.Network, error) {
	client, err := a.Client()
	if err != nil {
		return nil, vane.Network{}, err
	}
	home, err := findHome(ctx, a, client)
	if err != nil {
		return nil, vane.Network{}, err
	}
	site, err := console.New(ctx, client, home)
	if errors.Is(err, console.ErrEndpoint) {
		err = app.Usagef("%w", err).Hintf("give another with --rpc-url")
	}
	return site, client.Network(), err
}

func findHome(ctx context.Context, a *app.App, client *vane.Client) (home console.Home, err error) {
	if home.Owner, err = a.Owner(client); err != nil && !errors.Is(err, app.ErrNoOwner) {
		return home, err
	}
	if a.AgentRef() == "" {
		return home, nil
	}
	_, agent, err := a.Agent(ctx)
	if err == nil {
		home.Agent = agent.Address
	}
	return home, err
}

func write(a *app.App, site *console.Site, network vane.Network, dir string, publishURL bool) error {
	// A path or a query is where providers put an access token.
	hasToken := func(shown string) bool { return strings.HasSuffix(shown, "…") }
	if slices.ContainsFunc(app.Endpoints(network.RPCURLs), hasToken) && !publishURL {
		return app.Usagef("the RPC URL has a path or a query, which may hold an access token, and the page would show it to every visitor").
			Hintf("give a public endpoint with --rpc-url, or --yes to publish this one")
	}
	if err := site.Write(dir); err != nil {
		return app.Usagef("--out: %w", err)
	}
	return a.Result(map[string]string{"directory": dir, "network": network.Name}, func() {
		a.Printf("Wrote the console for %s to %s. Any static host can serve it; it reads %s.",
			network.Name, dir, strings.Join(app.Endpoints(network.RPCURLs), ", "))
	})
}
