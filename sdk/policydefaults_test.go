package vane_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/test/testworld"
)

func TestTheDefaultsGiveEachStrategyOnlyWhatItNeeds(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	for name, c := range map[string]struct {
		settings            []string
		perWindow, leastBid string
	}{
		"maker":            {[]string{"strategy", "maker"}, "5", "0.4"},
		"ladder":           {[]string{"strategy", "Ladder"}, "5", "0.01"},
		"ladder, any bid":  {[]string{"strategy", "ladder", "max_price", "0.999"}, "5", "0.001"},
		"ladder, written":  {[]string{"min_sale_price", "0.4", "strategy", "ladder"}, "5", "0.4"},
		"rolling":          {[]string{"params.roll", "ON"}, "20", "0.4"},
		"not rolling":      {[]string{"params.roll", "off"}, "5", "0.4"},
		"rolling, written": {[]string{"per_window", "5", "params.roll", "on"}, "5", "0.4"},
	} {
		review, err := w.Owner.Review(t.Context(), policy(t, c.settings...))
		require.NoError(t, err)
		require.Equal(t, []any{amount(c.perWindow), price(c.leastBid)}, []any{review.WorstCase.Window, review.Policy.MinSalePrice}, name)
	}
}

func TestALadderFlattensUnderTheDefaults(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Seed: 1})
	agent := w.Armed("strategy", "ladder")
	for range 24 {
		w.NextWindow(3*time.Minute + 6*time.Second)
		for _, left := range w.Status(agent).Open {
			require.Empty(t, left.Orders)
			require.Less(t, left.Value.Decimal().InexactFloat64(), 0.01*left.Up.Add(left.Down).Decimal().InexactFloat64())
		}
	}
	history, err := agent.History(t.Context(), vane.HistoryOptions{})
	require.NoError(t, err)
	require.True(t, slices.ContainsFunc(history.Entries, func(e vane.Entry) bool {
		return e.Kind == vane.EntrySold && e.Price < price("0.4")
	}), "no losing side was sold")
}

func TestWinningsRollUnderTheDefaultsUpToFourStakes(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Seed: 1})
	agent := w.Armed("params.roll", "on", "max_price", "0.99", "max_daily_loss", "400", "max_drawdown", "400")
	w.Advance(4 * time.Hour)
	history, err := agent.History(t.Context(), vane.HistoryOptions{})
	require.NoError(t, err)

	next, stakes := 5.0, map[float64]bool{}
	for _, e := range history.Entries {
		switch cash := e.Cash.Decimal().InexactFloat64(); e.Kind {
		case vane.EntrySettled:
			next = min(max(cash, 5), 20)
		case vane.EntryBought:
			require.InDelta(t, next, cash, 0.01)
			stakes[next] = true
		default:
		}
	}
	require.Greater(t, len(stakes), 2)
	require.True(t, stakes[5] && stakes[20], "the stakes were %v", stakes)
}

func TestALimitThatCripplesTheStrategyIsKeptAndNamed(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	for want, settings := range map[string][]string{
		"larger orders will be trimmed": {"params.roll", "on", "per_window", "5"},
		"ladder cannot flatten":         {"strategy", "ladder", "min_sale_price", "0.4"},
	} {
		review, err := w.Owner.Review(t.Context(), policy(t, settings...))
		require.NoError(t, err)
		require.Equal(t, []any{amount("5"), price("0.4")}, []any{review.Policy.PerWindow, review.Policy.MinSalePrice})
		require.Len(t, review.Warnings, 1)
		require.Contains(t, review.Warnings[0], want)

		review, err = w.Owner.Review(t.Context(), policy(t, settings[:2]...))
		require.NoError(t, err)
		require.Empty(t, review.Warnings)
	}
}

func TestAStrategyHasTheSameDefaultsByItsAddress(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	ladder, err := w.Owner.Strategy(t.Context(), "ladder")
	require.NoError(t, err)
	review, err := w.Owner.Review(t.Context(), policy(t, "strategy", ladder.Address.Hex()))
	require.NoError(t, err)
	require.Equal(t, price("0.01"), review.Policy.MinSalePrice)
}
