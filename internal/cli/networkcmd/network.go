// Package networkcmd saves networks, deploys Vane on them and examines them.
package networkcmd

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

var profileName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,31}$`)

// New returns `vane network`.
func New(a *app.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "network",
		GroupID: app.GroupNetwork,
		Short:   "List, join and choose networks",
		Example: "vane network add shannon --factory $FACTORY\nvane network use shannon",
	}
	cmd.AddCommand(app.Without(newList(a), "rpc-url"), newAdd(a), app.Offline(newUse(a)), app.Offline(newRemove(a)))
	return cmd
}

func newList(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the built-in and saved networks",
		Example: "vane network list",
		RunE: func(*cobra.Command, []string) error {
			networks, err := a.Networks()
			if err != nil {
				return err
			}
			var list []app.Object
			t := ui.NewTable("", "NAME", "CHAIN", "MONEY", "FACTORY", "ENDPOINTS")
			for _, name := range networks.Names() {
				n, mark, factory := networks.ByName[name], "", "found on connecting"
				n.Factory = cmp.Or(n.Factory, n.SharedFactory())
				row := describe(n)
				if row["selected"] = name == networks.Selected; name == networks.Selected {
					mark = "*"
				}
				if n.Factory != (common.Address{}) {
					factory = n.Factory.Hex()
				}
				list = append(list, row)
				t.Row(mark, name, n.ChainID, map[bool]string{true: "real", false: "test"}[n.RealMoney()], factory, strings.Join(app.Endpoints(n.RPCURLs), ", "))
			}
			return a.Result(list, func() { a.Table(t) })
		},
	}
}

func describe(n vane.Network) app.Object {
	row := app.Object{"name": n.Name, "chain_id": n.ChainID, "rpc_urls": app.Endpoints(n.RPCURLs), "factory": nil, "real_money": n.RealMoney()}
	if n.Venue != (vane.Venue{}) {
		row["venue"] = n.Venue
	}
	if n.Factory != (common.Address{}) {
		row["factory"] = n.Factory
	}
	return row
}

// checkName keeps a name from changing chains, so that shannon never comes to mean mainnet.
func checkName(networks *app.Networks, name string, chainID uint64) error {
	if !profileName.MatchString(name) {
		return app.Usagef("%q cannot name a network: use up to 32 letters, digits, dots, dashes and underscores", name)
	}
	if known, ok := networks.ByName[name]; ok && known.ChainID != chainID {
		return app.Usagef("%s names chain %d, and this is chain %d", name, known.ChainID, chainID).Hintf("choose another name")
	}
	return nil
}

// save leaves out endpoints that are the built-in ones, so that a later release can change those.
func save(networks *app.Networks, network vane.Network) error {
	profile := settings.Profile{ChainID: network.ChainID, Factory: network.Factory}
	if !slices.Equal(network.RPCURLs, app.Preset(network.ChainID).RPCURLs) {
		profile.RPCURLs = network.RPCURLs
	}
	if network.Venue != app.Preset(network.ChainID).Venue {
		profile.Venue = new(settings.Venue(network.Venue))
	}
	return settings.Update(networks.Home, func(s *settings.Settings) { s.Networks[network.Name] = profile })
}

func suggestUse(a *app.App, networks *app.Networks, name string) {
	if networks.Default != name {
		a.Next("vane network use %s, or add --network %s to each command", name, name)
	}
}

// onName makes a command whose one argument is a known network.
func onName(a *app.App, cmd *cobra.Command, run func(*app.Networks, vane.Network) error) *cobra.Command {
	cmd.Args = app.Args("NAME")
	cmd.ValidArgsFunction = a.CompleteNetworks
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		networks, err := a.Networks()
		if err != nil {
			return err
		}
		network, err := networks.Get(args[0])
		if err != nil {
			return err
		}
		return run(networks, network)
	}
	return cmd
}

func newUse(a *app.App) *cobra.Command {
	cmd := &cobra.Command{Use: "use NAME", Short: "Choose the network of commands that name none", Example: "vane network use shannon"}
	return onName(a, cmd, func(networks *app.Networks, network vane.Network) error {
		if err := settings.Update(networks.Home, func(s *settings.Settings) { s.Default = network.Name }); err != nil {
			return err
		}
		return a.Result(describe(network), func() { a.Printf("Commands now use %s (chain %d).", network.Name, network.ChainID) })
	})
}

func newRemove(a *app.App) *cobra.Command {
	cmd := &cobra.Command{Use: "remove NAME", Short: "Forget a saved network; nothing on the chain changes", Example: "vane network remove team"}
	return onName(a, cmd, func(networks *app.Networks, network vane.Network) error {
		if _, saved := networks.Saved[network.Name]; !saved {
			return app.Usagef("%s is built in, and nothing is saved for it", network.Name)
		}
		if err := settings.Update(networks.Home, func(s *settings.Settings) {
			delete(s.Networks, network.Name)
			delete(s.CurrentAgents, network.Name)
			if s.Default == network.Name {
				s.Default = ""
			}
		}); err != nil {
			return err
		}
		return a.Result(describe(network), func() {
			a.Printf("Forgot %s.", network.Name)
			if network.Factory != (common.Address{}) {
				a.Printf("Keep its factory's address, %s, to find its agents again.", network.Factory)
			}
		})
	})
}
