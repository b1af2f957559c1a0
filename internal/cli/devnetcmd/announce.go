package devnetcmd

import (
	"maps"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

// announce prints what a user needs in order to reach the devnet.
func announce(a *app.App, net *devnet.Devnet, url string, opts serveOptions) {
	account := net.Accounts()[0].Address
	fields := app.Object{"rpc_url": url, "chain_id": somnia.ChainID, "seed": opts.Seed, "time": net.Now().Unix(), "account": account}
	t := ui.NewTable()
	t.Rowf("RPC URL", "%s (chain id %d)", url, somnia.ChainID)
	if opts.manual {
		t.Rowf("Clock", "%s, stopped; `vane devnet advance 1h` moves it", ui.Time(net.Now()))
	} else {
		t.Rowf("Clock", "%s, at %vx real time", ui.Time(net.Now()), opts.speed)
	}
	t.Rowf("Account", "%s, the first of Foundry's ten test accounts", account)
	chainID, block := net.Forked()
	if chainID == 0 {
		maps.Copy(fields, describeContracts(net, opts.Profile, t))
	} else {
		fields["fork"] = app.Object{"chain_id": chainID, "block": block}
	}
	if len(opts.Faults) > 0 {
		t.Row("Faults", strings.Join(opts.Faults, ", "))
	}
	a.Event(fields, func() {
		if chainID == 0 {
			a.Printf("A simulated Somnia is running, with the markets of %s and seed %d.\n", opts.Profile, opts.Seed)
		} else {
			a.Printf("A fork of chain %d at block %d is running. That network is sent nothing.\n", chainID, block)
		}
		a.Table(t)
		a.Printf("")
		if !strings.HasSuffix(url, ":"+app.DevnetPort()) {
			a.Remarkf("To reach it from another terminal: export ETH_RPC_URL=%s", url)
		}
	})
}

// describeContracts adds the venue's and Vane's addresses to the table, and returns them for JSON.
func describeContracts(net *devnet.Devnet, profile string, t *ui.Table) app.Object {
	venue, vane := net.Venue().Addresses(), net.Deployment()
	fields := app.Object{
		"profile": profile, "module": venue.Module, "collateral": venue.Collateral, "decimals": net.Venue().Decimals(),
		"venue_id": net.Venue().VenueID(), "hub": nil, "factory": nil, "lens": nil,
	}
	t.Row("Module", venue.Module)
	t.Rowf("Collateral", "%s (%d decimals)", venue.Collateral, net.Venue().Decimals())
	if vane.Factory == (common.Address{}) {
		t.Row("Vane", "not deployed; `vane deploy` does that")
		return fields
	}
	fields["hub"], fields["factory"], fields["lens"] = vane.Hub, vane.Factory, vane.Lens
	t.Row("Factory", vane.Factory)
	t.Row("Hub", vane.Hub)
	return fields
}
