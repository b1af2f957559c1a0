package vane_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/bindings/strategies"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestEveryStrategysFileRunsAsItIsAndReadsBack(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	d, err := w.Owner.Deployment(t.Context())
	require.NoError(t, err)
	require.NotEmpty(t, d.Strategies)
	for _, strategy := range d.Strategies {
		p := policy(t, "strategy", strategy.Name)
		if p.HasRules() {
			p.Rules = []vane.Rule{{Buy: "up"}}
		}
		p, err := vane.ParsePolicy(p.TOML(&strategy))
		require.NoError(t, err)
		agent, review, err := w.Owner.Create(t.Context(), strategy.Name, p)
		require.NoError(t, err)

		stored, err := agent.Policy(t.Context())
		require.NoError(t, err)
		require.Equal(t, review.Policy, stored)
		again, err := vane.ParsePolicy(stored.TOML(&strategy))
		require.NoError(t, err)
		require.Empty(t, stored.Diff(again))
	}
}

func TestChangingOneSettingLeavesTheRest(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	agent := w.Funded("params.side", "down")
	before, err := agent.Policy(t.Context())
	require.NoError(t, err)
	next := before.Unpinned()
	require.NoError(t, next.Set("stake", "8"))
	require.NoError(t, errOf(agent.SetPolicy(t.Context(), next)))
	after, err := agent.Policy(t.Context())
	require.NoError(t, err)
	require.Equal(t, []vane.Change{{Key: "stake", From: "5", To: "8"}, {Key: "per_window", From: "5", To: "8"}}, before.Diff(after))
}

func TestABadPolicySendsNothing(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	for want, settings := range map[string][]string{
		"lists BTC 1m":            {"asset", "DOGE"},
		"no BTC 7m market":        {"window", "7m"},
		"whole number of minutes": {"window", "90s"},
		"more than 6 decimal":     {"stake", "5.0000001"},
		"too large":               {"max_drawdown", strings.Repeat("9", 30)},
		"from 1 to 8":             {"max_open", "9"},
		`did you mean "fixed"`:    {"strategy", "fixd"},
		`did you mean "side"`:     {"params.sied", "up"},
		"not one of up, down":     {"params.side", "sideways"},
		"not from 0 to":           {"params.retries", "999"},
		"above the first [table]": {"params.max_drawdown", "9"},
		"is not a strategy":       {"strategy", w.Owner.Account().Hex()},
		"cannot read":             {"strategy", filepath.Join(t.TempDir(), "gone.json")},
	} {
		w.Refuses(vane.ErrInput, want, func() error {
			_, _, err := w.Owner.Create(t.Context(), "", policy(t, settings...))
			return err
		})
	}
}

func TestTheClientNeverChoosesBetweenVenues(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Faults: []string{"foreign-venue"}})
	venue := w.Venue().VenueID().Hex()
	w.Refuses(vane.ErrAmbiguous, venue, func() error { return errOf(w.Owner.Review(t.Context(), policy(t))) })

	review, err := w.Owner.Review(t.Context(), policy(t, "venue", venue))
	require.NoError(t, err)
	require.Empty(t, review.Warnings)
	review, err = w.Owner.Review(t.Context(), policy(t, "venue", venue, "window", "7m"))
	require.NoError(t, err)
	require.Contains(t, review.Warnings[0], "BTC 5m, BTC 15m")
}

func TestAForgeArtifactIsDeployedOnDemandAndOnlyOnce(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	dir := t.TempDir()
	artifact, err := json.Marshal(map[string]any{"bytecode": map[string]string{"object": strategies.FixedStrategyMetaData.Bin + "00"}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "Mine.json"), artifact, 0o600))
	file := filepath.Join(dir, "policy.toml")
	require.NoError(t, os.WriteFile(file, policy(t, "strategy", "Mine.json", "max_price", "0.95").TOML(nil), 0o600))
	p, err := vane.LoadPolicy(file)
	require.NoError(t, err)
	require.NoError(t, errOf(w.Owner.Review(t.Context(), p)))
	require.Zero(t, w.Node.Sent.Load())

	agent := w.Armed("strategy", p.Strategy, "max_price", "0.95")
	w.Advance(10 * time.Minute)
	s := w.Status(agent)
	require.Positive(t, s.Fills)
	require.Regexp(t, "^0x", s.Policy.Strategy, "it only calls itself fixed")
	require.Equal(t, "fixed", s.StrategyName)

	sent := w.Node.Sent.Load()
	_, review, err := w.Owner.As(w.Signer(1)).Create(t.Context(), "", p)
	require.NoError(t, err)
	require.Equal(t, []any{s.Policy.Strategy, sent + 1}, []any{review.Policy.Strategy, w.Node.Sent.Load()})
}

func TestAShortBalanceIsToldWhichWindowItWouldCover(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	hourly, err := w.Owner.Review(t.Context(), policy(t, "window", "1h"))
	require.NoError(t, err)
	require.Zero(t, hourly.AffordableWindow)
	require.InDelta(t, 30, hourly.Estimate.RunwayDays(hourly.CreditNeeded), 0.1)

	wei, err := hourly.CreditNeeded.Units(18)
	require.NoError(t, err)
	w.Chain().SetBalance(w.Owner.Account(), wei)
	review, err := w.Owner.Review(t.Context(), policy(t))
	require.NoError(t, err)
	require.Equal(t, "1h", review.AffordableWindow.String())
}
