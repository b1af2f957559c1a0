package vane

import (
	"cmp"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/bindings"
	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/codec"
	"github.com/vane/vane/internal/strategy"
	"github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/policy/rules"
)

// These types are defined and documented in package [policy].
type (
	// Policy is what an agent trades and the limits that bind every order.
	Policy = policy.Policy
	// WorstCase is the most that a policy lets an agent lose.
	WorstCase = policy.WorstCase
	// Change is one difference between two policies.
	Change = policy.Change
	// Rule is one of the rules that a policy may have in place of a strategy.
	Rule = rules.Rule
	// Strategy is a strategy contract as it describes itself.
	Strategy = policy.Strategy
	// Parameter is one setting of a strategy.
	Parameter = policy.Parameter
)

const (
	// StrategyNone places no orders. It is for an agent that only its owner and operators trade.
	StrategyNone = policy.StrategyNone
	// DefaultStrategy is used by a policy that names none.
	DefaultStrategy = policy.DefaultStrategy

	// limitBits is the size of each amount among an agent's limits.
	limitBits = 96
)

// NewPolicy returns the default policy for one series.
func NewPolicy(asset string, window time.Duration, stake Amount) Policy {
	return policy.New(asset, window, stake)
}

// LoadPolicy reads a policy file, as [policy.Load] does.
func LoadPolicy(path string) (Policy, error) { return policy.Load(path) }

// ParsePolicy reads the text of a policy file, as [policy.Parse] does.
func ParsePolicy(data []byte) (Policy, error) { return policy.Parse(data) }

// PolicyKeys lists the keys that Policy.Set takes, apart from params.NAME.
func PolicyKeys() []string { return policy.KeyNames() }

// ParseVenue reads a venue's id.
func ParseVenue(text string) (common.Hash, error) { return policy.ParseVenue(text) }

// IsArtifact reports whether a policy's strategy names a file, as [policy.IsArtifact] does.
func IsArtifact(strategy string) bool { return policy.IsArtifact(strategy) }

func seriesOf(s bindings.Series) Series {
	return Series{Venue: s.VenueId, Creator: s.Creator, Asset: unpad(s.Asset[:]), Window: amount.Seconds(s.Window)}
}

// encodePolicy converts a policy to the contracts' form, for a collateral with the given decimals.
func encodePolicy(p policy.Resolved, address common.Address, decimals uint8) (encoded bindings.Policy, err error) {
	units := func(key string, a Amount, decimals uint8) *big.Int {
		n, bad := amount.Within(key, a, decimals, limitBits)
		err = cmp.Or(err, bad)
		return n
	}
	units("stake", p.Stake, decimals)
	encoded = bindings.Policy{Strategy: address, Params: p.Values, Limits: bindings.Limits{
		PerWindow:    units("per_window", p.PerWindow, decimals),
		DailyLoss:    units("max_daily_loss", p.MaxDailyLoss, decimals),
		Drawdown:     units("max_drawdown", p.MaxDrawdown, decimals),
		MaxPrice:     amount.Millionths(p.MaxPrice),
		MinSalePrice: amount.Millionths(p.MinSalePrice),
		MaxSpread:    amount.Millionths(p.MaxSpread),
		Reserve:      units("reserve", p.Reserve, decimals),
		Cooldown:     big.NewInt(p.Cooldown.Seconds()),
		MaxOpen:      uint8(p.MaxOpen),
		GasPerDay:    units("gas_per_day", p.GasPerDay, amount.CoinDecimals),
		EndsAt:       big.NewInt(p.EndsAt.Unix()),
	}}
	for _, s := range p.Series {
		encoded.Series = append(encoded.Series, codec.Series(s))
	}
	return encoded, err
}

// policyOf is the reverse of encodePolicy, given the policy's strategy and its requirements in each series.
func (d *Deployment) policyOf(stored bindings.Policy, contract strategy.Contract, requirements []bindings.Requirements) Policy {
	l := stored.Limits
	p := Policy{
		Stake:        d.cash(l.PerWindow), // unless the strategy has a stake of its own
		Series:       seriesOfPolicy(stored),
		Strategy:     stored.Strategy.Hex(),
		PerWindow:    d.cash(l.PerWindow),
		MaxDailyLoss: d.cash(l.DailyLoss),
		MaxDrawdown:  d.cash(l.Drawdown),
		MaxPrice:     amount.PriceOf(l.MaxPrice),
		MinSalePrice: amount.PriceOf(l.MinSalePrice),
		MaxSpread:    amount.PriceOf(l.MaxSpread),
		Reserve:      d.cash(l.Reserve),
		Cooldown:     new(amount.Seconds(l.Cooldown.Int64())),
		MaxOpen:      int(l.MaxOpen),
		GasPerDay:    amount.Coins(l.GasPerDay),
		EndsAt:       amount.Time(l.EndsAt),
		Needs:        needsOf(requirements),
	}
	if s, ok := d.offered(stored.Strategy); ok {
		p.Strategy = s.Name
	}
	contract.Decode(stored.Params, &p)
	if contract.Program != nil {
		_ = p.SetProgram(contract.Program) // a program that does not match its own text stays an address
	}
	return p
}

func seriesOfPolicy(stored bindings.Policy) (all []Series) {
	for _, s := range stored.Series {
		all = append(all, seriesOf(s))
	}
	return all
}
