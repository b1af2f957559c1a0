package vane

import (
	"cmp"
	"context"
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/rpc"
	"github.com/vane/vane/sdk/policy"
)

// simulatedAddress is where an artifact's code is put, in calls only, so that it can be read before it is deployed.
var simulatedAddress = common.HexToAddress("0x7374726174656779")

// strategyContract is a strategy that can be called, even if it is an artifact that is not deployed yet.
type strategyContract struct {
	Strategy
	creation, runtime hexutil.Bytes // of an artifact
}

func strategyAt(address common.Address) strategyContract {
	return strategyContract{Strategy: Strategy{Address: address}}
}

// Strategy resolves a name that the factory offers, an address, or the path of a forge artifact.
func (c *Client) Strategy(ctx context.Context, ref string) (Strategy, error) {
	s, err := c.findStrategy(ctx, ref)
	return s.Strategy, err
}

func (c *Client) findStrategy(ctx context.Context, ref string) (strategyContract, error) {
	ref = cmp.Or(ref, DefaultStrategy)
	d, err := c.Deployment(ctx)
	if err != nil {
		return strategyContract{}, err
	}
	offered := append([]Strategy{{Name: StrategyNone}}, d.Strategies...)
	var names []string
	for _, s := range offered {
		if strings.EqualFold(ref, s.Name) {
			return strategyContract{Strategy: s}, nil
		}
		names = append(names, s.Name)
	}
	var s strategyContract
	switch {
	case IsArtifact(ref):
		s, err = c.loadArtifact(ctx, ref)
	case strings.HasPrefix(ref, "0x"):
		s.Address, err = ParseAddress(ref)
	default:
		err = errs.UnknownName("strategy", ref, names)
	}
	if err != nil {
		return strategyContract{}, err
	}
	b := new(rpc.Batch)
	described := s.describe(b).Optional()
	if err := c.conn.Do(ctx, b); err != nil {
		return strategyContract{}, err
	}
	if described.Err != nil {
		return strategyContract{}, errs.BadInput("%s is not a strategy, since its describe() failed: %v", ref, described.Err)
	}
	s.Strategy = described.Value
	return s, nil
}

// offers reports whether a strategy is one of the factory's. Any contract can call itself fixed, so only those go by name.
func (d *Deployment) offers(strategy common.Address) bool {
	return slices.ContainsFunc(d.Strategies, func(s Strategy) bool { return s.Address == strategy })
}

func (c *Client) loadArtifact(ctx context.Context, path string) (strategyContract, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return strategyContract{}, errs.BadInput("cannot read the strategy: %w", err)
	}
	var artifact struct {
		Bytecode struct{ Object hexutil.Bytes }
	}
	if json.Unmarshal(data, &artifact) != nil || len(artifact.Bytecode.Object) == 0 {
		return strategyContract{}, errs.BadInput("%s is not a forge artifact with linked bytecode, such as out/Name.sol/Name.json", path)
	}
	b := new(rpc.Batch)
	runtime := rpc.Simulate(b, rpc.Message{Data: artifact.Bytecode.Object}, rpc.Raw).Optional()
	if err := c.conn.Do(ctx, b); err != nil {
		return strategyContract{}, err
	}
	if runtime.Err != nil {
		return strategyContract{}, errs.BadInput("%s cannot be deployed without arguments (%v): deploy it yourself and give its address", path, runtime.Err)
	}
	return strategyContract{creation: artifact.Bytecode.Object, runtime: runtime.Value}, nil
}

// target gives the address to call and, for an artifact, the override that puts its code there.
func (s strategyContract) target(data []byte) (rpc.Message, []any) {
	if s.runtime == nil {
		return rpc.Message{To: &s.Address, Data: data}, nil
	}
	return rpc.Message{To: &simulatedAddress, Data: data}, []any{map[common.Address]any{simulatedAddress: map[string]any{"code": s.runtime}}}
}

func (s strategyContract) isNone() bool { return s.Address == (common.Address{}) && s.runtime == nil }

func (s strategyContract) describe(b *rpc.Batch) *rpc.Answer[Strategy] {
	m, overrides := s.target(codec.Strategy().PackDescribe())
	return rpc.Simulate(b, m, func(output []byte) (Strategy, error) {
		described, err := codec.Strategy().UnpackDescribe(output)
		s.Name, s.Parameters = errs.Printable(described.Name), nil
		for _, p := range described.Parameters[:min(len(described.Parameters), len(policy.Values{}))] {
			parameter := Parameter{
				Name: errs.Printable(p.Name), Help: errs.Printable(p.Help), Min: p.Min, Max: p.Max,
				Unit: named([]string{"count", "decimal", "duration", "choice"}, p.Unit),
			}
			if parameter.Unit == "choice" {
				parameter.Choices = strings.Split(errs.Printable(p.Choices), "|")
			}
			parameter.Default = parameter.Format(p.Preset)
			s.Parameters = append(s.Parameters, parameter)
		}
		return s.Strategy, err
	}, overrides...)
}

// workload asks for the work of one window in each series.
func (s strategyContract) workload(b *rpc.Batch, params policy.Values, window Duration) *rpc.Answer[bindings.WorkloadOutput] {
	m, overrides := s.target(codec.Strategy().PackWorkload(params, big.NewInt(window.Seconds())))
	return rpc.Simulate(b, m, codec.Strategy().UnpackWorkload, overrides...).Optional()
}

// needs gives what one of the factory's strategies asks of a policy. These contracts cannot say it themselves.
func (d *Deployment) needs(s Strategy, p Policy) (needs policy.Needs) {
	switch {
	case !d.offers(s.Address):
	case s.Name == "fixed" && strings.EqualFold(p.Params["roll"], "on"):
		needs.PerWindow = p.Stake.Times(4)
	case s.Name == "ladder":
		needs.MinSalePrice = MustPrice("0.01")
	}
	return needs
}
