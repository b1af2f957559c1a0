// Package policyflags holds the flags that describe a policy, for each command that takes one.
package policyflags

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
)

// settings are the flags that each set one key of a policy. They are applied in this order, since a
// new strategy drops the old one's parameters and a new stake can move the limit for one window.
var settings = []struct{ flag, key, help string }{
	{"asset", "asset", "the `TICKER` to trade, such as BTC"},
	{"window", "window", "the `LENGTH` of its markets, such as 5m"},
	{"stake", "stake", "the `AMOUNT` for one window; the loss limits default to multiples of it"},
	{"venue", "venue", "the venue's `ID`, if the network has several"},
	{"creator", "creator", "accept only markets made by `ADDRESS`"},
	{"strategy", "strategy", "a strategy's `NAME`, address or forge artifact; none for trading by hand (default: fixed)"},
	{"side", "params.side", "the `SIDE` that the strategy buys: up or down (default: up)"},
	{"max-price", "max_price", "the highest `PRICE` to pay (default: 0.6)"},
	{"min-sale-price", "min_sale_price", "the lowest `PRICE` to accept for a sale (default: 1 - max-price, or 0.01 for ladder)"},
	{"per-window", "per_window", "the most `AMOUNT` at risk in one window (default: the stake, or 4 stakes with roll=on)"},
	{"max-daily-loss", "max_daily_loss", "the most `AMOUNT` lost in any 24 hours (default: 10 stakes)"},
	{"max-drawdown", "max_drawdown", "halt after a fall of `AMOUNT` from the best result (default: 30 stakes)"},
	{"reserve", "reserve", "an `AMOUNT` of cash that is never spent"},
	{"cooldown", "cooldown", "the `DURATION` between entries (default: 5s)"},
	{"max-open", "max_open", "hold at most `N` markets at once (default: 4)"},
	{"gas-per-day", "gas_per_day", "stop entries for the day after `COINS` of gas (default: twice the estimate)"},
	{"days", "days", "stop entries `N` days from now (default: 30)"},
}

// Flags are the flags that describe a policy, for any command that takes one.
type Flags struct {
	set    *pflag.FlagSet
	file   string
	params []string
}

// Add adds --policy, --param and a flag for each setting to a command.
func Add(cmd *cobra.Command) *Flags {
	f := &Flags{set: cmd.Flags()}
	for _, s := range settings {
		f.set.String(s.flag, "", s.help)
	}
	f.set.StringArrayVar(&f.params, "param", nil, "set a parameter of the strategy, as `NAME=VALUE`; may be repeated")
	f.set.Var(app.Parsed(&f.file, app.NotEmpty), "policy", "start from the policy in `FILE`; the other flags override it")
	app.Choices(cmd, "side", string(vane.Up), string(vane.Down))
	return f
}

// Given says whether any of the flags was used.
func (f *Flags) Given() bool {
	given := f.file != "" || len(f.params) > 0
	for _, s := range settings {
		given = given || f.set.Changed(s.flag)
	}
	return given
}

// Apply lays the flags over a policy, or over the file if one was named, and checks the result.
func (f *Flags) Apply(policy vane.Policy) (_ vane.Policy, err error) {
	if f.file != "" {
		if policy, err = vane.LoadPolicy(f.file); err != nil {
			return policy, err
		}
	}
	written := policy.PerWindow
	for _, s := range settings {
		if f.set.Changed(s.flag) {
			if err := policy.Set(s.key, f.set.Lookup(s.flag).Value.String()); err != nil {
				return policy, app.Usagef("--%s: %s", s.flag, strings.TrimPrefix(err.Error(), s.key+": "))
			}
		}
	}
	if f.file != "" && !f.set.Changed("per-window") {
		policy.PerWindow = written // a file's limit does not follow --stake
	}
	for _, param := range f.params {
		name, value, ok := strings.Cut(param, "=")
		if !ok {
			return policy, app.Usagef("--param: %q is not NAME=VALUE", param)
		}
		if err := policy.Set("params."+name, value); err != nil {
			return policy, err
		}
	}
	if len(policy.Series) == 0 || policy.Series[0].Asset == "" || policy.Series[0].Window == 0 && !f.set.Changed("window") || policy.Stake.IsZero() {
		return policy, app.Usagef("a policy needs an asset, a window and a stake").
			Hintf("as in --asset BTC --window 5m --stake 5; `vane markets` lists what is on offer")
	}
	return policy, policy.Validate()
}
