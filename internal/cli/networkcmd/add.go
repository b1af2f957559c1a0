package networkcmd

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/send"
	vane "github.com/vane/vane/sdk"
)

type addOptions struct {
	factory common.Address
	venue   vane.Venue
	force   bool
}

func newAdd(a *app.App) *cobra.Command {
	var opts addOptions
	cmd := &cobra.Command{
		Use:   "add NAME",
		Short: "Save a network's endpoints, deployment or venue contracts, after checking them",
		Long: `Save a network. With --factory it joins a deployment, and first checks every contract's code against this
build or an earlier release. --module, --outcomes, --collateral and --feed name DreamDEX's contracts where
they are not at the published addresses; those left out are found on the chain.
The endpoint is --rpc-url, or else that of the network with this name, or of the selected one.`,
		Example: `vane network add shannon --factory $FACTORY
vane network add team --factory $FACTORY --rpc-url $URL,$FALLBACK_URL
vane network add tokyo --feed $FEED`,
		Args: app.Args("NAME"),
		RunE: func(cmd *cobra.Command, args []string) error { return add(cmd.Context(), a, args[0], opts) },
	}
	flags := cmd.Flags()
	flags.Var(app.Parsed(&opts.factory, vane.ParseAddress), "factory", "the `ADDRESS` of the deployment's factory")
	flags.Var(app.Parsed(&opts.venue.Module, vane.ParseAddress), "module", "the `ADDRESS` of the venue's markets module")
	flags.Var(app.Parsed(&opts.venue.Outcomes, vane.ParseAddress), "outcomes", "the `ADDRESS` of the venue's outcome token")
	flags.Var(app.Parsed(&opts.venue.Collateral, vane.ParseAddress), "collateral", "the `ADDRESS` of the token that markets are traded in")
	flags.Var(app.Parsed(&opts.venue.Feed, vane.ParseAddress), "feed", "the `ADDRESS` of the price feed")
	flags.BoolVar(&opts.force, "force", false, "replace a saved network that has another factory")
	return cmd
}

func add(ctx context.Context, a *app.App, name string, opts addOptions) error {
	networks, err := a.Networks()
	if err != nil {
		return err
	}
	if opts == (addOptions{force: opts.force}) && len(a.RPCURLs()) == 0 {
		return app.Usagef("there is nothing to save").Hintf("give --factory, --rpc-url or the address of one of the venue's contracts")
	}
	old := networks.Saved[name]
	if opts.factory = cmp.Or(opts.factory, old.Factory); old.Factory != (common.Address{}) && old.Factory != opts.factory && !opts.force {
		return app.Usagef("%s is already saved with the factory %s, by which its agents are found", name, old.Factory).
			Hintf("choose another name, or replace it with --force")
	}
	if opts.venue == (vane.Venue{}) && old.Venue != nil {
		opts.venue = vane.Venue(*old.Venue)
	}
	network, known := networks.ByName[name]
	if known && networks.Selected != networks.Default && networks.Selected != name {
		return app.Usagef("--network has no use here, since %s already names a network", name)
	}
	if urls := a.RPCURLs(); len(urls) > 0 {
		network.RPCURLs = urls
	} else if !known {
		if network, err = a.Network(); err != nil {
			return err
		}
	}
	if err := checkName(networks, name, network.ChainID); err != nil {
		return err
	}
	if network, err = app.Identify(ctx, network); err != nil {
		return err
	}
	network.Name, network.Factory = name, cmp.Or(opts.factory, network.Factory)
	if network, err = verify(ctx, network, opts); err != nil {
		return err
	}
	if err := save(networks, network); err != nil {
		return err
	}
	return a.Result(describe(network), func() {
		printAdded(a, network, opts)
		suggestUse(a, networks, name)
	})
}

// verify completes the venue that the options name, and checks it and the deployment on the chain.
func verify(ctx context.Context, network vane.Network, opts addOptions) (vane.Network, error) {
	named := opts.venue != vane.Venue{}
	if named {
		network.Venue = overlay(network.Venue, opts.venue)
	}
	client, err := vane.Dial(network)
	if err != nil {
		return network, err
	}
	defer client.Close()
	if named {
		if network.Venue, _, err = client.FindVenue(ctx); err != nil {
			return network, err
		}
		if err := client.CheckFeed(ctx, network.Venue.Feed); err != nil {
			return network, err
		}
	}
	if opts.factory == (common.Address{}) {
		return network, nil
	}
	// The deployment may be seconds old, and made from another machine.
	if err := send.Of(client).CatchUp(ctx); err != nil {
		return network, err
	}
	return network, client.Verify(ctx)
}

// overlay lays the named contracts over the built-in ones. Another module has tokens of its own.
func overlay(builtIn, named vane.Venue) vane.Venue {
	if cmp.Or(named.Module, builtIn.Module) != builtIn.Module {
		builtIn = vane.Venue{Feed: builtIn.Feed}
	}
	return vane.Venue{
		Module: cmp.Or(named.Module, builtIn.Module), Outcomes: cmp.Or(named.Outcomes, builtIn.Outcomes),
		Collateral: cmp.Or(named.Collateral, builtIn.Collateral), Feed: cmp.Or(named.Feed, builtIn.Feed),
	}
}

func printAdded(a *app.App, network vane.Network, opts addOptions) {
	if opts.factory == (common.Address{}) {
		a.Printf("Saved %s: chain %d.", network.Name, network.ChainID)
	} else {
		a.Printf("Saved %s: chain %d, factory %s. Its contracts are genuine.", network.Name, network.ChainID, network.Factory)
	}
	if opts.venue != (vane.Venue{}) {
		t := ui.NewTable()
		t.Row("Module", network.Venue.Module)
		t.Row("Outcome token", network.Venue.Outcomes)
		t.Row("Collateral", network.Venue.Collateral)
		t.Row("Price feed", network.Venue.Feed)
		a.Table(t)
	}
}
