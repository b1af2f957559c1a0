package backtest

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/vane/vane/sdk/backtest/prices"
)

// paths holds the path of each asset that has a price file. The others follow the one under the empty name.
type paths map[string]*prices.Path

// newPaths returns nil for generated prices.
func newPaths(o Options) paths {
	if len(o.Prices) == 0 {
		return nil
	}
	p := paths{}
	for i, asset := range o.assets() {
		// Each asset draws its own seconds.
		p[asset] = o.history(asset).Path(o.Seed + uint64(i)<<32)
		p[""] = cmp.Or(p[""], p[asset])
	}
	return p
}

// Price implements [dreamdex.PriceSource].
func (p paths) Price(asset string, at time.Time) float64 {
	return cmp.Or(p[asset], p[""]).Price(asset, at)
}

// scale is what the venue's prices of an asset must be divided by to give the file's.
func (p paths) scale(asset string) float64 {
	if path := p[asset]; path != nil {
		return path.Scale
	}
	return 1
}

// inGap reports whether the cycle that holds a time touches a gap in any price file.
func (s *Session) inGap(at time.Time) bool {
	from := floor(at, s.state.Cycle)
	return s.paths != nil && slices.ContainsFunc(s.options.assets(), func(asset string) bool {
		return s.options.history(asset).HasGap(from, from.Add(s.state.Cycle))
	})
}

// simulatedDriver lets a simulated venue run.
type simulatedDriver struct {
	*Session
	armed, booksEmpty bool
}

func (d *simulatedDriver) trade(ctx context.Context, from, to time.Time) error {
	if !d.armed {
		d.reach(from.Add(armAfter))
		if err := d.agent.Arm(ctx); err != nil {
			return err
		}
		d.armed = true
	}
	// The house maker stays out of a gap, so that nothing is traded on prices that never were.
	if gap := d.inGap(from); gap != d.booksEmpty {
		d.booksEmpty = gap
		if err := d.net.SetFault("empty-books=" + map[bool]string{true: "1", false: "off"}[gap]); err != nil {
			return err
		}
	}
	d.reach(to.Add(listedAfter))
	return nil
}
