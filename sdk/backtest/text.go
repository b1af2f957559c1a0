package backtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	vane "github.com/vane/vane/sdk"
)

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

// Title says what was run.
func (r *Report) Title() string {
	kind := "Backtest"
	if r.Prices == SourceLive {
		kind = "Paper trading"
	}
	return fmt.Sprintf("%s of %s on %s", kind, r.Strategy, strings.Join(r.Series, ", "))
}

// Setting says under what conditions, in a few lines.
func (r *Report) Setting() []string {
	source := map[string]string{
		SourceGenerated: "generated prices", SourceFile: "prices from a file", SourceTape: "books from a tape", SourceLive: "live books",
	}[r.Prices]
	if r.SimulatedBooks {
		source += fmt.Sprintf(", seed %d, simulated %s books", r.Seed, r.Profile)
	}
	settings := []string{"stake " + r.Stake.String()}
	for _, name := range slices.Sorted(maps.Keys(r.Params)) {
		settings = append(settings, name+" "+r.Params[name])
	}
	return append([]string{fmt.Sprintf("%s to %s UTC, %s", minute(r.From), minute(r.To), source), strings.Join(settings, ", ")}, r.sources()...)
}

// sources says which columns of each price file were used, and what stress was applied.
func (r *Report) sources() (lines []string) {
	for _, asset := range slices.Sorted(maps.Keys(r.Columns)) {
		lines = append(lines, fmt.Sprintf("%s takes %s.", asset, r.Columns[asset]))
	}
	if s := r.Stress; s != (Stress{}) {
		lines = append(lines, fmt.Sprintf("Stress: an extra spread of %s, a fee of %s, and wakes up to %s late.", s.ExtraSpread, s.Fee, time.Duration(s.LateWake)))
	}
	return lines
}

// Figures are the report's headlines.
func (r *Report) Figures() []Figure {
	gas := Figure{Label: "Gas", Value: r.GasSpent.Round(3).String() + " coins", Detail: fmt.Sprintf("%s a day, over %s", r.CoinsPerDay.Round(3), plural(r.Wakes, "wake"))}
	net := Figure{Label: "Result after gas", Value: "unknown", Detail: "give the price of a coin with --coin-price"}
	if r.NetPnL != nil {
		gas = money("Gas", vane.Amount{}.Sub(*r.GasCost), fmt.Sprintf("%s, %s", gas.Value, gas.Detail))
		net = money(net.Label, *r.NetPnL, fmt.Sprintf("at %s a coin", r.CoinPrice))
	}
	halts := Figure{Label: "Halts", Value: "none"}
	if r.Halts > 0 {
		halts.Value, halts.Detail = fmt.Sprint(r.Halts), fmt.Sprintf("the drawdown limit stopped all trading at %s UTC", minute(r.HaltedAt))
	}
	winRate := Figure{Label: "Win rate", Value: "none", Detail: "no window was traded"}
	if r.Traded > 0 {
		winRate.Value, winRate.Detail = percent(r.WinRate), fmt.Sprintf("%d of %d traded windows", r.Wins, r.Traded)
	}
	figures := []Figure{
		money("Spread", vane.Amount{}.Sub(r.SpreadPaid), "the fills against the mid"),
		money("The rest", r.RestPnL, "what the same trades would have made at the mid"),
		money("Result before gas", r.RealizedPnL, fmt.Sprintf("%s spent, from a deposit of %s", cents(r.Spent), r.Amount)),
		gas, net,
		{Label: "95% interval", Value: r.Interval.String(), Detail: r.Interval.verdict()},
	}
	if s := r.Seeds; s != nil {
		figures = append(figures, money(fmt.Sprintf("Mean of %d seeds", len(s.Results)), s.Mean,
			fmt.Sprintf("%s; from %s to %s, with a deviation of %s", r.basis(), signed(s.Low), signed(s.High), cents(s.Deviation))))
	}
	figures = append(figures,
		Figure{Label: "Worst drawdown", Value: cents(r.MaxDrawdown), Detail: "the largest fall from a high"},
		winRate,
		Figure{Label: "Fills", Value: fmt.Sprint(r.Fills), Detail: fmt.Sprintf("in %d of %d windows offered", r.Traded, r.Windows)},
		halts)
	for _, c := range r.Coverage {
		figures = append(figures, Figure{Label: "Coverage of " + c.Series, Value: percent(c.Mean), Detail: fmt.Sprintf(
			"of each window (%s to %s) over %s; %d lost to gaps", percent(c.Least), percent(c.Most), plural(c.Windows, "window"), c.Lost)})
	}
	return figures
}

func money(label string, value vane.Amount, detail string) Figure {
	return Figure{label, signed(value), detail, value.Round(2).Sign()}
}

// basis says what Result is.
func (r *Report) basis() string {
	if r.NetPnL != nil {
		return "after gas"
	}
	return "before gas"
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

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

func minute(t time.Time) string { return t.UTC().Format("2006-01-02 15:04") }
