package backtest

import (
	"cmp"
	"fmt"
	"time"

	"github.com/shopspring/decimal"

	"github.com/vane/vane/internal/amount"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest/prices"
	"github.com/vane/vane/sdk/statement"
)

// Where a report's prices came from.
const (
	SourceGenerated = "generated"
	SourceFile      = "file"
	SourceTape      = "tape"
	SourceLive      = "live"
)

// Report is what an agent did in a run. Amounts are in collateral, except gas, which is in coins.
type Report struct {
	SimulatedBooks bool `json:"simulated_books"`
	// Notice says where the order books came from, and what follows from that.
	Notice string `json:"notice"`
	// Notes name whatever else a reader should know before trusting the figures.
	Notes []string `json:"notes"`

	Strategy string            `json:"strategy"`
	Params   map[string]string `json:"params"`
	Series   []string          `json:"series"`
	Stake    vane.Amount       `json:"stake"`
	Amount   vane.Amount       `json:"amount"`
	Profile  string            `json:"profile"`
	Seed     uint64            `json:"seed"`
	Stress   Stress            `json:"stress,omitzero"`
	// Prices is one of the Source constants.
	Prices string `json:"prices"`
	// AssumedSpread is a simulated order book's spread at even odds, as a window of the first series opens.
	AssumedSpread float64 `json:"assumed_spread,omitempty"`
	// Columns are by asset, for price files. Coverage is by series, for a tape.
	Columns  map[string]prices.Columns `json:"columns,omitempty"`
	Gaps     []prices.Gap              `json:"gaps,omitempty"`
	Coverage []Coverage                `json:"coverage,omitempty"`

	From        time.Time `json:"from"`
	To          time.Time `json:"to"`
	Days        float64   `json:"days"`
	Interrupted bool      `json:"interrupted,omitempty"`

	Counts
	// Rules is empty unless the policy has rules.
	Rules   []RuleCount `json:"rules,omitempty"`
	WinRate float64     `json:"win_rate"`
	Fills   int         `json:"fills"`
	// OpenPositions is 0 unless the session is still running. They count in no result.
	OpenPositions int `json:"open_positions,omitempty"`
	// Contracts were bought, for Spent.
	Contracts vane.Amount `json:"contracts"`
	Spent     vane.Amount `json:"spent"`

	// RealizedPnL is the result before gas, and equals RestPnL less SpreadPaid. Interval is nil if
	// too few windows were traded.
	RealizedPnL vane.Amount `json:"realized_pnl"`
	// SpreadPaid is how much worse the fills were than the mid when each order was placed.
	SpreadPaid vane.Amount `json:"spread_paid"`
	// RestPnL is what the same trades would have made at the mid: skill and luck, less any fees.
	RestPnL     vane.Amount `json:"rest_pnl"`
	Interval    *Interval   `json:"confidence_interval"`
	MaxDrawdown vane.Amount `json:"max_drawdown"`
	Seeds       *SeedSpread `json:"seeds,omitempty"`

	Wakes    int         `json:"wakes"`
	GasSpent vane.Amount `json:"gas_spent"`
	// CoinsPerDay is for an agent alone on its hub, up to any halt.
	CoinsPerDay vane.Amount `json:"coins_per_day"`
	// These three are nil without Options.CoinPrice. NetPnL is the result after gas.
	CoinPrice *vane.Amount `json:"coin_price"`
	GasCost   *vane.Amount `json:"gas_cost"`
	NetPnL    *vane.Amount `json:"net_pnl"`

	ByEntryPrice []Group `json:"by_entry_price"`
	ByHour       []Group `json:"by_hour"`
	// Trades are the last [RecentTrades] positions. Options.OnTrade gets them all.
	Trades []statement.Row `json:"-"`
	Plot   *Plot           `json:"-"`

	// drawsSeconds is whether a price file's rows are more than a second apart.
	drawsSeconds bool
}

// Counts says what became of the windows.
type Counts struct {
	// Windows had an order book, Traded had a fill, and Wins ended with a gain.
	Windows int `json:"windows"`
	Traded  int `json:"traded_windows"`
	Wins    int `json:"wins"`
	// Orders are those that rested in the book.
	Orders int `json:"rested_orders"`
	// Refusals count the times that the policy or the venue said no, and Skips those that the strategy passed.
	Refusals map[vane.Reason]int `json:"refusals"`
	Skips    map[vane.Reason]int `json:"skips"`
	// SatOut counts the windows that passed while the agent could not trade at all.
	SatOut map[vane.Reason]int `json:"windows_sat_out"`
	// StrategyError is the last reason with which the strategy reverted.
	StrategyError string    `json:"strategy_error,omitempty"`
	Halts         int       `json:"halts"`
	HaltedAt      time.Time `json:"halted_at,omitzero"`
}

// Result is the result after gas if a coin's price is known, and otherwise before. With several seeds it is their mean.
func (r *Report) Result() vane.Amount {
	if r.Seeds != nil {
		return r.Seeds.Mean
	}
	return *cmp.Or(r.NetPnL, &r.RealizedPnL)
}

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// describe makes the report from a copy of the session's state, which it uses up.
func (s *Session) describe(state *sessionState, status *vane.Status) (*Report, error) {
	t, o := state.Tally, s.options
	if !status.RealizedPnL.Decimal().Equal(t.Result) {
		return nil, fmt.Errorf("the journal adds up to %s, but the agent's accounts show %s", t.Result, status.RealizedPnL)
	}
	for _, open := range s.net.Venue().Markets() {
		if m := t.Markets[open.Number]; m != nil {
			m.Market = s.describeMarket(open)
		}
	}
	t.flush(nil)
	p := state.part(state.From, amount.Later(sooner(state.To, status.Time), state.From))
	r := &Report{
		Notes: append([]string{}, state.Setup.Warnings...), Strategy: state.Setup.Strategy, Params: state.Setup.Params,
		Stake: o.Policy.Stake, Amount: status.Deposited, Profile: o.profile(), Seed: o.Seed, Stress: o.Stress,
		From: p.From, To: p.To, Days: roundedShare(days(p.length())),
		Counts: t.Counts, Rules: t.Rules.of(o.Policy), Fills: int(status.Fills), OpenPositions: len(status.Open), Contracts: rounded(t.Bought), Spent: rounded(t.Spent),
		RealizedPnL: status.RealizedPnL, SpreadPaid: rounded(t.SpreadPaid), RestPnL: status.RealizedPnL.Add(rounded(t.SpreadPaid)),
		Interval: t.cycles().intervalOfSum(), MaxDrawdown: rounded(t.Drawdown), Wakes: int(status.Wakes), GasSpent: status.GasSpent,
		ByEntryPrice: labelled(t.ByEntryPrice[:], func(i int) string { return fmt.Sprintf("%.1f to %.1f", float64(i)/10, float64(i+1)/10) }),
		ByHour:       labelled(t.ByHour[:], func(i int) string { return fmt.Sprintf("%02d:00", i) }),
		Trades:       t.Recent, Plot: t.Plot.finish(p.To, status.Deposited.Float()),
	}
	for _, series := range o.Policy.Series {
		if r.Series = append(r.Series, series.String()); s.replays() {
			r.Coverage = append(r.Coverage, t.Coverage[seriesOf(series).String()].describe(series, p))
		}
	}
	if r.Traded > 0 {
		r.WinRate = roundedShare(float64(r.Wins) / float64(r.Traded))
	}
	// A halted agent costs nothing, which says nothing of what it costs to run.
	if active := sooner(p.To, r.HaltedAt).Sub(p.From); active > 0 {
		r.CoinsPerDay = rounded(r.GasSpent.Decimal().Div(decimal.NewFromFloat(days(active))))
	}
	if !o.CoinPrice.IsZero() {
		cost := rounded(r.GasSpent.Decimal().Mul(o.CoinPrice.Decimal()))
		r.CoinPrice, r.GasCost, r.NetPnL = &o.CoinPrice, &cost, new(r.RealizedPnL.Sub(cost))
	}
	s.noteSource(r)
	s.noteLimits(r, state.Setup)
	return r, nil
}
