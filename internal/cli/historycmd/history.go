// Package historycmd prints an agent's record: as entries, as daily totals, or as a statement of its positions.
package historycmd

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/settings"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
)

// A table shows this many, unless a flag says otherwise.
const (
	tableEntries = 20
	tableDays    = 31
)

type command struct {
	*app.App
	limit                   int
	sinceFlag, untilFlag    app.Moment
	all, csv, daily, trades bool

	client *vane.Client
	agent  *vane.Agent
	// The period runs from since to just before until. Either may be zero.
	since, until time.Time
}

// New returns `vane history`.
func New(a *app.App) *cobra.Command {
	c := &command{App: a}
	cmd := a.AgentFlags(&cobra.Command{
		Use:     "history",
		GroupID: app.GroupRead,
		Short:   "List every fill, refusal, redemption, deposit and gas charge, or write a statement",
		Long: `List every fill, refusal, reclaim, redemption, deposit, gas top-up and gas charge, oldest first. The table shows
the last 20 unless told otherwise. JSON and CSV hold everything, and add up to the agent's status.

--trades writes a statement as CSV: one row for each market and side that was held, in the period in which it closed.`,
		Example: `vane history
vane history --since 2h
vane history --daily
vane history --csv > history.csv
vane history --trades --since 2026-01-01 --until 2027-01-01 > 2026.csv`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("limit") && c.limit < 1 {
				return app.Usagef("--limit must be at least 1").Hintf("--all lifts the limit")
			}
			if c.csv && a.WantJSON {
				return app.Usagef("give --csv or --json, not both")
			}
			return c.run(cmd.Context())
		},
	})
	flags := cmd.Flags()
	flags.IntVarP(&c.limit, "limit", "L", 0, "only the last `N` entries, or days")
	flags.Var(app.Parsed(&c.sinceFlag, app.ParseMoment), "since", "start at `WHEN`: a duration back from now, or a UTC date or time such as 2026-09-01")
	flags.Var(app.Parsed(&c.untilFlag, app.ParseMoment), "until", "stop just before `WHEN`, so that a date is the first day left out")
	flags.BoolVar(&c.all, "all", false, "everything")
	flags.BoolVar(&c.daily, "daily", false, "the totals of each UTC day, which need no logs")
	flags.BoolVar(&c.trades, "trades", false, "a statement, with one row for each market and side that was held")
	flags.BoolVar(&c.csv, "csv", false, "print CSV")
	for _, pair := range [][]string{{"all", "limit"}, {"until", "limit"}, {"trades", "limit"}, {"trades", "daily"}} {
		cmd.MarkFlagsMutuallyExclusive(pair...)
	}
	return cmd
}

func (c *command) run(ctx context.Context) (err error) {
	if c.client, c.agent, err = c.Agent(ctx); err != nil {
		return err
	}
	var head vane.Head
	if c.sinceFlag.IsRelative() || c.untilFlag.IsRelative() {
		if head, err = c.client.Head(ctx); err != nil {
			return err
		}
	}
	c.since, c.until = c.sinceFlag.Time(head.Time), c.untilFlag.Time(head.Time)
	if !c.until.IsZero() && !c.until.After(c.since) {
		return app.Usagef("--until must be after --since").Hintf("the period stops just before --until, so one day ends with the next day's date")
	}
	switch {
	case c.trades:
		return c.statement(ctx)
	case c.daily:
		return c.days(ctx, c.limitOr(tableDays))
	}
	return c.entries(ctx, c.limitOr(tableEntries))
}

// limitOr is --limit or, for a table that no flag narrows or widens, a default.
func (c *command) limitOr(forTable int) int {
	if c.limit == 0 && !c.all && c.since.IsZero() && c.until.IsZero() && !c.csv && !c.WantJSON {
		return forTable
	}
	return c.limit
}

func (c *command) inPeriod(t time.Time) bool {
	return !t.Before(c.since) && (c.until.IsZero() || t.Before(c.until))
}

func (c *command) read(ctx context.Context, options vane.HistoryOptions) (*vane.History, error) {
	options.GasTransfers = true
	options.Progress = func(done float64) { c.Progressf("Reading the history: %.0f%%", 100*done) }
	defer c.Progressf("")
	if options.Limit == 0 {
		options.CacheDir = c.cacheDir()
	}
	return c.agent.History(ctx, options)
}

// cacheDir keeps what was read for the next run. It is empty if there is nowhere to keep it.
func (c *command) cacheDir() string {
	home, err := settings.Home()
	if err != nil {
		return ""
	}
	return settings.StateOf(home, c.client.Network().ChainID).Path("history")
}

// days lists the days that begin in the period.
func (c *command) days(ctx context.Context, limit int) error {
	days, err := c.agent.Days(ctx, limit)
	if err != nil {
		return err
	}
	days = slices.DeleteFunc(days, func(d vane.Day) bool {
		start, err := time.Parse(time.DateOnly, d.Date)
		return err == nil && !c.inPeriod(start)
	})
	exact := ui.NewTable("date", "realized_pnl", "fills", "wakes", "gas_spent", "equity")
	shown := ui.NewTable("DATE (UTC)", "RESULT", "FILLS", "WAKES", "GAS", "EQUITY")
	for _, d := range days {
		exact.Row(d.Date, d.RealizedPnL, d.Fills, d.Wakes, d.GasSpent, d.Equity)
		shown.Row(d.Date, show.Signed(d.RealizedPnL), d.Fills, d.Wakes, d.GasSpent.Round(4), d.Equity)
	}
	if c.csv {
		return c.CSV(exact)
	}
	return c.Result(days, func() { c.Table(shown) })
}
