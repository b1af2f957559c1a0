// Package demo is the embedded devnet behind `vane mcp --demo`. Its first test account owns every agent.
package demo

import (
	"context"
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/bonds"
	"github.com/vane/vane/sdk/devnet"
)

// The demo starts this far into a window, when the order books have quotes.
const startOffset = 20 * time.Second

var (
	agentCash    = vane.MustAmount("100")
	agentGas     = vane.MustAmount("20")
	operatorCash = vane.MustAmount("100")
)

// World is a devnet whose clock stands still until it is advanced.
type World struct {
	*devnet.Devnet
	// Owner signs as the first test account.
	Owner *vane.Client
	// Policy is that of the agents to come.
	Policy vane.Policy
	// Resolvers, if there are any, make each operator a bonded one.
	Resolvers []common.Address

	mu     sync.Mutex
	agents int
}

// New starts a devnet.
func New(options devnet.Options) (*World, error) {
	chain, err := devnet.New(options)
	if err != nil {
		return nil, err
	}
	return On(chain), nil
}

// On sets up the demo on a new devnet.
func On(chain *devnet.Devnet) *World {
	chain.Advance(startOffset)
	policy := vane.NewPolicy("BTC", 5*time.Minute, vane.MustAmount("5"))
	policy.Series = append(policy.Series,
		vane.Series{Asset: "ETH", Window: vane.Duration(5 * time.Minute)}, vane.Series{Asset: "BTC", Window: vane.Duration(15 * time.Minute)})
	// A cooldown would never end on a clock that stands still.
	policy.Strategy, policy.MaxPrice, policy.Cooldown = vane.StrategyNone, vane.MustPrice("0.9"), new(vane.Duration(0))
	policy.MaxSpread = vane.MustPrice("0.2") // mainnet's order books are wider than the default allows
	owner := vane.NewClient(chain.Client().Client(), vane.Devnet(), vane.WithSigner(vane.NewKeySigner(chain.Accounts()[0].Key)))
	return &World{Devnet: chain, Owner: owner, Policy: policy}
}

// Connect returns a client of the devnet.
func (w *World) Connect(options ...vane.Option) (*vane.Client, error) {
	return vane.NewClient(w.Client().Client(), vane.Devnet(), options...), nil
}

// NewAgent makes a funded, armed agent with no operator.
func (w *World) NewAgent(ctx context.Context) (*vane.Agent, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.agents++
	if err := w.giveFunds(w.Owner.Account(), agentCash); err != nil {
		return nil, err
	}
	agent, _, err := w.Owner.Create(ctx, fmt.Sprint("demo-", w.agents), w.Policy)
	if err != nil {
		return nil, err
	}
	if err := agent.Fund(ctx, agentCash, agentGas); err != nil {
		return nil, err
	}
	return agent, agent.Arm(ctx)
}

// Provision makes an agent, and appoints an operator or admits it under terms. A bonded operator gets
// collateral of its own to lock.
func (w *World) Provision(ctx context.Context, operator common.Address) (common.Address, error) {
	agent, err := w.NewAgent(ctx)
	if err == nil {
		err = w.giveFunds(operator, operatorCash)
	}
	if err != nil {
		return common.Address{}, err
	}
	if len(w.Resolvers) == 0 {
		return agent.Address, agent.AddOperator(ctx, operator)
	}
	gate, err := bonds.Publish(ctx, w.Owner, agent.Address, bonds.DefaultRules(w.Resolvers...))
	if err == nil {
		_, err = gate.Admit(ctx, operator, "demo")
	}
	return agent.Address, err
}

// giveFunds gives an account some collateral, and sets its coins to 1,000.
func (w *World) giveFunds(account common.Address, cash vane.Amount) error {
	w.Chain().SetBalance(account, new(big.Int).Mul(big.NewInt(1000), big.NewInt(params.Ether)))
	units, err := cash.Units(w.Venue().Decimals())
	if err != nil {
		return err
	}
	return w.Venue().Mint(account, units)
}
