// Package backtest runs a policy against recorded or simulated markets. It creates, funds and arms a
// real agent on an embedded devnet, lets the chain wake it, and reports what the agent's own journal says.
//
// [Run] makes one backtest and [Sweep] compares settings. [Start] gives a [Session] for rows that are
// still arriving, which is how paper trading works.
package backtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest/prices"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/sdk/tape"
)

const (
	day = 24 * time.Hour
	// MaxSpan is the longest run.
	MaxSpan = 731 * day
	// MaxSeeds is the most seeds that one backtest tries.
	MaxSeeds = 100
)

// ErrStrategyFailed reports a backtest in which the strategy reverted in every window.
var ErrStrategyFailed = errors.New("the strategy failed in every window")

// Options is what to backtest. Only Policy is needed. The same options give the same report.
type Options struct {
	Policy vane.Policy
	// StrategyCode is the code of the strategy, for a policy that names it by its address.
	StrategyCode []byte

	// Tape gives the markets, order books, feed and results. Without it they are simulated.
	Tape *tape.Tape
	// Prices holds the prices of each asset that a simulation is built on, in place of those that the
	// seed generates. For a policy with one asset, the key may be empty.
	Prices map[string]*prices.History

	// Since and Until bound the run, and Span is the longest that it lasts. By default it covers all
	// of Tape or Prices, or else the policy's days.
	Since, Until time.Time
	Span         time.Duration

	// Seed drives generated prices, the seconds between a price file's rows, and late wakes.
	Seed uint64
	// Seeds repeats the run with so many consecutive seeds, and adds their results to the first one's report.
	Seeds int
	// Profile is the network that is imitated. The default is shannon.
	Profile string
	Stress  Stress

	// Amount is the agent's collateral. The default is the policy's reserve and its drawdown limit.
	Amount vane.Amount
	// CoinPrice is one coin of gas in collateral. Without it there is no result after gas.
	CoinPrice vane.Amount

	// OnTrade, if set, gets a row for each position of the first seed's run, in order of expiry.
	// It runs with the chain locked.
	OnTrade func(statement.Row)
	// Progress, if set, is called often with the share of the work that is done, one call at a time.
	Progress func(done float64)
}

// Stress makes trading worse than the tape or the simulation has it.
type Stress struct {
	// ExtraSpread widens every order book, by half on each side.
	ExtraSpread vane.Amount `json:"extra_spread,omitzero"`
	// Fee is the share that the venue takes of each fill and of each payout.
	Fee vane.Amount `json:"fee,omitzero"`
	// LateWake delays each wake by a random time up to this.
	LateWake vane.Duration `json:"late_wake,omitzero"`
}

func (s Stress) check() error {
	one := vane.MustAmount("1")
	switch {
	case s.ExtraSpread.Sign() < 0 || s.ExtraSpread.Cmp(one) >= 0:
		return errs.BadInput("the extra spread must be from 0 to under 1, as in 0.02")
	case s.Fee.Sign() < 0 || s.Fee.Cmp(one) >= 0:
		return errs.BadInput("the fee must be a share from 0 to under 1, as in 0.005 for half a percent")
	case s.LateWake < 0 || time.Duration(s.LateWake) > time.Hour:
		return errs.BadInput("a wake may be late by up to 1h")
	}
	return nil
}

// faults are the devnet's faults that apply the stress.
func (s Stress) faults() []string {
	return []string{"wider-spread=" + s.ExtraSpread.String(), "fees=" + s.Fee.String(), "late-wakes=" + time.Duration(s.LateWake).String()}
}

// Run backtests a policy. An error that matches [vane.ErrInput] is about the options. If ctx ends
// first, Run returns its error together with the report of the windows that were traded.
//
// A policy whose strategy is an artifact makes Run read that file; see [vane.IsArtifact].
func Run(ctx context.Context, options Options) (*Report, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	whole, err := options.period(cycleOf(options.Policy))
	if err != nil {
		return nil, err
	}
	b, j := newBatch(options), &job{Options: options, span: whole}
	b.add(j)
	err = b.run(ctx)
	if err != nil && (ctx.Err() == nil || options.Seeds > 1) {
		return nil, err
	}
	return j.report(), err
}

// ProfileOf is the profile that is most like a network, or like the one that a paper network follows.
// Any chain with real money counts as mainnet, the only such chain whose order books have been measured.
func ProfileOf(network vane.Network) string {
	for _, preset := range vane.Networks() {
		if preset.Name == network.Paper {
			network = preset
		}
	}
	if network.RealMoney() {
		return "mainnet"
	}
	return "shannon"
}

func (o Options) profile() string { return cmp.Or(o.Profile, dreamdex.Profiles()[0]) }

func (o Options) check() error {
	if strings.EqualFold(o.Policy.Strategy, vane.StrategyNone) {
		return errs.BadInput("the strategy none places no orders, so there is nothing to backtest")
	}
	return o.checkLive()
}

// checkLive allows the strategy none, since an operator can trade a live session's agent.
func (o Options) checkLive() error {
	if err := o.Policy.Validate(); err != nil {
		return err
	}
	switch address, byAddress := StrategyAddress(o.Policy); {
	case !slices.Contains(dreamdex.Profiles(), o.profile()):
		return errs.BadInput("the profile %.50q is not one of %s", o.Profile, strings.Join(dreamdex.Profiles(), ", "))
	case byAddress && len(o.StrategyCode) == 0:
		return errs.BadInput("a backtest has a chain of its own, with no strategy at %s: give its code, or the path of its forge artifact", address)
	case o.Tape != nil && len(o.Prices) > 0:
		return errs.BadInput("a tape has its own prices: give a tape or price files, not both")
	case o.Seeds < 0 || o.Seeds > MaxSeeds:
		return errs.BadInput("a backtest tries from 1 to %d seeds", MaxSeeds)
	case o.CoinPrice.Sign() < 0:
		return errs.BadInput("the coin's price is below zero")
	}
	return cmp.Or(o.Stress.check(), o.checkPrices())
}

// assets lists the policy's assets, each once.
func (o Options) assets() (assets []string) {
	for _, s := range o.Policy.Series {
		if !slices.Contains(assets, s.Asset) {
			assets = append(assets, s.Asset)
		}
	}
	return assets
}

// history is nil if there is no price file for an asset.
func (o Options) history(asset string) *prices.History { return cmp.Or(o.Prices[asset], o.Prices[""]) }

func (o Options) checkPrices() error {
	assets := o.assets()
	if o.Prices[""] != nil && len(assets)+len(o.Prices) > 2 {
		return errs.BadInput("a price file holds one asset: say which each file is for, as in %s=prices.csv", assets[0])
	}
	for _, asset := range assets {
		if len(o.Prices) > 0 && o.history(asset) == nil {
			return errs.BadInput("the policy trades %s, and no price file is given for it", asset)
		}
	}
	return nil
}

func (o Options) trades(series tape.Series) bool {
	return slices.ContainsFunc(o.Policy.Series, func(s vane.Series) bool { return seriesOf(s) == series })
}

func seriesOf(s vane.Series) tape.Series {
	return tape.Series{Asset: s.Asset, Window: time.Duration(s.Window)}
}

// asInput makes a fault in a tape match [vane.ErrInput].
func asInput(err error) error {
	if errors.Is(err, tape.ErrInvalid) {
		return errs.BadInput("%w", err)
	}
	return err
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
