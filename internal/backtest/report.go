package backtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/vane/vane/internal/backtest/prices"
	vane "github.com/vane/vane/sdk"
)

// Notice is on every report.
const Notice = "The order books are simulated: one house maker quotes around a fair price and takes stale orders. " +
	"A real book will fill differently, and this result does not predict a live one."

// Report is what an agent did in a run. Amounts are in collateral, except gas, which is in coins.
type Report struct {
	SimulatedBooks bool   `json:"simulated_books"`
	Notice         string `json:"notice"`
	// Notes name whatever else a reader should know before trusting the figures.
	Notes []string `json:"notes"`

	Strategy string            `json:"strategy"`
	Params   map[string]string `json:"params"`
	Series   []string          `json:"series"`
	Stake    vane.Amount       `json:"stake"`
	Amount   vane.Amount       `json:"amount"`
	Profile  string            `json:"profile"`
	Seed     uint64            `json:"seed"`
	// Prices is "generated" or "file".
	Prices      string       `json:"prices"`
	Gaps        []prices.Gap `json:"gaps,omitempty"`
	From        time.Time    `json:"from"`
	To          time.Time    `json:"to"`
	Days        float64      `json:"days"`
	Interrupted bool         `json:"interrupted,omitempty"`

	// Windows were offered, Traded had a fill, and Wins ended with a gain.
	Windows int     `json:"windows"`
	Traded  int     `json:"traded_windows"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
	Fills   int     `json:"fills"`
	// Orders are those that rested in the book.
	Orders int `json:"rested_orders"`
	// Contracts were bought, for Spent.
	Contracts vane.Amount `json:"contracts"`
	Spent     vane.Amount `json:"spent"`

	// RealizedPnL is the result before gas. Interval is nil if too few windows were traded.
	RealizedPnL vane.Amount `json:"realized_pnl"`
	Interval    *Interval   `json:"confidence_interval"`
	MaxDrawdown vane.Amount `json:"max_drawdown"`

	Wakes    int         `json:"wakes"`
	GasSpent vane.Amount `json:"gas_spent"`
	// CoinsPerDay is for an agent alone on its hub, up to any halt.
	CoinsPerDay vane.Amount `json:"coins_per_day"`
	// These three are nil without Options.CoinPrice. NetPnL is the result after gas.
	CoinPrice *vane.Amount `json:"coin_price"`
	GasCost   *vane.Amount `json:"gas_cost"`
	NetPnL    *vane.Amount `json:"net_pnl"`

	// Refusals count the times that the policy or the venue said no, and Skips those that the strategy passed.
	Refusals map[vane.Reason]int `json:"refusals"`
	Skips    map[vane.Reason]int `json:"skips"`
	// SatOut counts the windows that passed while the agent could not trade at all.
	SatOut   map[vane.Reason]int `json:"windows_sat_out"`
	Halts    int                 `json:"halts"`
	HaltedAt time.Time           `json:"halted_at,omitzero"`

	Plot *Plot `json:"-"`
}

// Interval is where the result that the same trades can be expected to have lies, at a level of confidence.
type Interval struct {
	Level float64     `json:"level"`
	Low   vane.Amount `json:"low"`
	High  vane.Amount `json:"high"`
}

// Figure is one of a report's headlines, in words for a person.
type Figure struct {
	Label, Value, Detail string
	// Sign is that of a figure which is a gain or a loss.
	Sign int
}

// Obstacle is a reason for which the agent did not trade, and how often.
type Obstacle struct {
	// Kind is refused, skipped or sat out.
	Kind   string
	Reason vane.Reason
	Count  int
}

// Result is the result after gas if a coin's price is known, and otherwise before.
func (r *Report) Result() vane.Amount { return *cmp.Or(r.NetPnL, &r.RealizedPnL) }

// Title says what was rehearsed.
func (r *Report) Title() string {
	return fmt.Sprintf("Backtest of %s on %s", r.Strategy, strings.Join(r.Series, ", "))
}

// Setting says under what conditions, in two lines.
func (r *Report) Setting() []string {
	source := "generated prices"
	if r.Prices == "file" {
		source = "prices from a file"
	}
	settings := []string{"stake " + r.Stake.String()}
	for _, name := range slices.Sorted(maps.Keys(r.Params)) {
		settings = append(settings, name+" "+r.Params[name])
	}
	return []string{
		fmt.Sprintf("%s to %s UTC, %s, seed %d, %s books", minute(r.From), minute(r.To), source, r.Seed, r.Profile),
		strings.Join(settings, ", "),
	}
}

// Figures are the report's headlines.
func (r *Report) Figures() []Figure {
	net := Figure{Label: "Result after gas", Value: "unknown", Detail: "give the price of a coin with --coin-price"}
	if r.NetPnL != nil {
		net.Value, net.Sign = signed(*r.NetPnL), r.NetPnL.Sign()
		net.Detail = fmt.Sprintf("gas cost %s at %s a coin", cents(*r.GasCost), r.CoinPrice)
	}
	halts := Figure{Label: "Halts", Value: "none"}
	if r.Halts > 0 {
		halts.Value, halts.Detail = fmt.Sprint(r.Halts), fmt.Sprintf("the drawdown limit stopped all trading at %s UTC", minute(r.HaltedAt))
	}
	return []Figure{
		{"Result before gas", signed(r.RealizedPnL), fmt.Sprintf("%s spent, from a deposit of %s", cents(r.Spent), r.Amount), r.RealizedPnL.Sign()},
		net,
		{Label: "95% interval", Value: r.Interval.String(), Detail: r.Interval.verdict()},
		{Label: "Worst drawdown", Value: cents(r.MaxDrawdown), Detail: "the largest fall from a high"},
		{Label: "Win rate", Value: fmt.Sprintf("%.1f%%", 100*r.WinRate), Detail: fmt.Sprintf("%d of %d traded windows", r.Wins, r.Traded)},
		{Label: "Fills", Value: fmt.Sprint(r.Fills), Detail: fmt.Sprintf("in %d of %d windows offered", r.Traded, r.Windows)},
		{Label: "Coins a day", Value: r.CoinsPerDay.Round(3).String(), Detail: fmt.Sprintf("%s in all, over %d wakes", r.GasSpent.Round(3), r.Wakes)},
		halts,
	}
}

// Obstacles lists why the agent did not trade, the most frequent first.
func (r *Report) Obstacles() (list []Obstacle) {
	for kind, counts := range map[string]map[vane.Reason]int{"refused": r.Refusals, "skipped": r.Skips, "sat out": r.SatOut} {
		for reason, count := range counts {
			list = append(list, Obstacle{kind, reason, count})
		}
	}
	slices.SortFunc(list, func(a, b Obstacle) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Kind, b.Kind))
	})
	return list
}

func (i *Interval) String() string {
	if i == nil {
		return "unknown"
	}
	return signed(i.Low) + " to " + signed(i.High)
}

func (i *Interval) verdict() string {
	switch {
	case i == nil:
		return fmt.Sprintf("it takes %d traded windows", leastSamples)
	case i.Low.Sign() > 0:
		return "before gas; luck gives such a gain in one run of 40"
	case i.High.Sign() < 0:
		return "before gas; the loss is more than bad luck"
	}
	return "before gas; the result cannot be told from luck"
}

func cents(a vane.Amount) string { return a.Decimal().StringFixed(2) }

func signed(a vane.Amount) string {
	if a.Round(2).Sign() > 0 {
		return "+" + cents(a)
	}
	return cents(a)
}

func minute(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }
