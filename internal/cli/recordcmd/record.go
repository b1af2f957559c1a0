// Package recordcmd follows a live network: `vane record` writes it to a tape, and `vane paper` trades on it.
package recordcmd

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	"github.com/vane/vane/internal/cli/show"
	"github.com/vane/vane/internal/cli/ui"
	"github.com/vane/vane/internal/market"
	"github.com/vane/vane/internal/recorder"
	vane "github.com/vane/vane/sdk"
)

type recordOptions struct {
	assets, windows []string
	venue           common.Hash
	out             string
	since           app.Moment
	every           time.Duration
	// span is nil without --for.
	span *vane.Duration
}

// New returns `vane record`.
func New(a *app.App) *cobra.Command {
	var opts recordOptions
	cmd := &cobra.Command{
		Use:     "record --asset TICKER --window LENGTH --out DIR",
		GroupID: app.GroupStart,
		Short:   "Record a network's order books, prices and results for backtests",
		Long: `Record a network's markets, order books, price feed, trades and results as a tape, which
vane backtest --tape replays. It only reads, and needs no key and no deployment. An outage is left as a gap.
The tape is valid at every moment, and running the same command again appends to it.`,
		Example: `vane record --network mainnet --asset BTC --window 5m --out tape
vane record --network mainnet --asset BTC,ETH --window 5m,15m --out tape --since 3d --for 0s`,
		RunE: func(cmd *cobra.Command, _ []string) error { return record(cmd.Context(), a, opts) },
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&opts.assets, "asset", nil, "the `TICKER` to record; several go with commas")
	flags.StringSliceVar(&opts.windows, "window", nil, "the window's `LENGTH`; with several, each is recorded for each asset")
	flags.Var(app.Parsed(&opts.venue, vane.ParseVenue), "venue", "the venue's `ID`, if several list the series")
	flags.Var(app.Parsed(&opts.out, app.NotEmpty), "out", "the `DIR` of the tape")
	flags.Var(app.Parsed(&opts.every, parseEvery), "every", "the `TIME` between samples, from 100ms to 5s (default 1s)")
	flags.Var(app.Parsed(&opts.since, app.ParseMoment), "since", "first fill in the past from `WHEN`: a duration back from now, or a UTC date")
	flags.Var(app.Parsed(&opts.span, parseSpan), "for", "stop once the network's clock is `TIME` past the present (default: at Ctrl-C)")
	for _, name := range []string{"asset", "window", "out"} {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
	return cmd
}

func parseEvery(text string) (time.Duration, error) {
	every, err := time.ParseDuration(text)
	if err != nil || every <= 0 {
		return 0, fmt.Errorf("%q is not a time such as 1s or 500ms", text)
	}
	return every, recorder.CheckEvery(every)
}

func parseSpan(text string) (*vane.Duration, error) {
	span, err := vane.ParseDuration(text)
	return &span, err
}

// until is the end of a run that lasts a span from now, or zero if there is no span.
func until(now time.Time, span *vane.Duration) time.Time {
	if span == nil {
		return time.Time{}
	}
	return now.Add(time.Duration(*span))
}

func (o recordOptions) series() (all []vane.Series, err error) {
	for _, asset := range o.assets {
		for _, text := range o.windows {
			series := vane.Series{Venue: o.venue, Asset: strings.ToUpper(strings.TrimSpace(asset))}
			if !market.Ticker.MatchString(series.Asset) {
				return nil, app.Usagef("--asset: %.40q is not a ticker such as BTC", asset)
			}
			if series.Window, err = app.Span(strings.TrimSpace(text)); err != nil {
				return nil, app.Usagef("--window: %w", err)
			}
			if series.Window > market.MaxWindow {
				return nil, app.Usagef("--window: no market lasts longer than %s", market.MaxWindow)
			}
			if !slices.Contains(all, series) {
				all = append(all, series)
			}
		}
	}
	return all, nil
}

// dialSource connects to the network that is to be followed.
func dialSource(ctx context.Context, a *app.App) (*vane.Client, error) {
	network, err := a.SourceNetwork(ctx)
	if err != nil {
		return nil, err
	}
	if network.Name == app.PaperNetwork {
		return nil, app.Usagef("a paper chain cannot be followed").Hintf("name the live network, as in --network mainnet")
	}
	return vane.Dial(network)
}

// notifier writes a recorder's notices over the progress line.
func notifier(a *app.App) func(string) {
	return func(message string) {
		a.Progressf("")
		a.Remarkf("%s", message)
	}
}

func record(ctx context.Context, a *app.App, opts recordOptions) error {
	series, err := opts.series()
	if err != nil {
		return err
	}
	client, err := dialSource(ctx, a)
	if err != nil {
		return err
	}
	defer client.Close()
	r, err := recorder.New(ctx, client, recorder.Options{Series: series, Every: opts.every, Notify: notifier(a)})
	if err != nil {
		return err
	}
	now := r.Head().Time
	from := opts.since.Time(now)
	if from.After(now) {
		return app.Usagef("--since: it is after the network's present, %s", ui.Time(now))
	}
	a.Remarkf("Recording %s of %s to %s. Ctrl-C stops it.", show.Series(series), client.Network().Name, opts.out)
	ctx, release := app.OutliveSignals(ctx)
	defer release()
	summary, err := r.WriteTape(ctx, opts.out, from, until(now, opts.span), newProgress(a, now).show)
	a.Progressf("")
	if err != nil {
		return err
	}
	return a.Result(struct {
		Tape    string `json:"tape"`
		Network string `json:"network"`
		recorder.Summary
	}{opts.out, client.Network().Name, summary}, func() {
		if summary.From.IsZero() {
			a.Printf("No order book was added to %s.", opts.out)
			return
		}
		a.Printf("Recorded %s to %s in %s: %s.", ui.Time(summary.From), ui.Time(summary.To), opts.out, counts(summary))
		a.Next("vane backtest --policy FILE --tape %s", opts.out)
	})
}

func counts(s recorder.Summary) string {
	return strings.Join([]string{
		ui.Count(s.Markets, "market"), ui.Count(s.Results, "result"), ui.Count(s.Books, "book"), ui.Count(s.Prices, "price"), ui.Count(s.Trades, "trade"),
	}, ", ")
}
