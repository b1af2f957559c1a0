package console_test

import (
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/console"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

// fixture adds to the world a console that reads its node.
type fixture struct {
	*testworld.World
	t    *testing.T
	site *console.Site
	url  string
}

func newFixture(t *testing.T, options devnet.Options) *fixture {
	t.Parallel()
	w := &fixture{World: testworld.New(t, options), t: t}
	// The test's own calls go round the node, so that only the page's are counted or cut off.
	w.Owner = vane.NewClient(w.Client().Client(), w.Network, vane.WithSigner(w.Signer(0)))
	var err error
	w.site, err = console.New(t.Context(), w.Owner, console.Home{})
	require.NoError(t, err)
	w.url = w.Host(w.site)
	return w
}

func newBrowserFixture(t *testing.T, options devnet.Options) *fixture {
	needBrowser(t)
	return newFixture(t, options)
}

func policy(window time.Duration) vane.Policy {
	return vane.NewPolicy("BTC", window, vane.MustAmount("5"))
}

func (w *fixture) launch(name string, policy vane.Policy) *vane.Agent {
	return w.Launch(name, policy, "900", "50")
}

func (w *fixture) open(page string, address common.Address) *tab {
	p := newTab(w.t, w.url, w.Node.URL)
	p.do(chromedp.Navigate(w.url + "/#/" + page + "/" + address.Hex()))
	return p
}

// clone deploys an ERC-1167 clone of a contract, as the second test account.
func (w *fixture) clone(implementation common.Address) common.Address {
	code := slices.Concat(common.FromHex("3d602d80600a3d3981f3363d3d373d3d3d363d73"), implementation[:], common.FromHex("5af43d82803e903d91602b57fd5bf3"))
	receipt, err := w.Owner.As(w.Signer(1)).Send(w.Context(), vane.Call{Data: code})
	require.NoError(w, err)
	return receipt.Contract
}

// secondHub deploys and funds another hub for the same agents.
func (w *fixture) secondHub() common.Address {
	deployed, err := w.Owner.Deploy(w.Context(), vane.DeployOptions{HubOnly: true})
	require.NoError(w, err)
	return deployed.Hub
}
