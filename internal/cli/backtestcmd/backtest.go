// Package backtestcmd is `vane backtest`.
package backtestcmd

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/policyflags"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/devnet/dreamdex"
	"github.com/vane/vane/sdk/statement"
)

type command struct {
	*app.App
	policy  *policyflags.Flags
	options backtest.Options
	axes    []backtest.Axis

	tape, dateOrder, html, trades string
	prices, sweeps                []string
	days                          float64
	folds                         int
}

// New returns the command.
func New(a *app.App) *cobra.Command {
	c := &command{App: a}
	cmd := &cobra.Command{
		Use:     "backtest",
		GroupID: app.GroupStart,
		Short:   "Run a policy on recorded order books, a price file or generated prices",
		Long: `Runs the real agent, hub and strategy on a chain inside this program, and reports what they did and
what it cost. With --tape they trade recorded order books. Otherwise the books are simulated, which
shows costs but cannot show an edge. It needs no key and no network, and the same inputs give the
same report. Ctrl-C reports the windows that were traded so far.`,
		Example: `vane backtest --asset BTC --window 5m --stake 5 --days 7
vane backtest --policy policy.toml --tape tape --trades trades.csv --html report.html
vane backtest --policy policy.toml --prices btc-1m.csv --seeds 10 --coin-price 0.25
vane backtest --policy oracle.toml --tape tape --sweep edge=0.02,0.04 --folds 4`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := c.load(cmd); err != nil {
				return explain(err, "nothing was run")
			}
			return c.run(cmd.Context())
		},
	}
	// The devnet's venue stands in for the policy's, and the run has its own end.
	c.policy = policyflags.Add(cmd, "days", "ends_at", "venue", "creator")
	flags, o := cmd.Flags(), &c.options
	flags.Var(app.Parsed(&c.tape, app.NotEmpty), "tape", "trade the markets and order books recorded in `DIR`")
	flags.StringArrayVar(&c.prices, "prices", nil, "simulate order books on the candles or ticks in `[ASSET=]FILE`; may be repeated (default: generated prices)")
	flags.StringVar(&c.dateOrder, "date-order", "", "the `ORDER` of a date such as 01/02/2024 in a price file: dmy or mdy")
	flags.Var(app.Parsed(&o.Since, parseTime), "since", "start at `WHEN`: a UTC date or time, or a duration back from now")
	flags.Var(app.Parsed(&o.Until, parseTime), "until", "end at `WHEN`: a UTC date or time, or a duration back from now")
	flags.Float64Var(&c.days, "days", 0, "trade for `N` days (default: the whole tape or file, or the policy's days)")
	flags.Var(app.Parsed(&o.Amount, app.Positive), "amount", "the `CASH` to start with (default: the policy's reserve and drawdown limit)")
	flags.Var(app.Parsed(&o.CoinPrice, app.Positive), "coin-price", "the `CASH` that one coin of gas costs, for the result after gas")
	flags.Uint64Var(&o.Seed, "seed", 1, "the `N` from which every random choice follows")
	flags.IntVar(&o.Seeds, "seeds", 1, "repeat the run with `N` seeds, and report how the result varies")
	flags.StringVar(&o.Profile, "profile", "", "the `NETWORK` to imitate: "+strings.Join(dreamdex.Profiles(), " or ")+" (default: the selected network's)")
	flags.Var(app.Parsed(&o.Stress.ExtraSpread, vane.ParseAmount), "extra-spread", "widen every order book by `PRICE`, half on each side")
	flags.Var(app.Parsed(&o.Stress.Fee, vane.ParseAmount), "fee", "charge this `SHARE` of each fill and payout, as in 0.005")
	flags.Var(app.Parsed(&o.Stress.LateWake, vane.ParseDuration), "late-wake", "delay each wake by a random time up to `DURATION`")
	flags.StringArrayVar(&c.sweeps, "sweep", nil, "compare a setting's values, as `NAME=A,B`; may be repeated")
	flags.IntVar(&c.folds, "folds", 1, "walk a sweep forward through `N` folds")
	flags.Var(app.Parsed(&c.trades, app.NotEmpty), "trades", "also write one CSV row for each position to `FILE`")
	flags.Var(app.Parsed(&c.html, app.NotEmpty), "html", "also write the report, with plots and trades, to `FILE`")
	app.Choices(cmd, "profile", dreamdex.Profiles()...)
	return cmd
}

func (c *command) run(ctx context.Context) (err error) {
	meter := c.Meter(false)
	c.options.Progress = func(done float64) { meter.Show("Backtesting:", done) }
	if len(c.axes) > 0 {
		comparison, err := backtest.WalkForward(ctx, c.options, c.axes, c.folds)
		c.Progressf("")
		if err != nil {
			return explain(err, "a sweep that is cut short compares nothing")
		}
		return errors.Join(c.Result(comparison, func() { show.Comparison(c.App, comparison) }), c.write(c.html, comparison.WriteHTML))
	}

	trades, err := c.collectTrades()
	if err != nil {
		return err
	}
	defer trades.discard()
	report, err := backtest.Run(ctx, c.options)
	c.Progressf("")
	if report == nil {
		return explain(err, "there is nothing to report")
	}
	return errors.Join(
		c.Result(report, func() { show.Report(c.App, report) }), c.write(c.trades, trades.copyTo), c.write(c.html, report.WriteHTML),
		explain(err, "the report ends at "+ui.Time(report.To)))
}

// tradeFile holds a run's trades until it has ended well, so that a failed run leaves --trades as it was.
type tradeFile struct {
	file *os.File
	rows *statement.Writer
}

// collectTrades returns nil without --trades.
func (c *command) collectTrades() (*tradeFile, error) {
	if c.trades == "" {
		return nil, nil
	}
	file, err := os.CreateTemp("", "vane-trades-*")
	if err != nil {
		return nil, err
	}
	t := &tradeFile{file, statement.NewWriter(file)}
	c.options.OnTrade = t.rows.Write
	return t, nil
}

func (t *tradeFile) copyTo(w io.Writer) error {
	if err := t.rows.Flush(); err != nil {
		return err
	}
	if _, err := t.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(w, t.file)
	return err
}

func (t *tradeFile) discard() {
	if t != nil {
		_ = errors.Join(t.file.Close(), os.Remove(t.file.Name())) // it is only a scratch file
	}
}

// write writes a file, if one was asked for.
func (c *command) write(path string, content func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err := errors.Join(content(file), file.Close()); err != nil {
		return err
	}
	c.Remarkf("Wrote %s", path)
	return nil
}

func explain(err error, ifInterrupted string) error {
	if errors.Is(err, context.Canceled) {
		return app.Errorf(app.ExitFailed, "interrupted: %s", ifInterrupted)
	}
	return err
}
