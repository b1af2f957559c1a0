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

// Series lists a policy's series, as in "BTC 5m, ETH 1h".
func Series(p vane.Policy) string {
	var names []string
	for _, series := range p.Series {
		names = append(names, series.String())
	}
	return strings.Join(names, ", ")
}

// Strategy names a policy's strategy with its parameters.
func Strategy(p vane.Policy) string {
	var params []string
	for _, name := range slices.Sorted(maps.Keys(p.Params)) {
		params = append(params, name+"="+p.Params[name])
	}
	if len(params) == 0 {
		return p.Strategy
	}
	return fmt.Sprintf("%s (%s)", p.Strategy, strings.Join(params, ", "))
}

// Review prints a policy's limits, its worst case and what it costs in gas.
func Review(a *app.App, r *vane.Review, coin string) {
	p, t := r.Policy, ui.NewTable()
	t.Rowf("Trades", "%s, staking %s a window", Series(p), p.Stake)
	t.Row("Strategy", Strategy(p))
	t.Rowf("Prices", "pays at most %s, sells for at least %s", p.MaxPrice, p.MinSalePrice)
	t.Rowf("Limits", "%s a window, daily loss %s, drawdown %s, reserve %s, %s, cooldown %s",
		p.PerWindow, p.MaxDailyLoss, p.MaxDrawdown, p.Reserve, ui.Count(p.MaxOpen, "open market"), p.Cooldown)
	t.Row("Ends", ui.Time(p.EndsAt))
	AddCosts(t, r, coin)
	a.Table(t)
}

// AddCosts adds a policy's worst case and gas cost to a table.
func AddCosts(t *ui.Table, r *vane.Review, coin string) {
	worst := r.WorstCase
	t.Rowf("Worst case", "loses %s in a window and %s in 24 hours; halts %s below its best result", worst.Window, worst.Day, worst.Total)
	t.Rowf("Gas", "about %s %s a day (entries stop at %s); running to its end needs %s %s of credit",
		r.Estimate.CoinsPerDay.Round(3), coin, worst.GasPerDay, r.CreditNeeded, coin)
}

// Warnings remarks on what in a policy will not work as it seems to.
func Warnings(a *app.App, r *vane.Review) {
	for _, warning := range r.Warnings {
		a.Remarkf("Warning: %s", warning)
	}
}
