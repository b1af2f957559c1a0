// Package backtest rehearses a policy. It creates, funds and arms a real agent on an embedded
// devnet, lets the chain wake it through a span of generated or recorded prices, and reports what
// the agent's own journal says. The order books are simulated.
package backtest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/backtest/prices"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/devnet/somnia"
)

const (
	day = 24 * time.Hour
	// MaxSpan is the longest run.
	MaxSpan = 731 * day
	// defaultSpan is for generated prices under a policy that ends on a date.
	defaultSpan = 30 * day
)

// Options is what to rehearse. Only Policy is needed. The same options give the same report.
type Options struct {
	Policy vane.Policy
	// Prices replaces the prices that the seed generates.
	Prices *prices.History
	// Amount is the agent's collateral. The default is the policy's reserve and its drawdown limit.
	Amount vane.Amount
	// Span is how long the agent trades. The default is all of Prices, or else the policy's days.
	Span time.Duration
	Seed uint64
	// Profile is the network whose series, spreads and depths are imitated. The default is shannon.
	Profile string
	// CoinPrice is one coin of gas in collateral. Without it there is no result after gas.
	CoinPrice vane.Amount
	// Progress, if set, is called often with the share of the work that is done, one call at a time.
	Progress func(done float64)
}

// Run rehearses a policy. An error that matches [vane.ErrInput] is about the options. If ctx ends
// first, Run returns its error together with the report of the windows that were traded.
//
// A policy whose strategy is an artifact makes Run read that file; see [vane.IsArtifact].
func Run(ctx context.Context, options Options) (*Report, error) {
	whole, err := options.period(cycleOf(options.Policy))
	if err != nil {
		return nil, err
	}
	r, err := prepare(options, options.path(), whole)
	if err != nil {
		return nil, err
	}
	defer r.close()
	return r.run(ctx)
}

// period is the time in which an agent trades. It is made of whole cycles, so no window is cut.
type period struct {
	// genesis is when the chain starts, which fixes the generated prices.
	genesis, from, to time.Time
	cycle             time.Duration
}

func (p period) length() time.Duration { return p.to.Sub(p.from) }

// cycleOf is the shortest time that holds a whole number of every series' windows.
func cycleOf(policies ...vane.Policy) time.Duration {
	cycle := time.Minute
	for _, policy := range policies {
		for _, series := range policy.Series {
			if window := time.Duration(series.Window); window > 0 && cycle <= MaxSpan {
				cycle *= window / gcd(cycle, window)
			}
		}
	}
	return cycle
}

func gcd(a, b time.Duration) time.Duration {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// floor rounds a time down to a multiple of a duration since 1970, as windows are.
func floor(t time.Time, d time.Duration) time.Time {
	return t.Add(-time.Duration(t.UnixNano()) % d)
}

func (o Options) period(cycle time.Duration) (period, error) {
	if err := o.check(); err != nil {
		return period{}, err
	}
	start := somnia.DefaultGenesis
	span := cmp.Or(o.Span, time.Duration(o.Policy.WithDefaults().Days)*day, defaultSpan)
	if o.Prices != nil {
		start = o.Prices.Start()
	}
	start = floor(start.Add(cycle-time.Second), cycle)
	if o.Prices != nil {
		span = o.Prices.End().Sub(start)
		span = min(span, cmp.Or(o.Span, span))
	}
	if span > MaxSpan {
		return period{}, badInput("a run may last up to %d days, and this one would last %.0f: shorten it with --days", MaxSpan/day, days(span))
	}
	if span < cycle {
		return period{}, badInput("the run is too short to hold one whole window of %s", vane.Duration(cycle))
	}
	return period{genesis: start, from: start, to: start.Add(span - span%cycle), cycle: cycle}, nil
}

func (o Options) check() error {
	if err := o.Policy.Validate(); err != nil {
		return err
	}
	first := o.Policy.Series[0].Asset
	switch {
	case o.Profile != "" && !slices.Contains(dreamdex.Profiles(), o.Profile):
		return badInput("the profile %.50q is not one of %s", o.Profile, strings.Join(dreamdex.Profiles(), ", "))
	case strings.EqualFold(o.Policy.Strategy, vane.StrategyNone):
		return badInput("the strategy none places no orders, so there is nothing to rehearse")
	case strings.HasPrefix(o.Policy.Strategy, "0x") && !vane.IsArtifact(o.Policy.Strategy):
		return badInput("a backtest has a chain of its own, with no strategy at an address: give the path of its forge artifact")
	case o.Prices != nil && slices.ContainsFunc(o.Policy.Series, func(s vane.Series) bool { return s.Asset != first }):
		return badInput("a price file holds one asset, and the policy trades several: rehearse each with its own file")
	}
	return nil
}

// path is nil for generated prices.
func (o Options) path() *prices.Path {
	if o.Prices == nil {
		return nil
	}
	return o.Prices.Path(o.Seed)
}

func days(d time.Duration) float64 { return d.Hours() / 24 }

type inputError struct{ error }

func (inputError) Is(target error) bool { return target == vane.ErrInput }

func badInput(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }
