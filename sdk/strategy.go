package vane

import (
	"cmp"
	"context"
	"encoding/json"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
)

const (
	// StrategyNone places no orders. It is for an agent that only its owner and operators trade.
	StrategyNone = "none"
	// DefaultStrategy is used by a policy that names none.
	DefaultStrategy = "fixed"

	maxParameters = len(bindings.Policy{}.Params)
)

// rehearsalAddress is where an artifact's code is put, in calls only, so that it can be read before it is deployed.
var rehearsalAddress = common.HexToAddress("0x7374726174656779")

// Strategy is a strategy contract as it describes itself.
type Strategy struct {
	Name string `json:"name"`
	// Address is zero for none, and for an artifact that is not deployed yet.
	Address    common.Address `json:"address"`
	Parameters []Parameter    `json:"parameters"`

	creation, runtime hexutil.Bytes // of an artifact
}

// Parameter is one setting of a strategy. Its values are text, as in a policy file.
type Parameter struct {
	Name string `json:"name"`
	Help string `json:"help"`
	// Unit is count, decimal, duration or choice.
	Unit    string   `json:"unit"`
	Default string   `json:"default"`
	Choices []string `json:"choices,omitempty"`

	least, most uint64
}

// IsArtifact reports whether a policy's strategy names a file. A server that takes policies from
// strangers should refuse those, since resolving one reads the file.
func IsArtifact(strategy string) bool { return strings.HasSuffix(strings.ToLower(strategy), ".json") }

// Strategy resolves a name that the factory offers, an address, or the path of a forge artifact.
func (c *Client) Strategy(ctx context.Context, ref string) (Strategy, error) {
	ref = cmp.Or(ref, DefaultStrategy)
	d, err := c.Deployment(ctx)
	if err != nil {
		return Strategy{}, err
	}
	offered := append([]Strategy{{Name: StrategyNone}}, d.Strategies...)
	var names []string
	for _, s := range offered {
		if strings.EqualFold(ref, s.Name) {
			return s, nil
		}
		names = append(names, s.Name)
	}
	var s Strategy
	switch {
	case IsArtifact(ref):
		s, err = c.loadArtifact(ctx, ref)
	case strings.HasPrefix(ref, "0x"):
		s.Address, err = ParseAddress(ref)
	default:
		err = errs.UnknownName("strategy", ref, names)
	}
	if err != nil {
		return Strategy{}, err
	}
	b := new(batch)
	described := s.describe(b).optional()
	if err := c.do(ctx, b); err != nil {
		return Strategy{}, err
	}
	if described.err != nil {
		return Strategy{}, errs.BadInput("%s is not a strategy, since its describe() failed: %v", ref, described.err)
	}
	return described.value, nil
}

// offers reports whether a strategy is one of the factory's. Any contract can call itself fixed, so only those go by name.
func (d *Deployment) offers(strategy common.Address) bool {
	return slices.ContainsFunc(d.Strategies, func(s Strategy) bool { return s.Address == strategy })
}

func (c *Client) loadArtifact(ctx context.Context, path string) (Strategy, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Strategy{}, errs.BadInput("cannot read the strategy: %w", err)
	}
	var artifact struct {
		Bytecode struct{ Object hexutil.Bytes }
	}
	if json.Unmarshal(data, &artifact) != nil || len(artifact.Bytecode.Object) == 0 {
		return Strategy{}, errs.BadInput("%s is not a forge artifact with linked bytecode, such as out/Name.sol/Name.json", path)
	}
	b := new(batch)
	runtime := simulate(b, message{Data: artifact.Bytecode.Object}, raw).optional()
	if err := c.do(ctx, b); err != nil {
		return Strategy{}, err
	}
	if runtime.err != nil {
		return Strategy{}, errs.BadInput("%s cannot be deployed without arguments (%v): deploy it yourself and give its address", path, runtime.err)
	}
	return Strategy{creation: artifact.Bytecode.Object, runtime: runtime.value}, nil
}

// target gives the address to call and, for an artifact, the override that puts its code there.
func (s Strategy) target(data []byte) (message, []any) {
	if s.runtime == nil {
		return message{To: &s.Address, Data: data}, nil
	}
	return message{To: &rehearsalAddress, Data: data}, []any{map[common.Address]any{rehearsalAddress: map[string]any{"code": s.runtime}}}
}

func (s Strategy) isNone() bool { return s.Address == (common.Address{}) && s.runtime == nil }

func (s Strategy) describe(b *batch) *answer[Strategy] {
	m, overrides := s.target(strategyABI().PackDescribe())
	return simulate(b, m, func(output []byte) (Strategy, error) {
		described, err := strategyABI().UnpackDescribe(output)
		s.Name, s.Parameters = printable(described.Name), nil
		for _, p := range described.Parameters[:min(len(described.Parameters), maxParameters)] {
			parameter := Parameter{
				Name: printable(p.Name), Help: printable(p.Help), least: p.Min, most: p.Max,
				Unit: named([]string{"count", "decimal", "duration", "choice"}, p.Unit),
			}
			if parameter.Unit == "choice" {
				parameter.Choices = strings.Split(printable(p.Choices), "|")
			}
			parameter.Default = parameter.format(p.Preset)
			s.Parameters = append(s.Parameters, parameter)
		}
		return s, err
	}, overrides...)
}

// workload asks for the work of one window in each series.
func (s Strategy) workload(b *batch, params [maxParameters]uint64, window Duration) *answer[bindings.WorkloadOutput] {
	m, overrides := s.target(strategyABI().PackWorkload(params, big.NewInt(window.Seconds())))
	return simulate(b, m, strategyABI().UnpackWorkload, overrides...).optional()
}

func (p Parameter) format(value uint64) string {
	switch {
	case p.Unit == "decimal":
		return NewAmount(new(big.Int).SetUint64(value), amount.PriceDecimals).String()
	case p.Unit == "duration" && value < 1<<32:
		return amount.Seconds(value).String()
	case value < uint64(len(p.Choices)):
		return p.Choices[value]
	}
	return strconv.FormatUint(value, 10)
}

func (p Parameter) parse(text string) (uint64, error) {
	switch p.Unit {
	case "choice":
		index := slices.IndexFunc(p.Choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if index < 0 {
			return 0, errs.BadInput("%.50q is not one of %s", text, strings.Join(p.Choices, ", "))
		}
		return uint64(index), nil
	case "duration":
		d, err := ParseDuration(text)
		return uint64(d.Seconds()), err
	}
	number, err := ParseAmount(text)
	if err != nil {
		return 0, err
	}
	var decimals uint8
	if p.Unit == "decimal" {
		decimals = amount.PriceDecimals
	}
	units, err := amount.Within("the value", number, decimals, 64)
	if err != nil {
		return 0, err
	}
	return units.Uint64(), nil
}

// inherited gives the parameters that follow the policy unless they are set.
func (p Policy) inherited() map[string]string {
	return map[string]string{"stake": p.Stake.String(), "max_price": p.MaxPrice.String()}
}

// encode packs a policy's parameters, with defaults for those that it leaves out.
func (s Strategy) encode(policy Policy) (params [maxParameters]uint64, err error) {
	var names []string
	for i, p := range s.Parameters {
		names = append(names, p.Name)
		text := cmp.Or(policy.Params[p.Name], policy.inherited()[p.Name], p.Default)
		if params[i], err = p.parse(text); err != nil {
			return params, errs.BadInput("parameter %s: %v", p.Name, err)
		}
		if params[i] < p.least || params[i] > p.most {
			return params, errs.BadInput("parameter %s: %s is not from %s to %s", p.Name, text, p.format(p.least), p.format(p.most))
		}
	}
	for name := range policy.Params {
		switch {
		case slices.Contains(names, name):
		case slices.Contains(PolicyKeys(), name):
			return params, errs.BadInput("%s is not a parameter of %s: in a file, put it above the first [table]", name, s.Name)
		default:
			return params, errs.UnknownName("parameter of "+s.Name, name, names)
		}
	}
	return params, nil
}

// decode gives a policy its stake and its parameters as text, leaving out those that follow the policy.
func (s Strategy) decode(params [maxParameters]uint64, policy *Policy) {
	policy.Params = map[string]string{}
	for i, p := range s.Parameters {
		text := p.format(params[i])
		if stake, err := ParseAmount(text); p.Name == "stake" && err == nil && !stake.IsZero() {
			policy.Stake = stake
		}
		if text != policy.inherited()[p.Name] {
			policy.Params[p.Name] = text
		}
	}
}
