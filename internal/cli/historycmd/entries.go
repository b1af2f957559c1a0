package historycmd

import (
	"context"
	"fmt"
	"time"

	"github.com/vane/vane/internal/amount"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// entry adds its market's series to an entry.
type entry struct {
	vane.Entry
	Asset  string        `json:"asset,omitempty"`
	Window vane.Duration `json:"window,omitzero"`
}

func (c *command) entries(ctx context.Context, limit int) error {
	history, err := c.read(ctx, vane.HistoryOptions{Limit: limit, Since: c.since})
	if err != nil {
		return err
	}
	for _, gap := range history.Missing {
		c.Remarkf("Warning: entries in blocks %d to %d are missing, since this node no longer has their logs; --daily needs none", gap.FromBlock, gap.ToBlock)
	}
	series, err := c.agent.SeriesOf(ctx, history, c.cacheDir())
	if err != nil {
		return err
	}
	history = history.Between(c.since, c.until)
	entries := make([]entry, len(history.Entries))
	for i, e := range history.Entries {
		entries[i] = entry{e, series[e.Market].Asset, series[e.Market].Window}
	}
	if c.csv {
		return c.CSV(export(entries))
	}
	return c.Result(struct {
		Entries []entry `json:"entries"`
		*vane.History
	}{entries, history}, func() { c.printEntries(entries, history, limit) })
}

func (c *command) printEntries(entries []entry, history *vane.History, limit int) {
	if len(entries) == 0 {
		c.Remarkf("There are no entries.")
		return
	}
	t := ui.NewTable("TIME (UTC)", "SERIES", "MARKET", "EVENT")
	for _, e := range entries {
		t.Row(e.Time.UTC().Format(time.DateTime), e.Asset+" "+show.Blank(e.Window), show.Blank(e.Market), e.Entry)
	}
	c.Table(t)
	scope := "In these entries"
	if history.Complete {
		scope = "In all"
	}
	c.Printf("\n%s: %s.", scope, c.describe(history.Totals))
	if !history.Complete && len(entries) == limit {
		c.Remarkf("These are the last %d; --all shows the rest.", limit)
	}
}

func (c *command) describe(sums vane.Totals) string {
	text := fmt.Sprintf("result %s, %s, %s, %s %s of gas; %s deposited, %s withdrawn", show.Signed(sums.RealizedPnL),
		ui.Count(int(sums.Fills), "fill"), ui.Count(int(sums.Redemptions), "redemption"),
		sums.GasSpent.Round(6), c.client.Network().Coin, sums.Deposited, sums.Withdrawn)
	if !sums.GasAdded.IsZero() || !sums.GasWithdrawn.IsZero() {
		text += fmt.Sprintf("; gas credit of %s added, %s withdrawn", sums.GasAdded, sums.GasWithdrawn.Round(6))
	}
	return text
}

// export has the columns of the JSON form. Scripts rely on the transaction being the last.
func export(entries []entry) *ui.Table {
	t := ui.NewTable("time", "block", "kind", "market", "side", "actor", "quantity", "price", "cash", "result", "gas",
		"winner", "reason", "room", "venue_error", "asset", "window", "gas_credit", "rule", "cause", "strategy_error", "transaction")
	for _, e := range entries {
		t.Row(amount.Stamp(e.Time), e.Block, e.Kind, show.Blank(e.Market), e.Side, e.Actor, show.Blank(e.Quantity), show.Blank(e.Price),
			show.Blank(e.Cash), show.Blank(e.Result), show.Blank(e.Gas), e.Winner, e.Reason, show.Blank(e.Room), e.VenueError,
			e.Asset, show.Blank(e.Window), show.Blank(e.GasCredit), show.Blank(e.Rule), e.Cause, e.StrategyError, show.Blank(e.Transaction))
	}
	return t
}
