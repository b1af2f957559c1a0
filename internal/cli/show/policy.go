package show

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// Series lists series, as in "BTC 5m, ETH 1h".
func Series(all []vane.Series) string {
	var names []string
	for _, series := range all {
		names = append(names, series.String())
	}
	return strings.Join(names, ", ")
}

// AddStrategy adds a policy's strategy to a table, with its parameters and its rules. name is what the strategy
// calls itself, and windows are an agent's, to say which rules have acted in them.
func AddStrategy(t *ui.Table, p vane.Policy, name string, windows []vane.Window) {
	text := p.Strategy
	if name != "" && name != p.Strategy {
		text = name + " at " + p.Strategy
	}
	var params []string
	for _, name := range slices.Sorted(maps.Keys(p.Params)) {
		params = append(params, name+"="+p.Params[name])
	}
	if len(params) > 0 {
		text += " (" + strings.Join(params, ", ") + ")"
	}
	t.Row("Strategy", text)
	for i, rule := range p.Rules {
		text := rule.String()
		for _, w := range windows {
			if slices.Contains(w.RulesActed, i+1) {
				text += fmt.Sprintf(" [acted in this %s window]", w.Series)
			}
		}
		t.Row(fmt.Sprint("Rule ", i+1), text)
	}
}

// Review prints a policy's limits, its worst case and what it costs in gas.
func Review(a *app.App, r *vane.Review, coin string) {
	p, t := r.Policy, ui.NewTable()
	t.Rowf("Trades", "%s, staking %s a window", Series(p.Series), p.Stake)
	AddStrategy(t, p, r.Strategy.Name, nil)
	t.Rowf("Prices", "pays at most %s, sells for at least %s, takes from no spread over %s", p.MaxPrice, p.MinSalePrice, p.MaxSpread)
	t.Rowf("Limits", "%s a window, daily loss %s, drawdown %s, reserve %s, %s, cooldown %s",
		p.PerWindow, p.MaxDailyLoss, p.MaxDrawdown, p.Reserve, ui.Count(p.MaxOpen, "open market"), p.Cooldown)
	t.Row("Ends", ui.Time(p.EndsAt))
	AddCosts(t, r, coin)
	a.Table(t)
}

// AddCosts adds a policy's worst case, and its cost in spread and gas, to a table.
func AddCosts(t *ui.Table, r *vane.Review, coin string) {
	worst := r.WorstCase
	t.Rowf("Worst case", "loses %s in a window and %s in 24 hours; halts %s below its best result", worst.Window, worst.Day, worst.Total)
	addSpread(t, r)
	t.Rowf("Gas", "about %s %s a day (entries stop at %s); running to its end needs %s %s of credit",
		r.Estimate.CoinsPerDay.Round(3), coin, worst.GasPerDay, r.CreditNeeded, coin)
}

func addSpread(t *ui.Table, r *vane.Review) {
	var spreads []string
	for _, s := range r.Spreads {
		if s.Quoted {
			spreads = append(spreads, fmt.Sprintf("%s on %s", s.Spread, s.Series))
		} else {
			spreads = append(spreads, fmt.Sprintf("no two-sided quote on %s (taking %s)", s.Series, r.Policy.MaxSpread))
		}
	}
	t.Row("Spread now", strings.Join(spreads, ", "))
	cost, deposit := r.SpreadCost, r.WorstCase.Total
	if cost.PerDay.IsZero() {
		return
	}
	text := fmt.Sprintf("about %s a day and %s to its end, against a deposit of %s", cost.PerDay, cost.Total, deposit)
	if cost.Total.Cmp(deposit) > 0 {
		text += fmt.Sprintf("; with no edge, that lasts about %s days", deposit.Decimal().Div(cost.PerDay.Decimal()).Round(1))
	}
	t.Row("Spread cost", text)
}

// Warnings remarks on what in a policy will not work as it seems to.
func Warnings(a *app.App, r *vane.Review) {
	for _, warning := range r.Warnings {
		a.Remarkf("Warning: %s", warning)
	}
}
