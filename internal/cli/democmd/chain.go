package democmd

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const window = 5 * time.Minute

var (
	stake   = vane.MustAmount("5")
	deposit = vane.MustAmount("500")
	credit  = vane.MustAmount("100")
)

// demoChain is an embedded devnet with one armed agent on it.
type demoChain struct {
	net    *devnet.Devnet
	client *vane.Client
	agent  *vane.Agent
	policy vane.Policy
	// armed is the block in which the agent was armed.
	armed vane.Head
}

// demoPolicy buys Up at even odds or better, and rests a bid when the order book asks more. A bid that the
// price runs away from lapses.
func demoPolicy() vane.Policy {
	policy := vane.NewPolicy("BTC", window, stake)
	policy.MaxPrice = vane.MustPrice("0.5")
	// The demo needs fills on mainnet's wide order books too.
	policy.MaxSpread = vane.Par
	policy.Params = map[string]string{"if_unfilled": "rest"}
	return policy
}

func newDemoChain(ctx context.Context, options devnet.Options, policy vane.Policy) (*demoChain, error) {
	net, err := devnet.New(options)
	if err != nil {
		return nil, app.Usagef("%w", err)
	}
	s := &demoChain{net: net, client: vane.NewClient(net.Client().Client(), vane.Devnet(), vane.WithSigner(vane.NewKeySigner(net.Accounts()[0].Key)))}
	if s.agent, s.policy, err = launch(ctx, s.client, "demo", policy); err != nil {
		return nil, err
	}
	s.armed, err = s.client.Head(ctx)
	return s, err
}

// launch does what an owner does: faucet, create, fund and arm. It returns the policy as it was set.
func launch(ctx context.Context, client *vane.Client, name string, policy vane.Policy) (*vane.Agent, vane.Policy, error) {
	if err := client.Faucet(ctx, deposit); err != nil {
		return nil, policy, err
	}
	agent, review, err := client.Create(ctx, name, policy)
	if err != nil {
		return nil, policy, err
	}
	if err := agent.Fund(ctx, deposit, credit); err != nil {
		return nil, policy, err
	}
	return agent, review.Policy, agent.Arm(ctx)
}

// traffic is what reached Vane's contracts while the agent was armed, by the chain's receipts.
type traffic struct {
	// wakes are the transactions that the chain made, and outside every other, from anyone.
	wakes, outside int
}

// trafficUntil reads the receipts of the blocks after arming, up to and including last.
func (s *demoChain) trafficUntil(last uint64) traffic {
	d := s.net.Deployment()
	ours := append([]common.Address{s.agent.Address, d.Hub, d.Factory, d.Lens, d.Finder, d.Implementation, d.TradingDesk, d.SettlingDesk}, d.Strategies...)
	var t traffic
	s.net.Chain().View(func(chain *somnia.System) {
		for _, r := range chain.Receipts(s.armed.Block+1, last) {
			switch {
			case r.To == nil || !slices.Contains(ours, *r.To):
			case r.Kind == somnia.KindWake:
				t.wakes++
			default:
				t.outside++
			}
		}
	})
	return t
}
