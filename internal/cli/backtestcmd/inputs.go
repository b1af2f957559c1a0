package backtestcmd

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/vane/vane/internal/cli/app"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/backtest/prices"
	"github.com/vane/vane/sdk/tape"
)

func parseTime(text string) (time.Time, error) {
	moment, err := app.ParseMoment(text)
	return moment.Time(time.Now()), err
}

// load checks the flags and reads the files, so that nothing wrong is found after a long run.
func (c *command) load(cmd *cobra.Command) (err error) {
	if err := c.checkFlags(cmd); err != nil {
		return err
	}
	if c.options.Policy, err = c.policy.Apply(vane.Policy{}); err != nil {
		return err
	}
	for _, text := range c.sweeps {
		axis, err := backtest.ParseAxis(text)
		if err != nil {
			return err
		}
		c.axes = append(c.axes, axis)
	}
	if err := cmp.Or(c.chooseProfile(), c.copyStrategy(cmd)); err != nil {
		return err
	}
	inputs := []string{cmd.Flag("policy").Value.String(), c.options.Policy.Strategy}
	for _, text := range c.prices {
		_, path := splitPriceFile(text)
		inputs = append(inputs, path)
	}
	if c.tape != "" {
		if c.options.Tape, err = tape.Open(c.tape); err != nil {
			return app.Usagef("%w", err)
		}
		inputs = append(inputs, c.options.Tape.Paths()...)
	}
	if err := cmp.Or(checkOutput("html", c.html, inputs), checkOutput("trades", c.trades, append(inputs, c.html))); err != nil {
		return err
	}
	return c.loadPrices(cmd.Context())
}

// copyStrategy reads a strategy that the policy names by its address. Nothing else needs the network.
func (c *command) copyStrategy(cmd *cobra.Command) error {
	address, ok := backtest.StrategyAddress(c.options.Policy)
	if !ok {
		if cmd.Flags().Changed("profile") {
			if err := app.Refuse(cmd, "only chooses the profile, which --profile has done", "network"); err != nil {
				return err
			}
		}
		return app.Refuse(cmd, "is only for reading a strategy that the policy names by its address", "rpc-url")
	}
	client, err := c.Client()
	if err != nil {
		return err
	}
	c.options.StrategyCode, err = client.StrategyCode(cmd.Context(), address)
	return err
}

func (c *command) checkFlags(cmd *cobra.Command) error {
	given := cmd.Flags().Changed
	for _, rule := range []struct {
		applies bool
		why     string
		flags   []string
	}{
		{!given("prices"), "is for the dates of a price file, and needs --prices", []string{"date-order"}},
		{!given("sweep"), "needs --sweep", []string{"folds"}},
		{given("sweep"), "is for one run, and a sweep makes many: run the setting that you want alone", []string{"trades"}},
		{given("tape"), "has no use with --tape, which has its own prices", []string{"prices"}},
	} {
		if err := app.Refuse(cmd, rule.why, rule.flags...); rule.applies && err != nil {
			return err
		}
	}
	mostDays := backtest.MaxSpan.Hours() / 24
	switch inRange := c.days > 0 && c.days <= mostDays; {
	case given("days") && !inRange:
		return app.Usagef("--days must be above 0 and at most %v", mostDays)
	case given("days"):
		c.options.Span = max(time.Duration(c.days*24*float64(time.Hour)).Round(time.Second), time.Second)
	}
	if c.options.Seeds < 1 {
		return app.Usagef("--seeds must be at least 1")
	}
	return nil
}

// chooseProfile imitates the selected network.
func (c *command) chooseProfile() error {
	if c.options.Profile != "" {
		return nil
	}
	network, err := c.Network()
	c.options.Profile = backtest.ProfileOf(network)
	return err
}

var assetAndPath = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9]{0,7})=(.+)$`)

// splitPriceFile reads FILE or ASSET=FILE.
func splitPriceFile(text string) (asset, path string) {
	parts := assetAndPath.FindStringSubmatch(text)
	if _, err := os.Stat(text); err == nil || parts == nil {
		return "", text
	}
	return strings.ToUpper(parts[1]), parts[2]
}

func (c *command) loadPrices(ctx context.Context) error {
	c.options.Prices = map[string]*prices.History{}
	for _, text := range c.prices {
		asset, path := splitPriceFile(text)
		traded := slices.ContainsFunc(c.options.Policy.Series, func(s vane.Series) bool { return s.Asset == asset })
		swept := slices.ContainsFunc(c.axes, func(a backtest.Axis) bool { return a.Name == "asset" })
		switch {
		case c.options.Prices[asset] != nil:
			return app.Usagef("--prices takes one file for each asset, as in --prices BTC=btc.csv --prices ETH=eth.csv")
		case asset != "" && !traded && !swept:
			return app.Usagef("--prices gives a file for %s, which the policy does not trade", asset)
		}
		history, err := prices.Load(ctx, path, prices.DateOrder(strings.ToLower(c.dateOrder)))
		if errors.Is(err, prices.ErrAmbiguousDate) {
			return app.Usagef("%w: pass --date-order %s or %s", err, prices.DayFirst, prices.MonthFirst)
		} else if err != nil {
			return err
		}
		c.options.Prices[asset] = history
	}
	return nil
}

// checkOutput makes sure that a file can be written, and is none of the others.
func checkOutput(flag, path string, others []string) error {
	if path == "" {
		return nil
	}
	output, statErr := os.Stat(path)
	if statErr == nil && !output.Mode().IsRegular() {
		return app.Usagef("--%s must name a file, and %s is not one", flag, path)
	}
	absolute, _ := filepath.Abs(path) // it fails only with no working directory, and then so does the probe
	for _, other := range others {
		input, err := os.Stat(other)
		if otherAbsolute, _ := filepath.Abs(other); otherAbsolute == absolute || err == nil && statErr == nil && os.SameFile(output, input) {
			return app.Usagef("--%s would overwrite %s", flag, other)
		}
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".vane-*")
	if err != nil {
		return app.Usagef("cannot write %q: check that its folder exists and may be written", path)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}
