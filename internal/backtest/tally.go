package backtest

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	vane "github.com/vane/vane/sdk"
)

// leastSamples is the fewest traded cycles from which an interval is worth stating.
const leastSamples = 30

// tally builds a report from an agent's journal, oldest entry first.
type tally struct {
	Report
	period
	plot *Plot

	result, high, drawdown, bought, spent decimal.Decimal
	markets                               map[uint64]*market
	// order holds the same markets as they were entered, since sums of floats depend on their order.
	order []*market
	// In the last step, opened windows began, and the strategy looked at a market or did not.
	opened int
	looked bool
	// pause is the last obstacle, if nothing has happened since. The journal notes one once, however long it holds.
	pause vane.Reason
}

// market is one in which the agent placed an order.
type market struct {
	entered time.Time
	filled  bool
	result  decimal.Decimal
}

func newTally(p period, step time.Duration) *tally {
	report := Report{
		SimulatedBooks: true, Notice: Notice,
		Refusals: map[vane.Reason]int{}, Skips: map[vane.Reason]int{}, SatOut: map[vane.Reason]int{},
	}
	return &tally{Report: report, period: p, plot: newPlot(p, step), markets: map[uint64]*market{}}
}

// offer counts the windows that have just opened. The journal has by now shown what became of those before.
func (t *tally) offer(opened int) {
	if t.pause != "" && t.opened > 0 && !t.looked {
		t.SatOut[t.pause] += t.opened
	}
	t.Windows, t.opened, t.looked = t.Windows+opened, opened, false
}

func (t *tally) add(e vane.Entry) {
	if e.Actor == "strategy" || e.Reason != "" && e.Market != 0 {
		t.pause, t.looked = "", true
	}
	switch e.Kind {
	case vane.EntryBidRested, vane.EntryOfferRested:
		t.Orders++
		t.market(e)
	case vane.EntryBought, vane.EntryMinted:
		m := t.market(e)
		m.filled = true
		t.bought, t.spent = t.bought.Add(e.Quantity.Decimal()), t.spent.Add(e.Cash.Decimal())
		// A resting order's fill is learned later, often once its window has ended.
		t.plot.notePurchase(m.entered, e.Side)
	case vane.EntrySettled, vane.EntryRealised:
		m, gain := t.market(e), e.Result.Decimal()
		m.result, t.result = m.result.Add(gain), t.result.Add(gain)
		t.high = decimal.Max(t.high, t.result)
		fall := t.high.Sub(t.result)
		t.drawdown = decimal.Max(t.drawdown, fall)
		t.plot.noteResult(e.Time, t.result.InexactFloat64(), fall.InexactFloat64())
	case vane.EntryRefused:
		t.Refusals[e.Reason]++
		t.pause = e.Reason
	case vane.EntrySkipped:
		t.Skips[e.Reason]++
	case vane.EntryHalted:
		t.Halts, t.HaltedAt, t.pause = t.Halts+1, e.Time, vane.ReasonHalted
	}
}

func (t *tally) market(e vane.Entry) *market {
	m := t.markets[e.Market]
	if m == nil {
		m = &market{entered: e.Time}
		t.markets[e.Market], t.order = m, append(t.order, m)
	}
	return m
}

// finish completes the report of a run that stopped at end, and checks it against the agent's books.
func (t *tally) finish(end time.Time, status *vane.Status) (*Report, error) {
	if !status.RealizedPnL.Decimal().Equal(t.result) || len(status.Open) != 0 {
		return nil, fmt.Errorf("the journal adds up to %s, but the agent's books show %s with %d positions open",
			t.result, status.RealizedPnL, len(status.Open))
	}
	t.offer(0)
	r := t.Report
	r.From, r.To, r.Interrupted = t.from, end, end.Before(t.to)
	r.Days = math.Round(1e4*days(end.Sub(t.from))) / 1e4
	r.Amount, r.RealizedPnL, r.MaxDrawdown = status.Deposited, status.RealizedPnL, rounded(t.drawdown)
	r.Fills, r.Contracts, r.Spent = int(status.Fills), rounded(t.bought), rounded(t.spent)
	r.Wakes, r.GasSpent = int(status.Wakes), status.GasSpent
	// A halted agent costs nothing, which says nothing of what it costs to run.
	active := end.Sub(t.from)
	if r.Halts > 0 {
		active = min(active, r.HaltedAt.Sub(t.from))
	}
	r.CoinsPerDay = rounded(status.GasSpent.Decimal().Div(decimal.NewFromFloat(days(active))))

	// Windows of one cycle ride the same prices, so only cycles are independent.
	var cycles []float64
	var last time.Time
	for _, m := range slices.DeleteFunc(t.order, func(m *market) bool { return !m.filled }) {
		r.Traded++
		if m.result.IsPositive() {
			r.Wins++
		}
		if at := floor(m.entered, t.cycle); !at.Equal(last) {
			cycles, last = append(cycles, 0), at
		}
		cycles[len(cycles)-1] += m.result.InexactFloat64()
	}
	if r.Traded > 0 {
		r.WinRate = math.Round(1e4*float64(r.Wins)/float64(r.Traded)) / 1e4
	}
	r.Interval = intervalOfSum(cycles)
	r.Plot = t.plot.finish(r.Amount.Decimal().InexactFloat64())
	return &r, nil
}

// intervalOfSum is Student's 95% interval for the expected sum of independent samples.
func intervalOfSum(samples []float64) *Interval {
	if len(samples) < leastSamples {
		return nil
	}
	n := float64(len(samples))
	var sum, squares float64
	for _, x := range samples {
		sum += x
	}
	for _, x := range samples {
		squares += (x - sum/n) * (x - sum/n)
	}
	// From leastSamples up, this is Student's quantile to three decimals.
	quantile := 1.96 + 2.4/(n-2)
	margin := quantile * math.Sqrt(n*squares/(n-1))
	bound := func(x float64) vane.Amount { return rounded(decimal.NewFromFloat(x)).Round(2) }
	return &Interval{Level: 0.95, Low: bound(sum - margin), High: bound(sum + margin)}
}

// rounded is an amount to six decimals.
func rounded(d decimal.Decimal) vane.Amount {
	return vane.NewAmount(d.Shift(6).Round(0).BigInt(), 6)
}
