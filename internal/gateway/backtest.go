package gateway

import (
	"cmp"
	"context"
	"time"

	"github.com/vane/vane/internal/csvfile"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
)

const (
	maxWindows = 600
	// The venue's own markets cost time to simulate, however few the agent trades.
	longestBacktest = 7 * 24 * time.Hour
	backtestTimeout = 30 * time.Second
)

type backtestArguments struct {
	strategyArguments
	Asset   string `json:"asset,omitempty" jsonschema:"the default is BTC"`
	Window  scalar `json:"window_seconds,omitzero" jsonschema:"the default is 300"`
	Windows scalar `json:"windows,omitzero" jsonschema:"how many to trade: up to 600, within 7 days; the default is 100"`
	Since   string `json:"since,omitempty" jsonschema:"a UTC date or time at which to start, to test on another part of the tape"`
	Seed    scalar `json:"seed,omitzero" jsonschema:"the same seed gives the same generated prices"`
}

func (in backtestArguments) options() (backtest.Options, error) {
	var r reader
	window := time.Duration(cmp.Or(r.window(in.Window), defaultWindow))
	policy := vane.NewPolicy(cmp.Or(ticker(in.Asset), "BTC"), window, vane.MustAmount("5"))
	in.apply(&r, &policy)
	since, err := new(csvfile.Dialect).Time(in.Since)
	if in.Since == "" {
		since = time.Time{}
	} else if err != nil {
		r.refuse("invalid_since", "%v", err)
	}
	fit := uint64(min(maxWindows, longestBacktest/window))
	windows := cmp.Or(r.whole("windows", in.Windows, 1, fit), min(100, fit))
	if fit == 0 {
		r.refuse("window_not_supported", "a backtest may cover up to 7 days")
	}
	return backtest.Options{Policy: policy, Since: since, Span: time.Duration(windows) * window, Seed: r.whole("seed", in.Seed, 0, 1<<53)}, r.err()
}

// backtest runs one at a time, so that backtests never take more than a core from orders.
func (c *call) backtest(ctx context.Context, in backtestArguments) (*backtest.Report, error) {
	options, err := in.options()
	if err != nil {
		return nil, err
	}
	options.Tape, options.Profile = c.config.Tape, cmp.Or(c.config.Profile, backtest.ProfileOf(c.chain.Network()))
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
