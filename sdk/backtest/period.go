package backtest

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/errs"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/somnia"
	"github.com/vane/vane/sdk/tape"
)

// defaultSpan is for generated prices under a policy that ends on a date.
const defaultSpan = 30 * day

// period is the time in which an agent trades. No window that it trades is cut by either end.
type period struct {
	// Origin is where generated prices begin, so that every period of one seed lies on the same path.
	Origin, From, To time.Time
	// Cycle is the shortest time that holds a whole number of every series' windows.
	Cycle time.Duration
}

func (p period) length() time.Duration { return p.To.Sub(p.From) }

func (p period) holds(opening, expiry time.Time) bool {
	return !opening.Before(p.From) && !expiry.After(p.To)
}

func (p period) part(from, to time.Time) period {
	p.From, p.To = from, to
	return p
}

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
	return t.Add(-time.Duration(t.UnixNano()) % d).UTC()
}

func ceiling(t time.Time, d time.Duration) time.Time { return floor(t.Add(d-1), d) }

// sooner takes a zero time for no bound.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func days(d time.Duration) float64 { return d.Hours() / 24 }

func (o Options) period(cycle time.Duration) (p period, err error) {
	for _, bound := range []time.Time{o.Since, o.Until} {
		if !bound.IsZero() && (bound.Year() < 2001 || bound.Year() > 2055) {
			return p, errs.BadInput("%s is not a time from 2001 to 2055", minute(bound))
		}
	}
	if !o.Until.IsZero() && !o.Until.After(o.Since) {
		return p, errs.BadInput("the run would end at %s UTC, which is not after its start at %s", minute(o.Until), minute(o.Since))
	}
	if o.Tape != nil {
		p, err = o.tapePeriod()
	} else {
		p, err = o.simulatedPeriod(cycle)
	}
	if p.Cycle = cycle; err == nil && p.length() > MaxSpan {
		err = errs.BadInput("a run may last up to %d days, and this one would last %.0f: shorten it", MaxSpan/day, days(p.length()))
	}
	return p, err
}

func (o Options) simulatedPeriod(cycle time.Duration) (period, error) {
	first, last, span := cmp.Or(o.Since, somnia.DefaultGenesis), time.Time{}, o.Span
	if len(o.Prices) > 0 {
		first = time.Time{}
		for _, asset := range o.assets() {
			first, last = amount.Later(first, o.history(asset).Start()), sooner(last, o.history(asset).End())
		}
	} else if o.Until.IsZero() {
		span = cmp.Or(span, time.Duration(o.Policy.WithDefaults().Days)*day, defaultSpan)
	}
	from, to := ceiling(amount.Later(first, o.Since), cycle), sooner(last, o.Until)
	if span != 0 {
		to = sooner(to, from.Add(span))
	}
	switch to = floor(to, cycle); {
	case to.After(from):
		return period{Origin: sooner(from, somnia.DefaultGenesis), From: from, To: to}, nil
	case len(o.Prices) > 0:
		return period{}, errs.BadInput("the run is too short to hold one whole window of %s: the prices go from %s to %s UTC",
			vane.Duration(cycle), minute(first), minute(last))
	}
	return period{}, errs.BadInput("the run from %s UTC is too short to hold one whole window of %s", minute(from), vane.Duration(cycle))
}

// tapePeriod goes from the first to the last of the policy's markets that have a result.
func (o Options) tapePeriod() (p period, err error) {
	var recorded []string
	var whole period
	for _, r := range o.Tape.Results() {
		if name := r.Series.String(); !slices.Contains(recorded, name) {
			recorded = append(recorded, name)
		}
		if opening := openingOf(r.Market); o.trades(r.Series) {
			whole.From, whole.To = sooner(whole.From, opening), r.Expiry
			if !opening.Before(o.Since) {
				p.From = sooner(p.From, opening)
			}
		}
	}
	for _, s := range o.Policy.Series {
		if !slices.Contains(recorded, seriesOf(s).String()) {
			return p, errs.BadInput("the tape has no %s market with a result; it has %s", s, cmp.Or(strings.Join(recorded, ", "), "none"))
		}
	}
	end := o.Until
	if o.Span != 0 {
		end = sooner(end, p.From.Add(o.Span))
	}
	for _, r := range o.Tape.Results() {
		if o.trades(r.Series) && !openingOf(r.Market).Before(o.Since) && (end.IsZero() || !r.Expiry.After(end)) {
			p.To = r.Expiry
		}
	}
	if p.To.IsZero() {
		return p, errs.BadInput("no whole window lies in the time asked for: the tape goes from %s to %s UTC", minute(whole.From), minute(whole.To))
	}
	return p, nil
}

func openingOf(m tape.Market) time.Time { return m.Expiry.Add(-m.Window) }
