// Package backtestcmd is `vane backtest`.
package backtestcmd

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/vane/vane/internal/backtest"
	"github.com/vane/vane/internal/backtest/prices"
	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet/dreamdex"
)

type command struct {
	*app.App
	options backtest.Options

	policy, prices, dateOrder, html string
	days                            float64
	sweeps                          []string
}

// New returns the command.
func New(a *app.App) *cobra.Command {
	c := &command{App: a}
	cmd := &cobra.Command{
		Use:     "backtest --policy FILE",
		GroupID: app.GroupStart,
		Short:   "Rehearse a policy on generated or recorded prices",
		Long: `Runs the real agent, hub and strategy on a chain inside this program, and reports what they did and
what it cost. The order books are simulated. It needs no key and no network, and the same inputs
give the same report. Ctrl-C reports the windows that were traded so far.`,
		Example: `vane policy init > policy.toml
vane backtest --policy policy.toml --days 7
vane backtest --policy policy.toml --prices btc-1m.csv --coin-price 0.25 --html report.html
vane backtest --policy oracle.toml --sweep stake=1,5 --sweep edge=0.02,0.04`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := c.load(cmd.Flags().Changed); err != nil {
				return err
			}
			return c.run(cmd.Context())
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&c.policy, "policy", "", "the policy `FILE` to rehearse")
	flags.StringVar(&c.prices, "prices", "", "a CSV `FILE` of candles or ticks (default: prices generated from the seed)")
	flags.StringVar(&c.dateOrder, "date-order", "", "the `ORDER` of a date such as 01/02/2024: dmy or mdy")
	flags.TextVar(&c.options.Amount, "amount", vane.Amount{}, "the `CASH` to start with (default: the policy's reserve and drawdown limit)")
	flags.Float64Var(&c.days, "days", 0, "trade for `N` days (default: the whole file, or the policy's days)")
	flags.Uint64Var(&c.options.Seed, "seed", 1, "the `N` from which every random choice follows")
	flags.StringVar(&c.options.Profile, "profile", dreamdex.Profiles()[0], "whose series and books to imitate: "+strings.Join(dreamdex.Profiles(), " or "))
	flags.TextVar(&c.options.CoinPrice, "coin-price", vane.Amount{}, "the `CASH` that one coin of gas costs, for the result after gas")
	flags.StringArrayVar(&c.sweeps, "sweep", nil, "compare a setting's values, as `NAME=A,B`; may be repeated")
	flags.StringVar(&c.html, "html", "", "also write the report, with plots, to `FILE`")
	cobra.CheckErr(cmd.MarkFlagRequired("policy"))
	return app.Offline(cmd)
}

// load reads the files and checks the flags, so that nothing wrong is found after a long run.
func (c *command) load(given func(flag string) bool) (err error) {
	mostDays := backtest.MaxSpan.Hours() / 24
	if inRange := c.days > 0 && c.days <= mostDays; given("days") && !inRange {
		return app.Usagef("--days must be above 0 and at most %v", mostDays)
	}
	if given("days") {
		c.options.Span = max(time.Duration(c.days*24*float64(time.Hour)).Round(time.Second), time.Second)
	}
	if given("amount") && c.options.Amount.Sign() <= 0 || given("coin-price") && c.options.CoinPrice.Sign() <= 0 {
		return app.Usagef("--amount and --coin-price must be above 0")
	}
	if c.options.Policy, err = vane.LoadPolicy(c.policy); err != nil {
		return err
	}
	if given("prices") {
		if c.options.Prices, err = c.readPrices(); err != nil {
			return app.Usagef("%s: %w", c.prices, err)
		}
	}
	if given("html") {
		return c.checkHTML()
	}
	return nil
}

func (c *command) readPrices() (*prices.History, error) {
	file, err := os.Open(c.prices)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > prices.MaxBytes {
		return nil, prices.ErrTooLarge
	}
	return prices.Read(file, prices.DateOrder(strings.ToLower(c.dateOrder)))
}

func (c *command) checkHTML() error {
	if page, err := os.Stat(c.html); err == nil {
		if !page.Mode().IsRegular() {
			return app.Usagef("--html must name a file, and %s is not one", c.html)
		}
		for _, path := range []string{c.policy, c.prices} {
			if input, err := os.Stat(path); err == nil && os.SameFile(page, input) {
				return app.Usagef("--html would overwrite %s", path)
			}
		}
	}
	probe, err := os.CreateTemp(filepath.Dir(c.html), ".vane-*")
	if err != nil || c.html == "" {
		return app.Usagef("cannot write %q: check that its folder exists and may be written", c.html)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func (c *command) run(ctx context.Context) error {
	var axes []backtest.Axis
	for _, text := range c.sweeps {
		axis, err := backtest.ParseAxis(text)
		if err != nil {
			return err
		}
		axes = append(axes, axis)
	}
	c.options.Progress = c.progress()

	if len(axes) > 0 {
		comparison, err := backtest.Sweep(ctx, c.options, axes)
		c.Progressf("")
		if err != nil {
			return explain(err, "a sweep that is cut short compares nothing")
		}
		return c.deliver(comparison, func() { c.showComparison(comparison) })
	}
	report, err := backtest.Run(ctx, c.options)
	c.Progressf("")
	if report == nil {
		return err
	}
	return errors.Join(c.deliver(report, func() { c.showReport(report) }), explain(err, "the report ends at "+ui.Time(report.To)))
}

func explain(err error, ifInterrupted string) error {
	if errors.Is(err, context.Canceled) {
		return app.Errorf(app.ExitFailed, "interrupted: %s", ifInterrupted)
	}
	return err
}

// progress redraws a line on a terminal, and elsewhere writes one every ten seconds.
func (c *command) progress() func(float64) {
	interval, show := 10*time.Second, c.Remarkf
	if file, ok := c.Err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		interval, show = 200*time.Millisecond, c.Progressf
	}
	started := time.Now()
	shown := started
	return func(done float64) {
		if time.Since(shown) < interval {
			return
		}
		shown = time.Now()
		left := time.Duration(float64(shown.Sub(started)) * (1 - done) / done)
		show("Rehearsing: %.0f%%, about %s left", 100*done, ui.Span(left))
	}
}

func (c *command) deliver(result interface{ WriteHTML(io.Writer) error }, show func()) error {
	if err := c.Result(result, show); err != nil || c.html == "" {
		return err
	}
	var page bytes.Buffer
	if err := result.WriteHTML(&page); err != nil {
		return err
	}
	if err := os.WriteFile(c.html, page.Bytes(), 0o644); err != nil {
		return err
	}
	c.Remarkf("Wrote %s", c.html)
	return nil
}

func (c *command) showReport(r *backtest.Report) {
	c.Printf("%s", r.Title())
	for _, line := range r.Setting() {
		c.Printf("%s", line)
	}
	figures := ui.NewTable()
	for _, f := range r.Figures() {
		figures.Row(f.Label, f.Value, f.Detail)
	}
	c.Printf("")
	c.Table(figures)
	if obstacles := r.Obstacles(); len(obstacles) > 0 {
		table := ui.NewTable("Times", "What", "Reason", "Meaning")
		for _, o := range obstacles {
			table.Row(o.Count, o.Kind, o.Reason, o.Reason.Meaning())
		}
		c.Printf("")
		c.Table(table)
	}
	c.showNotes(r.Notes)
}

func (c *command) showComparison(comparison *backtest.Comparison) {
	c.Printf("%s\n", comparison.Method())
	table := ui.NewTable()
	for _, row := range comparison.Table() {
		cells := make([]any, len(row))
		for i, cell := range row {
			cells[i] = cell
		}
		table.Row(cells...)
	}
	c.Table(table)
	c.showNotes(comparison.Notes())
}

func (c *command) showNotes(notes []string) {
	c.Printf("\n%s", backtest.Notice)
	for _, note := range notes {
		c.Printf("Note: %s", note)
	}
}
