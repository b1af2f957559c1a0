package backtest

import (
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/internal/amount"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/sdk/tape"
)

const (
	// RecentTrades is how many positions a report lists.
	RecentTrades = 500
	// longestUnreported is how long after a market's end the journal may still tell of a resting order's fill.
	longestUnreported = 3 * time.Hour
)

// tally adds up a run from the agent's journal and the venue's events, in the order in which they
// happen. It keeps a market only until its figures are final, and can be saved as JSON.
type tally struct {
	Counts
	Plot   *Plot
	Recent []statement.Row
	Cycle  time.Duration
	Rules  ruleCounts

	// Markets holds those that are not final, and Expired the ones among them that have ended, in order.
	Markets map[uint64]*marketTally
	Expired []uint64

	Result, High, Drawdown, Bought, Spent, SpreadPaid decimal.Decimal
	ByEntryPrice                                      [10]Group
	ByHour                                            [24]Group
	Coverage                                          map[string]*coverage

	// Windows of one cycle depend on the same prices, so only cycles are independent samples.
	Cycles      samples
	CycleEnd    time.Time
	CycleResult float64

	// Failed counts the windows in which the strategy failed.
	Failed           int
	Armed, EverArmed bool
	// Pause is the last refusal, if the strategy has not run since. The journal notes one once, however long it holds.
	Pause vane.Reason
}

// marketTally is what the agent did in one market.
type marketTally struct {
	statement.Position
	Market statement.Market
	Rules  marketRules `json:",omitzero"`
	// Entered is when it placed its first order.
	Entered                time.Time
	Called, Failed, Rested bool
	Result, SpreadPaid     decimal.Decimal
}

func newTally(p period) *tally {
	return &tally{
		Counts: Counts{Refusals: map[vane.Reason]int{}, Skips: map[vane.Reason]int{}, SatOut: map[vane.Reason]int{}},
		Plot:   newPlot(p), Cycle: p.Cycle, Markets: map[uint64]*marketTally{}, Coverage: map[string]*coverage{},
	}
}

func (t *tally) market(id uint64) *marketTally {
	if t.Markets[id] == nil {
		t.Markets[id] = new(marketTally)
	}
	return t.Markets[id]
}

func (t *tally) add(e vane.Entry) {
	m := new(marketTally)
	if e.Market != 0 {
		m = t.market(e.Market)
		m.Add(e)
		t.Rules.add(e, &m.Rules)
	}
	if e.Actor == "strategy" || e.Reason != "" && e.Market != 0 {
		t.Pause, m.Called, m.Failed = "", true, m.Failed || e.Reason == vane.ReasonStrategyFailed
	}
	switch e.Kind {
	case vane.EntryBidRested, vane.EntryOfferRested:
		t.Orders++
		m.Entered, m.Rested = sooner(m.Entered, e.Time), true
	case vane.EntryBought, vane.EntryMinted:
		m.Entered = sooner(m.Entered, e.Time)
		t.Bought, t.Spent = t.Bought.Add(e.Quantity.Decimal()), t.Spent.Add(e.Cash.Decimal())
		// A resting order's fill is learned later, often once its window has ended.
		t.Plot.notePurchase(m.Entered, e.Side)
	case vane.EntrySettled, vane.EntryRealised:
		gain := e.Result.Decimal()
		m.Result, t.Result = m.Result.Add(gain), t.Result.Add(gain)
		t.High = decimal.Max(t.High, t.Result)
		fall := t.High.Sub(t.Result)
		t.Drawdown = decimal.Max(t.Drawdown, fall)
		t.Plot.noteResult(e.Time, t.Result.InexactFloat64(), fall.InexactFloat64())
	case vane.EntryRefused:
		t.Refusals[e.Reason]++
		t.Pause, t.StrategyError = e.Reason, cmp.Or(e.StrategyError, t.StrategyError)
	case vane.EntrySkipped:
		t.Skips[e.Reason]++
	case vane.EntryHalted:
		t.Halts, t.HaltedAt, t.Pause = t.Halts+1, e.Time, vane.ReasonHalted
	case vane.EntryArmed, vane.EntryDisarmed:
		t.Armed, t.EverArmed = e.Kind == vane.EntryArmed, true
	}
}

// noteFill counts as spread how much worse than the mid the agent traded. A resting order earns it.
func (t *tally) noteFill(f dreamdex.Fill) {
	worse := f.Price - f.Mid
	if !f.Bid {
		worse = -worse
	}
	m := t.market(f.Market.Number)
	m.SpreadPaid = m.SpreadPaid.Add(exactly(worse).Mul(exactly(f.Quantity)))
}

func exactly(d tape.Decimal) decimal.Decimal { return decimal.New(int64(d), -8) }

// closeWindows counts the markets that have just expired.
func (s *Session) closeWindows(closed []dreamdex.Market) {
	t, expiry := s.state.Tally, closed[0].Expiry
	// A window can have two markets, of which the agent is given one.
	windows := map[tape.Series]dreamdex.Market{}
	for _, m := range closed {
		series := m.Series()
		if !s.options.trades(series) || !m.Expiry.After(s.state.From) || !m.Expiry.Add(-m.Window).Before(s.state.To) {
			continue
		}
		if _, twin := windows[series]; !twin || t.Markets[m.Number] != nil {
			windows[series] = m
		}
		t.market(m.Number).Market, t.Expired = s.describeMarket(m), append(t.Expired, m.Number)
	}
	for series, m := range windows {
		s.countWindow(series, m)
	}
	for len(t.Expired) > 0 && t.Markets[t.Expired[0]].isFinal(expiry) {
		t.finalize(t.Expired[0], s.options.OnTrade)
		t.Expired = t.Expired[1:]
	}
}

func (s *Session) countWindow(series tape.Series, closed dreamdex.Market) {
	t, opening := s.state.Tally, closed.Expiry.Add(-closed.Window)
	m := t.Markets[closed.Number]
	if series == seriesOf(s.options.Policy.Series[0]) {
		t.Plot.notePrice(opening, m.Market.Line.Float())
	}
	if s.replays() && closed.Covered == 0 || s.inGap(opening) {
		return
	}
	if t.Windows++; t.Pause != "" && !m.Called {
		t.SatOut[t.Pause]++
	}
	if m.Failed {
		t.Failed++
	}
	if s.replays() && !opening.Before(s.state.From) {
		if t.Coverage[series.String()] == nil {
			t.Coverage[series.String()] = new(coverage)
		}
		t.Coverage[series.String()].add(closed)
	}
}

// describeMarket gives a market the number and the line that it has on the tape or in the price file.
func (s *Session) describeMarket(m dreamdex.Market) statement.Market {
	line := decimal.NewFromBigInt(new(big.Int).Set(m.Line), -18).Shift(-int32(math.Round(math.Log10(s.paths.scale(m.Asset)))))
	described := statement.Market{ID: m.Number, Asset: m.Asset, Window: vane.Duration(m.Window), Expiry: m.Expiry, Line: amount.FromDecimal(line.Round(18))}
	if s.options.Tape != nil {
		described.ID = m.Recorded
	}
	return described
}

func (m *marketTally) isFinal(now time.Time) bool {
	return !m.Holds() && (!m.Rested || m.Winner != "" || now.Sub(m.Market.Expiry) > longestUnreported)
}

// flush finalizes the markets that have expired, and then any others that the agent has entered.
func (t *tally) flush(onTrade func(statement.Row)) {
	for _, id := range t.Expired {
		t.finalize(id, onTrade)
	}
	for _, id := range slices.Sorted(maps.Keys(t.Markets)) {
		if t.Markets[id].Position.Entered() {
			t.Windows++
		}
		t.finalize(id, onTrade)
	}
	t.Expired = nil
}

func (t *tally) finalize(id uint64, onTrade func(statement.Row)) {
	m := t.Markets[id]
	delete(t.Markets, id)
	if !m.Position.Entered() {
		return
	}
	t.Traded++
	for _, row := range m.Rows(m.Market) {
		if t.Recent = append(t.Recent[max(len(t.Recent)-RecentTrades+1, 0):], row); onTrade != nil {
			onTrade(row)
		}
		if row.Result != nil {
			t.ByEntryPrice[min(int(10*row.EntryPrice().Float()), 9)].add(row)
			t.ByHour[m.Entered.UTC().Hour()].add(row)
		}
	}
	if m.Holds() {
		return
	}
	if t.SpreadPaid = t.SpreadPaid.Add(m.SpreadPaid); m.Result.IsPositive() {
		t.Wins++
	}
	if end := ceiling(m.Market.Expiry, t.Cycle); !end.Equal(t.CycleEnd) {
		t.Cycles = t.cycles()
		t.CycleEnd, t.CycleResult = end, 0
	}
	t.CycleResult += m.Result.InexactFloat64()
}

// cycles includes the one that is being added up.
func (t *tally) cycles() samples {
	all := t.Cycles
	if !t.CycleEnd.IsZero() {
		all.add(t.CycleResult)
	}
	return all
}
