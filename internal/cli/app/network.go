package app

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/settings"
	vane "github.com/vane/vane/sdk"
)

// DevnetPort is where `vane devnet` listens, and where the network devnet is looked for.
func DevnetPort() string { return cmp.Or(os.Getenv("VANE_DEVNET_PORT"), "8545") }

// Networks are the built-in networks with the saved profiles laid over them.
type Networks struct {
	ByName map[string]vane.Network
	// Saved holds the profiles that are in the settings file.
	Saved map[string]settings.Profile
	// CurrentAgents holds the choices of `vane agents use`, by network.
	CurrentAgents map[string]settings.CurrentAgent
	// Home is the directory of the settings.
	Home string
	// Default is named by VANE_NETWORK or `vane network use`. Selected is --network, or else Default.
	Default, Selected string
}

// Names lists the networks in alphabetical order.
func (n *Networks) Names() []string { return slices.Sorted(maps.Keys(n.ByName)) }

// Get finds a network, or says which there are.
func (n *Networks) Get(name string) (vane.Network, error) {
	network, ok := n.ByName[name]
	if !ok {
		return network, Usagef("there is no network named %q", name).Hintf("choose from %s, or see `vane network add`", strings.Join(n.Names(), ", "))
	}
	return network, nil
}

// Preset is the built-in network of a chain, or a zero one.
func Preset(chainID uint64) vane.Network {
	for _, preset := range vane.Networks() {
		if preset.ChainID != chainID {
			continue
		}
		if chainID == vane.DevnetChainID {
			preset.RPCURLs = []string{"http://127.0.0.1:" + DevnetPort()}
		}
		return preset
	}
	return vane.Network{ChainID: chainID}
}

// Networks reads the settings.
func (a *App) Networks() (*Networks, error) {
	home, err := settings.Home()
	if err != nil {
		return nil, Usagef("%w", err)
	}
	saved, err := settings.Load(home)
	if err != nil {
		return nil, Usagef("%w", err)
	}
	n := &Networks{
		ByName: map[string]vane.Network{}, Saved: saved.Networks, CurrentAgents: saved.CurrentAgents, Home: home,
		Default: cmp.Or(os.Getenv("VANE_NETWORK"), saved.Default, vane.Devnet().Name),
	}
	n.Selected = cmp.Or(a.network, n.Default)
	for _, preset := range vane.Networks() {
		n.ByName[preset.Name] = Preset(preset.ChainID)
	}
	for name, profile := range saved.Networks {
		network := Preset(profile.ChainID)
		network.Name, network.Factory = name, profile.Factory
		if len(profile.RPCURLs) > 0 {
			network.RPCURLs = profile.RPCURLs
		}
		if profile.Venue != nil {
			network.Venue = vane.Venue(*profile.Venue)
		}
		n.ByName[name] = network
	}
	return n, nil
}

// CompleteNetworks completes a network's name.
func (a *App) CompleteNetworks(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
	if networks, err := a.Networks(); err == nil {
		names = networks.Names()
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// RPCURLs are the endpoints given by --rpc-url or ETH_RPC_URL, if any.
func (a *App) RPCURLs() []string {
	return strings.FieldsFunc(cmp.Or(a.rpcURL, os.Getenv("ETH_RPC_URL")), func(r rune) bool { return r == ',' || r == ' ' })
}

// Network is the selected network, with its endpoints overridden if they were.
func (a *App) Network() (vane.Network, error) {
	networks, err := a.Networks()
	if err != nil {
		return vane.Network{}, err
	}
	network, err := networks.Get(networks.Selected)
	if urls := a.RPCURLs(); len(urls) > 0 {
		network.RPCURLs = urls
	}
	return network, err
}

// Endpoints writes URLs without their paths and credentials, which often hold an access token.
func Endpoints(urls []string) []string {
	shown := make([]string, len(urls))
	for i, raw := range urls {
		shown[i] = "(not a URL)"
		if parsed, err := url.Parse(raw); err == nil && parsed.Host != "" {
			shown[i] = parsed.Scheme + "://" + parsed.Host
			if strings.TrimSuffix(raw, "/") != shown[i] {
				shown[i] += "/…"
			}
		}
	}
	return shown
}

// networkHint is the next step when the selected network cannot be reached.
func (a *App) networkHint() string {
	network, err := a.Network()
	switch {
	case err != nil:
		return ""
	case a.rpcURL != "":
		return "check --rpc-url, and that --network (now " + network.Name + ") names its chain"
	case len(a.RPCURLs()) > 0:
		return "check ETH_RPC_URL, and that --network (now " + network.Name + ") names its chain"
	case network.ChainID == vane.DevnetChainID:
		return "start a local chain with `vane devnet`, or choose another with --network"
	}
	return "try again, or give another endpoint with --rpc-url"
}

// deploymentHint is the next step when a saved deployment is not on the chain.
func (a *App) deploymentHint() string {
	networks, err := a.Networks()
	if err != nil || networks.Saved[networks.Selected].ChainID != vane.DevnetChainID {
		return ""
	}
	return "if that was saved from an earlier devnet, `vane network remove " + networks.Selected + "` forgets it"
}

// Identify asks a network's endpoints which chain they serve, and gives that chain's preset with those endpoints.
func Identify(ctx context.Context, network vane.Network) (vane.Network, error) {
	probe, err := vane.Dial(network)
	if err != nil {
		return network, err
	}
	defer probe.Close()
	if _, err := probe.Head(ctx); err != nil {
		return network, err
	}
	preset := Preset(probe.Network().ChainID)
	preset.Name, preset.RPCURLs = cmp.Or(preset.Name, fmt.Sprint("chain ", preset.ChainID)), network.RPCURLs
	return preset, nil
}

// SourceNetwork is Network for a command that only reads the venue. Without --network, an endpoint may be of any chain.
func (a *App) SourceNetwork(ctx context.Context) (vane.Network, error) {
	network, err := a.Network()
	if err != nil || a.network != "" || len(a.RPCURLs()) == 0 {
		return network, err
	}
	found, err := Identify(ctx, vane.Network{RPCURLs: network.RPCURLs})
	if err != nil || found.ChainID != network.ChainID {
		return found, err
	}
	return network, nil
}
