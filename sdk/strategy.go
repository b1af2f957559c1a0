package vane

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/policy"
)

// Strategy resolves a name that the factory offers, an address, or the path of a forge artifact.
func (c *Client) Strategy(ctx context.Context, ref string) (Strategy, error) {
	d, err := c.Deployment(ctx)
	if err != nil {
		return Strategy{}, err
	}
	contract, err := c.findStrategy(ctx, d, ref)
	return contract.Strategy, err
}

// StrategyCode reads the code of a deployed strategy, for a backtest to run on a chain of its own.
// It refuses a contract that reads its storage, since the code alone would not behave as that does.
func (c *Client) StrategyCode(ctx context.Context, address common.Address) ([]byte, error) {
	return strategy.CopyCode(ctx, c.conn, address)
}

func (c *Client) findStrategy(ctx context.Context, d *Deployment, ref string) (strategy.Contract, error) {
	ref = cmp.Or(ref, DefaultStrategy)
	if s, ok := d.strategyNamed(ref); ok {
		return strategy.Contract{Strategy: s}, nil
	}
	switch {
	case IsArtifact(ref):
		return strategy.Load(ctx, c.conn, ref)
	case strings.HasPrefix(ref, "0x"):
		address, err := ParseAddress(ref)
		if err != nil {
			return strategy.Contract{}, err
		}
		return strategy.At(ctx, c.conn, address, d.interpreter())
	}
	names := []string{StrategyNone}
	for _, s := range d.Strategies {
		names = append(names, s.Name)
	}
	return strategy.Contract{}, errs.UnknownName("strategy", ref, names)
}

// contractFor finds the contract that will run a policy. For rules, that is a clone of the interpreter.
func (c *Client) contractFor(ctx context.Context, d *Deployment, p Policy) (strategy.Contract, error) {
	contract, err := c.findStrategy(ctx, d, p.WithDefaults().Strategy)
	if err != nil || !p.HasRules() {
		return contract, err
	}
	program, err := p.Program()
	if err != nil {
		return contract, err
	}
	return strategy.ForRules(ctx, c.conn, contract.Strategy, program.Bytes)
}

func (d *Deployment) strategyNamed(name string) (Strategy, bool) {
	for _, s := range append([]Strategy{{Name: StrategyNone}}, d.Strategies...) {
		if strings.EqualFold(name, s.Name) {
			return s, true
		}
	}
	return Strategy{}, false
}

// interpreter is the contract that runs rules, or zero if the deployment has none.
func (d *Deployment) interpreter() common.Address {
	s, _ := d.strategyNamed(policy.StrategyRules)
	return s.Address
}

// offered finds one of the factory's strategies. Any contract can call itself fixed, so only these go by name.
func (d *Deployment) offered(address common.Address) (Strategy, bool) {
	all := append([]Strategy{{Name: StrategyNone}}, d.Strategies...)
	if i := slices.IndexFunc(all, func(s Strategy) bool { return s.Address == address }); i >= 0 {
		return all[i], true
	}
	return Strategy{}, false
}

// askPolicy asks a stored policy's strategy about itself. Once the batch is sent, the function gives the policy in
// full, and the name that the strategy gives itself. One that will not answer has no name or parameters.
func askPolicy(b *rpc.Batch, d *Deployment, stored bindings.Policy) func() (Policy, string) {
	if d.release1 != nil {
		return askRelease1Policy(b, d, stored)
	}
	builtIn, offered := d.offered(stored.Strategy)
	var askContract func() (strategy.Contract, error)
	if !offered {
		askContract = strategy.Ask(b, stored.Strategy, d.interpreter())
	}
	deployed := strategy.Contract{Strategy: Strategy{Address: stored.Strategy}}
	requirements := deployed.AskRequirements(b, stored.Params, seriesOfPolicy(stored))
	return func() (Policy, string) {
		found := strategy.Contract{Strategy: builtIn}
		if !offered {
			found, _ = askContract()
		}
		needs, _ := requirements()
		return d.policyOf(stored, found, needs), found.Name
	}
}

// needsOf gives what a strategy asks of the policy, from its requirements in each series.
func needsOf(requirements []bindings.Requirements) policy.Needs {
	perWindow := new(big.Int)
	for _, r := range requirements {
		if r.PerWindow.Cmp(perWindow) > 0 {
			perWindow = r.PerWindow
		}
	}
	return policy.Needs{PerWindow: amount.New(perWindow, amount.PriceDecimals)}
}
