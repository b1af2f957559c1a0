// Package policy reads, writes and resolves policies: what an agent trades, and the limits on its orders.
// It needs no network. Package vane has the same types under the same names, and sets them on a chain.
//
// A [Policy] is what the owner wrote, and may leave any key but the stake and the series to its default.
// [Resolve] turns it into the values that the agent stores. [Keys] lists every key with its help and its
// default; the command line's flags, the comments in a policy file and the table in the docs all come from it.
package policy

//go:generate go run ./docgen ../../docs/policy.md ../../docs/rules.md

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/sdk/policy/rules"
)

// The contracts' bounds on a policy.
const (
	MaxSeries = 4
	MaxOpen   = 8
	MaxDays   = 3650
)

// SmallestLimit is the least that the stake and each loss limit may be.
var SmallestLimit = amount.Must("0.01")

// Policy is what an agent trades and the limits that bind every order. Only Series and Stake are needed.
// A field left zero takes its default; zero never means unlimited. [Keys] describes each field.
type Policy struct {
	Series   []market.Series `json:"series"`
	Stake    amount.Amount   `json:"stake"`
	Strategy string          `json:"strategy"`
	// Params are the strategy's settings, by name.
	Params map[string]string `json:"params"`
	// Rules are a strategy written in the policy itself.
	Rules []rules.Rule `json:"rules,omitempty"`

	PerWindow    amount.Amount    `json:"per_window,omitzero"`
	MaxDailyLoss amount.Amount    `json:"max_daily_loss,omitzero"`
	MaxDrawdown  amount.Amount    `json:"max_drawdown,omitzero"`
	MaxPrice     amount.Price     `json:"max_price,omitzero"`
	MinSalePrice amount.Price     `json:"min_sale_price,omitzero"`
	MaxSpread    amount.Price     `json:"max_spread,omitzero"`
	Reserve      amount.Amount    `json:"reserve"`
	Cooldown     *amount.Duration `json:"cooldown,omitempty"`
	MaxOpen      int              `json:"max_open,omitzero"`
	GasPerDay    amount.Amount    `json:"gas_per_day,omitzero"`
	Days         int              `json:"days,omitzero"`
	EndsAt       time.Time        `json:"ends_at,omitzero"`

	// Needs is what the strategy asks of these settings. It is filled in when a policy is resolved or read from
	// an agent, so that [Policy.Unpinned] can tell which limits are at their defaults.
	Needs Needs `json:"-"`
	// Origin is set in a policy that was read from an agent.
	Origin Origin `json:"-"`
}

// Origin is one version of one agent's policy. A policy that derives from it can replace no later version on that
// agent, so a change that was made in between is never undone unseen.
type Origin struct {
	Agent   common.Address
	Version uint32
}

// New returns the default policy for one series.
func New(asset string, window time.Duration, stake amount.Amount) Policy {
	return Policy{Series: []market.Series{{Asset: strings.ToUpper(asset), Window: amount.Duration(window)}}, Stake: stake}
}

// Clone returns a copy that shares nothing with p.
func (p Policy) Clone() Policy {
	p.Series, p.Params, p.Rules = slices.Clone(p.Series), maps.Clone(p.Params), slices.Clone(p.Rules)
	if p.Cooldown != nil {
		p.Cooldown = new(*p.Cooldown)
	}
	return p
}

// Set changes one setting from its text, as a flag or a file gives it. A limit of zero is refused.
//
// The key params.NAME sets a parameter of the strategy, and a key of a series applies to every series.
// A new strategy starts without the old one's parameters and rules, so set it first. Of days and ends_at, the one
// set last replaces the other.
func (p *Policy) Set(name, text string) error {
	name = normalKey(name)
	next := p.Clone()
	if err := next.set(name, text); err != nil {
		return err
	}
	if parameter, ok := strings.CutPrefix(name, "params."); ok {
		if err := next.checkNumberIsUsed(parameter); err != nil {
			return err
		}
	}
	switch name {
	case "strategy":
		if !strings.EqualFold(next.Strategy, p.WithDefaults().Strategy) {
			next.Params, next.Rules = nil, nil
		}
	case "days":
		next.EndsAt = time.Time{}
	case "ends_at":
		next.Days = 0
	}
	*p = next
	return nil
}

func (p *Policy) set(name, text string) error {
	if parameter, ok := strings.CutPrefix(name, "params."); ok {
		value, err := parseText(strings.TrimSpace(text))
		if err != nil {
			return errs.BadInput("parameter %s: %v", parameter, err)
		}
		if p.Params == nil {
			p.Params = map[string]string{}
		}
		p.Params[parameter] = value
		return nil
	}
	if key, ok := policyKeys.find(name); ok {
		return key.set(p, text)
	}
	key, ok := seriesKeys.find(name)
	if !ok {
		return errs.UnknownName("key", name, append(KeyNames(), "series", "params", "rules"))
	}
	if len(p.Series) == 0 {
		p.Series = make([]market.Series, 1)
	}
	for i := range p.Series {
		if err := key.set(&p.Series[i], text); err != nil {
			return err
		}
	}
	return nil
}

// Validate makes every check that needs no chain.
func (p Policy) Validate() error {
	if len(p.Series) == 0 || len(p.Series) > MaxSeries {
		return errs.BadInput("a policy needs from 1 to %d series, each with an asset and a window", MaxSeries)
	}
	for i, s := range p.Series {
		if err := seriesKeys.check(&s); err != nil {
			return err
		}
		if slices.Contains(p.Series[:i], s) {
			return errs.BadInput("the series %s is listed twice", s)
		}
	}
	if p.Days != 0 && !p.EndsAt.IsZero() {
		return errs.BadInput("give days or ends_at, not both")
	}
	return cmp.Or(policyKeys.check(&p), p.validateRules())
}

// WorstCase is the most that a policy lets an agent lose, whatever its strategy and operators do.
// The cash that the agent holds bounds it too.
type WorstCase struct {
	// Window counts one window of every series.
	Window amount.Amount `json:"window"`
	Day    amount.Amount `json:"day"`
	// Total is the fall from the best result at which the agent halts.
	Total amount.Amount `json:"total"`
	// GasPerDay is in coins. Bringing open positions home can add to it.
	GasPerDay amount.Amount `json:"gas_per_day"`
}

// WorstCase works out the most that the policy can lose. Ask a resolved policy: until then, per_window
// defaults to the stake even if the strategy will need more.
func (p Policy) WorstCase() WorstCase {
	p = p.withDefaults(&Facts{Needs: p.Needs})
	daily := amount.Min(p.MaxDailyLoss, p.MaxDrawdown)
	return WorstCase{Window: amount.Min(p.PerWindow.Times(int64(len(p.Series))), daily), Day: daily, Total: p.MaxDrawdown, GasPerDay: p.GasPerDay}
}
