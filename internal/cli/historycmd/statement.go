package historycmd

import (
	"context"
	"slices"
	"time"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/statement"
)

// statement lists the positions that closed in the period, so that consecutive periods count each one once. Those
// that are still open are listed only if the period has no end.
func (c *command) statement(ctx context.Context) error {
	// A position that closed in the period may have been opened at any time before it.
	history, err := c.read(ctx, vane.HistoryOptions{})
	if err != nil {
		return err
	}
	entries, wholeFrom := sinceLastGap(history)
	rows := statement.Rows(entries, func(id uint64) statement.Market { return statement.Market{ID: id} })
	rows = slices.DeleteFunc(rows, func(r statement.Row) bool {
		if r.Result == nil {
			return !c.until.IsZero()
		}
		return !c.inPeriod(r.Closed)
	})
	period := history.Between(c.since, c.until)
	var ids []uint64
	for _, r := range rows {
		ids = append(ids, r.ID)
	}
	for _, e := range period.Entries {
		if e.Kind == vane.EntrySettled && len(history.Missing) > 0 {
			ids = append(ids, e.Market) // its purchases may be in the gap, and it would then have no row
		}
	}
	markets, err := c.agent.PastMarkets(ctx, slices.Compact(slices.Sorted(slices.Values(ids))), c.cacheDir())
	if err != nil {
		return err
	}
	if len(history.Missing) > 0 && (len(entries) == 0 || c.since.Before(wholeFrom) || slices.ContainsFunc(ids, func(id uint64) bool { return markets[id].Start.Before(wholeFrom) })) {
		return app.Errorf(app.ExitNetwork, "this node no longer has the agent's logs up to block %d, so the statement would be incomplete", history.Missing[len(history.Missing)-1].ToBlock).
			Hintf("give a later --since, or an archive node with --rpc-url; --daily needs no logs")
	}

	var result vane.Amount
	for i, r := range rows {
		m := markets[r.ID]
		rows[i].Market = statement.Market{ID: r.ID, Asset: m.Asset, Window: m.Window, Expiry: m.Expiry, Line: m.Line}
		if m.Asset == "" {
			c.Remarkf("Warning: the chain no longer shows the asset and line of market %d.", r.ID)
		}
		if r.Result != nil {
			result = result.Add(*r.Result)
		}
	}
	if c.WantJSON {
		return c.Result(app.Object{"trades": append([]statement.Row{}, rows...), "result": result, "totals": period.Totals}, nil)
	}
	out := statement.NewWriter(c.Out)
	for _, r := range rows {
		out.Write(r)
	}
	if err := out.Flush(); err != nil {
		return err
	}
	c.Remarkf("%s; those that closed came to %s.", ui.Count(len(rows), "position"), show.Signed(result))
	c.Remarkf("The period's entries, which --csv lists: %s.", c.describe(period.Totals))
	return nil
}

// sinceLastGap gives the entries after the last ones that the node lacks, and the time of the first of them.
func sinceLastGap(history *vane.History) (entries []vane.Entry, from time.Time) {
	if len(history.Missing) == 0 {
		return history.Entries, time.Time{}
	}
	gap := history.Missing[len(history.Missing)-1]
	i := slices.IndexFunc(history.Entries, func(e vane.Entry) bool { return e.Block > gap.ToBlock })
	if i < 0 {
		return nil, time.Time{}
	}
	return history.Entries[i:], history.Entries[i].Time
}
