package gateway

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/vane/vane/sdk/backtest"
	vane "github.com/vane/vane/sdk"
)

const (
	maxWindows = 600
	// The venue's own markets cost time to simulate, however few the agent trades.
	longestBacktest = 7 * 24 * time.Hour
	backtestTimeout = 30 * time.Second
)

// strategyName matches no path and no address: a caller must not make the gateway read a file.
var strategyName = regexp.MustCompile(`^[a-z]{1,32}$`)

type backtestArguments struct {
	Strategy string            `json:"strategy,omitempty" jsonschema:"fixed, the default, or passive, maker, ladder or oracle"`
	Params   map[string]scalar `json:"params,omitempty" jsonschema:"the strategy's settings by name, such as side"`
	Asset    string            `json:"asset,omitempty" jsonschema:"the default is BTC"`
	Window   scalar            `json:"window_seconds,omitzero" jsonschema:"the default is 300"`
	Stake    scalar            `json:"stake,omitzero" jsonschema:"cash for each window; the default is 5"`
	MaxPrice scalar            `json:"max_price,omitzero" jsonschema:"the default is 0.60"`
	Windows  scalar            `json:"windows,omitzero" jsonschema:"how many to trade: up to 600, within 7 days; the default is 100"`
	Seed     scalar            `json:"seed,omitzero" jsonschema:"the same seed gives the same prices"`
}

func (in backtestArguments) options() (backtest.Options, error) {
	var r reader
	window := time.Duration(cmp.Or(r.window(in.Window), defaultWindow))
	policy := vane.NewPolicy(cmp.Or(ticker(in.Asset), "BTC"), window, cmp.Or(r.cash("stake", in.Stake, 6), vane.MustAmount("5")))
	policy.Strategy, policy.MaxPrice = cmp.Or(normal(in.Strategy), vane.DefaultStrategy), r.price("max_price", in.MaxPrice)
	if !strategyName.MatchString(policy.Strategy) {
		r.refuse("invalid_strategy", "strategy must be the name of a built-in one")
	}
	for _, name := range slices.Sorted(maps.Keys(in.Params)) {
		if !in.Params[name].given {
			continue
		}
		if err := policy.Set("params."+name, in.Params[name].text); err != nil {
			r.refuse("invalid_params", "%v", err)
		}
	}
	fit := uint64(min(maxWindows, longestBacktest/window))
	windows := cmp.Or(r.whole("windows", in.Windows, 1, fit), min(100, fit))
	if fit == 0 {
		r.refuse("window_not_supported", "a backtest may cover up to 7 days")
	}
	return backtest.Options{Policy: policy, Span: time.Duration(windows) * window, Seed: r.whole("seed", in.Seed, 0, 1<<53)}, r.err()
}

// backtest runs one at a time, so that backtests never take more than a core from orders.
func (c *call) backtest(ctx context.Context, in backtestArguments) (*backtest.Report, error) {
	options, err := in.options()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, backtestTimeout)
	defer cancel()
	select {
	case c.backtestSlot <- struct{}{}:
		defer func() { <-c.backtestSlot }()
	case <-ctx.Done():
		return nil, refuse("busy", "other backtests are running: try again")
	}
	report, err := backtest.Run(ctx, options)
	if err != nil && ctx.Err() != nil {
		return nil, refuse("backtest_too_long", "the backtest did not finish in %s: ask for fewer windows", backtestTimeout)
	}
	return report, err
}
