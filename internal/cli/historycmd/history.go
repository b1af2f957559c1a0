// Package historycmd prints an agent's record.
package historycmd

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

const (
	tableEntries = 20
	tableDays    = 31
)

type options struct {
	limit           int
	since           string
	all, csv, daily bool
}

// New returns `vane history`.
func New(a *app.App) *cobra.Command {
	var opts options
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "history",
		GroupID: app.GroupRead,
		Short:   "List every fill, refusal, reclaim, redemption, deposit and gas charge",
		Long: `List every fill, refusal, reclaim, redemption, deposit and gas charge, oldest first. The table shows the
last 20 unless told otherwise. JSON and CSV hold everything, and add up to the agent's status.`,
		Example: "vane history\nvane history --since 2h\nvane history --daily\nvane history --csv > history.csv",
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("limit") && opts.limit < 1 {
				return app.Usagef("--limit must be at least 1").Hintf("--all lifts the limit")
			}
			if opts.csv && a.WantJSON {
				return app.Usagef("give --csv or --json, not both")
			}
			if opts.limit == 0 && !opts.all && opts.since == "" && !opts.csv && !a.WantJSON {
				opts.limit = tableEntries
				if opts.daily {
					opts.limit = tableDays
				}
			}
			client, agent, err := a.Agent(cmd.Context())
			if err != nil {
				return err
			}
			if opts.daily {
				return days(cmd.Context(), a, agent, opts)
			}
			return entries(cmd.Context(), a, client, agent, opts)
		},
	})
	flags := cmd.Flags()
	flags.IntVarP(&opts.limit, "limit", "L", 0, "only the last `N` entries, or days")
	flags.StringVar(&opts.since, "since", "", "only what came after `WHEN`: a duration back from now, or a UTC date such as 2026-09-01")
	flags.BoolVar(&opts.all, "all", false, "everything")
	flags.BoolVar(&opts.daily, "daily", false, "the totals of each UTC day, which need no logs")
	flags.BoolVar(&opts.csv, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("all", "limit")
	cmd.MarkFlagsMutuallyExclusive("daily", "since")
	return cmd
}

// moment reads --since. A duration counts back from the chain's time.
func moment(ctx context.Context, client *vane.Client, text string) (time.Time, error) {
	for _, layout := range []string{time.DateOnly, time.DateTime, time.RFC3339} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, nil
		}
	}
	span, err := app.Span(text)
	if err != nil {
		return time.Time{}, app.Usagef("--since: %q is neither a duration such as 2h nor a date such as 2026-09-01", text)
	}
	head, err := client.Head(ctx)
	return head.Time.Add(-time.Duration(span)), err
}

func entries(ctx context.Context, a *app.App, client *vane.Client, agent *vane.Agent, opts options) (err error) {
	query := vane.HistoryOptions{Limit: opts.limit, Progress: func(done float64) { a.Progressf("Reading the history: %.0f%%", 100*done) }}
	if opts.since != "" {
		if query.Since, err = moment(ctx, client, opts.since); err != nil {
			return err
		}
	}
	history, err := agent.History(ctx, query)
	a.Progressf("")
	if err != nil {
		return err
	}
	for _, gap := range history.Missing {
		a.Remarkf("Warning: entries in blocks %d to %d are missing, since this node no longer has their logs; --daily needs none", gap.FromBlock, gap.ToBlock)
	}
	if opts.csv {
		return a.CSV(export(history.Entries))
	}
	return a.Result(history, func() {
		if len(history.Entries) == 0 {
			a.Remarkf("There are no entries.")
			return
		}
		show.Entries(a, history.Entries)
		scope, sums := "In these entries", history.Totals
		if history.Complete {
			scope = "In all"
		}
		a.Printf("\n%s: result %s, %s, %s, %s %s of gas; %s deposited, %s withdrawn.", scope, show.Signed(sums.RealizedPnL),
			ui.Count(int(sums.Fills), "fill"), ui.Count(int(sums.Redemptions), "redemption"),
			sums.GasSpent.Round(6), client.Network().Coin, sums.Deposited, sums.Withdrawn)
		if !history.Complete && len(history.Entries) == opts.limit {
			a.Remarkf("These are the last %d; --all shows the rest.", opts.limit)
		}
	})
}

// export has the columns of the JSON form.
func export(entries []vane.Entry) *ui.Table {
	t := ui.NewTable("time", "block", "kind", "market", "side", "actor", "quantity", "price", "cash", "result", "gas",
		"winner", "reason", "room", "venue_error", "transaction")
	for _, e := range entries {
		t.Row(e.Time.UTC().Format(time.RFC3339), e.Block, e.Kind, show.Blank(e.Market), e.Side, e.Actor, show.Blank(e.Quantity), show.Blank(e.Price),
			show.Blank(e.Cash), show.Blank(e.Result), show.Blank(e.Gas), e.Winner, e.Reason, show.Blank(e.Room), e.VenueError, show.Blank(e.Transaction))
	}
	return t
}

func days(ctx context.Context, a *app.App, agent *vane.Agent, opts options) error {
	days, err := agent.Days(ctx, opts.limit)
	if err != nil {
		return err
	}
	exact := ui.NewTable("date", "realized_pnl", "fills", "wakes", "gas_spent", "equity")
	shown := ui.NewTable("DATE (UTC)", "RESULT", "FILLS", "WAKES", "GAS", "EQUITY")
	for _, d := range days {
		exact.Row(d.Date, d.RealizedPnL, d.Fills, d.Wakes, d.GasSpent, d.Equity)
		shown.Row(d.Date, show.Signed(d.RealizedPnL), d.Fills, d.Wakes, d.GasSpent.Round(4), d.Equity)
	}
	if opts.csv {
		return a.CSV(exact)
	}
	return a.Result(days, func() { a.Table(shown) })
}
