// Package strategy reads strategy contracts, and prepares those that are not on the chain yet: a forge artifact,
// or the clone that carries a policy's rules. The Deployer puts both at an address that follows from their
// code, so the same strategy is never deployed twice.
package strategy

import (
	"cmp"
	"context"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/deployment"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/internal/send"
	"github.com/vane/vane/sdk/policy"
)

// Contract is a strategy that can be asked about itself, whether or not it is on the chain yet.
type Contract struct {
	policy.Strategy
	// Program is the compiled rules, if the contract is a clone of the interpreter.
	Program []byte

	// creation is set until the contract is published.
	creation []byte
	// runtime is the code of an unpublished artifact, which calls put at its address by an override.
	runtime []byte
	// interpreter answers for unpublished rules, so that they need no node that accepts overrides.
	interpreter common.Address
}

// IsNone reports whether this is the strategy none, which has no contract.
func (c Contract) IsNone() bool { return c.Address == (common.Address{}) }

// Published reports whether the contract is on the chain.
func (c Contract) Published() bool { return c.creation == nil }

// Publish lists the calls that put the contract on the chain: none if it is there.
func (c Contract) Publish(chainID uint64) []send.Call {
	if c.Published() {
		return nil
	}
	deployer := deployment.Deployer(chainID)
	return []send.Call{{Purpose: "deploy the strategy " + c.Name, To: &deployer, Data: bindings.NewDeployer().PackDeploy(c.creation)}}
}

// At describes the strategy at an address.
func At(ctx context.Context, conn *rpc.Conn, address, interpreter common.Address) (Contract, error) {
	b := new(rpc.Batch)
	contract := Ask(b, address, interpreter)
	if err := conn.Do(ctx, b); err != nil {
		return Contract{}, err
	}
	return contract()
}

// Ask is [At] as part of a batch. Call the function once the batch is sent.
func Ask(b *rpc.Batch, address, interpreter common.Address) func() (Contract, error) {
	c := Contract{Strategy: policy.Strategy{Address: address}}
	described, code := c.Describe(b).Optional(), b.Code(address).Optional()
	return func() (Contract, error) {
		if described.Err != nil {
			return c, notAStrategy(address.Hex(), described.Err)
		}
		return Contract{Strategy: described.Value, Program: programIn(code.Value, interpreter)}, nil
	}
}

func notAStrategy(ref string, cause error) error {
	return errs.BadInput("%s is not a strategy, since its describe() failed: %v", ref, cause)
}

// Describe asks for the strategy's name and parameters.
func (c Contract) Describe(b *rpc.Batch) *rpc.Answer[policy.Strategy] {
	return rpc.Simulate(b, c.message(codec.Strategy().PackDescribe()), func(output []byte) (policy.Strategy, error) {
		described, err := codec.Strategy().UnpackDescribe(output)
		s := policy.Strategy{Name: errs.Printable(described.Name), Address: c.Address}
		for _, p := range described.Parameters[:min(len(described.Parameters), len(policy.Values{}))] {
			s.Parameters = append(s.Parameters, parameterOf(p))
		}
		return s, err
	}, c.overrides()...)
}

// units is in the order of the contracts' enum.
var units = bindings.Members(bindings.Enums.Unit, map[string]string{"seconds": "duration"})

func parameterOf(p bindings.Parameter) policy.Parameter {
	parameter := policy.Parameter{Name: errs.Printable(p.Name), Help: errs.Printable(p.Help), Min: p.Min, Max: p.Max, Unit: units[0]}
	if int(p.Unit) < len(units) {
		parameter.Unit = units[p.Unit]
	}
	if parameter.Unit == "choice" {
		parameter.Choices = strings.Split(errs.Printable(p.Choices), "|")
	}
	parameter.Default = parameter.Format(p.Preset)
	return parameter
}

// AskCheck has the strategy check its parameters. Call the function once the batch is sent.
func (c Contract) AskCheck(b *rpc.Batch, values policy.Values) func() error {
	if c.IsNone() || c.interpreter != (common.Address{}) {
		return func() error { return nil }
	}
	// check returns nothing, which Simulate would take for a missing contract.
	answer := rpc.Ask[string](b, "eth_call", append([]any{c.message(codec.Strategy().PackCheck(values)), b.Tag()}, c.overrides()...)...).Optional()
	return func() error { return answer.Err }
}

// AskRequirements asks what the strategy needs in each series. Call the function once the batch is sent.
func (c Contract) AskRequirements(b *rpc.Batch, values policy.Values, series []market.Series) func() ([]bindings.Requirements, error) {
	var answers []*rpc.Answer[bindings.Requirements]
	for _, s := range series {
		window := big.NewInt(s.Window.Seconds())
		m := c.message(codec.Strategy().PackRequirements(values, window))
		if c.interpreter != (common.Address{}) {
			m = rpc.Message{To: &c.interpreter, Data: codec.Interpreter().PackRequirementsOf(c.Program, window)}
		}
		if !c.IsNone() {
			answers = append(answers, rpc.Simulate(b, m, codec.Strategy().UnpackRequirements, c.overrides()...).Optional())
		}
	}
	return func() (all []bindings.Requirements, err error) {
		for i := range series {
			zero := new(big.Int)
			stated := bindings.Requirements{FirstCall: zero, PerWindow: zero, Calls: zero, Orders: zero, CallGas: zero, Takers: zero}
			if i < len(answers) {
				if err = cmp.Or(err, answers[i].Err); answers[i].Err == nil {
					stated = answers[i].Value
				}
			}
			all = append(all, stated)
		}
		return all, err
	}
}

func (c Contract) message(data []byte) rpc.Message { return rpc.Message{To: &c.Address, Data: data} }

func (c Contract) overrides() []any {
	if c.runtime == nil {
		return nil
	}
	return []any{map[common.Address]any{c.Address: map[string]string{"code": "0x" + common.Bytes2Hex(c.runtime)}}}
}
