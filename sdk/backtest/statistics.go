package backtest

import (
	"math"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/internal/amount"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/statement"
)

// leastSamples is the fewest traded cycles from which an interval is worth stating.
const leastSamples = 30

// samples keeps a running mean and variance, by Welford's method.
type samples struct{ Count, Mean, Squares float64 }

func (s *samples) add(x float64) {
	before := s.Mean
	s.Count++
	s.Mean += (x - before) / s.Count
	s.Squares += (x - before) * (x - s.Mean)
}

func (s samples) variance() float64 { return s.Squares / (s.Count - 1) }

// Interval is where the result that the same trades can be expected to have lies, at a level of confidence.
type Interval struct {
	Level float64     `json:"level"`
	Low   vane.Amount `json:"low"`
	High  vane.Amount `json:"high"`
}

// intervalOfSum is Student's 95% interval for the expected sum of independent samples, or nil if they are too few.
func (s samples) intervalOfSum() *Interval {
	if s.Count < leastSamples {
		return nil
	}
	// From leastSamples up, this is Student's quantile to three decimals.
	quantile := 1.96 + 2.4/(s.Count-2)
	sum, margin := s.Mean*s.Count, quantile*math.Sqrt(s.Count*s.variance())
	return &Interval{Level: 0.95, Low: fromFloat(sum - margin), High: fromFloat(sum + margin)}
}

func (i *Interval) excludesZero() bool { return i != nil && (i.Low.Sign() > 0 || i.High.Sign() < 0) }

func (i *Interval) String() string {
	if i == nil {
		return "unknown"
	}
	return signed(i.Low) + " to " + signed(i.High)
}

// Group is the closed positions that have something in common, such as the hour in which they were entered.
type Group struct {
	Label     string      `json:"label"`
	Positions int         `json:"positions"`
	Wins      int         `json:"wins"`
	Cost      vane.Amount `json:"cost"`
	// Result is before gas.
	Result vane.Amount `json:"result"`
}

func (g *Group) add(row statement.Row) {
	g.Positions, g.Cost, g.Result = g.Positions+1, g.Cost.Add(row.Cost), g.Result.Add(*row.Result)
	if row.Result.Sign() > 0 {
		g.Wins++
	}
}

// labelled leaves out the groups that are empty.
func labelled(groups []Group, label func(index int) string) []Group {
	list := []Group{}
	for i, g := range groups {
		if g.Label = label(i); g.Positions > 0 {
			list = append(list, g)
		}
	}
	return list
}

// Coverage is how much of one series a tape holds.
type Coverage struct {
	Series string `json:"series"`
	// Windows have a result and at least one order book. Lost are the others in the period.
	Windows int `json:"windows"`
	Lost    int `json:"windows_lost"`
	// Mean, Least and Most are the share of a window's time that had an order book.
	Mean  float64 `json:"mean_coverage"`
	Least float64 `json:"least_coverage"`
	Most  float64 `json:"most_coverage"`
	// FirstBook is how far into a window its first order book comes, on average.
	FirstBook vane.Duration `json:"first_book_after"`
}

// coverage adds up the windows of a Coverage.
type coverage struct {
	Shares, FirstBooks samples
	Least, Most        float64
}

func (c *coverage) add(m dreamdex.Market) {
	share := m.Covered.Seconds() / m.Window.Seconds()
	if c.Shares.Count == 0 {
		c.Least = share
	}
	c.Least, c.Most = min(c.Least, share), max(c.Most, share)
	c.Shares.add(share)
	c.FirstBooks.add(max(m.FirstBook.Sub(m.Expiry.Add(-m.Window)), 0).Seconds())
}

func (c *coverage) describe(series vane.Series, p period) Coverage {
	if c == nil {
		c = new(coverage)
	}
	window := time.Duration(series.Window)
	expected := int(floor(p.To, window).Sub(ceiling(p.From, window)) / window)
	return Coverage{
		Series: series.String(), Windows: int(c.Shares.Count), Lost: max(expected-int(c.Shares.Count), 0),
		Mean: roundedShare(c.Shares.Mean), Least: roundedShare(c.Least), Most: roundedShare(c.Most),
		FirstBook: vane.Duration(time.Duration(math.Round(c.FirstBooks.Mean)) * time.Second),
	}
}

func roundedShare(x float64) float64 { return math.Round(1e4*x) / 1e4 }

// fromFloat rounds to cents.
func fromFloat(x float64) vane.Amount { return amount.FromDecimal(decimal.NewFromFloat(x).Round(2)) }

// rounded is an amount to six decimals.
func rounded(d decimal.Decimal) vane.Amount { return amount.FromDecimal(d.Round(6)) }
