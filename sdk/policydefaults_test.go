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
	for want, settings := range map[string][]string{
		"5":  {"params.roll", "off"},
		"20": {"params.roll", "ON"},
		"32": {"params.roll", "on", "params.stake", "8"},
		"7":  {"per_window", "7", "params.roll", "on"},
	} {
		review, err := w.Owner.Review(t.Context(), policy(t, settings...))
		require.NoError(t, err)
		require.Equal(t, amount(want), review.WorstCase.Window)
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
	stopLoss, unread := policy(t, "min_sale_price", "0.4"), policy(t, "params.spare", "1")
	stopLoss.Rules, unread.Rules = []vane.Rule{{When: "up_bid < 0.3", Sell: "up"}}, []vane.Rule{{Buy: "up"}}
	for want, p := range map[string]vane.Policy{
		"larger orders will be trimmed":     policy(t, "params.roll", "on", "per_window", "5"),
		"over the max_spread of 0.001":      policy(t, "max_spread", "0.001"),
		"a stop-loss below it will not act": stopLoss,
		"no rule reads the parameter spare": unread,
	} {
		review, err := w.Owner.Review(t.Context(), p)
		require.NoError(t, err)
		require.Len(t, review.Warnings, 1)
		require.Contains(t, review.Warnings[0], want)
	}
}

func TestAStrategyHasTheSameDefaultsByItsAddress(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	fixed, err := w.Owner.Strategy(t.Context(), "fixed")
	require.NoError(t, err)
	review, err := w.Owner.Review(t.Context(), policy(t, "strategy", fixed.Address.Hex(), "params.roll", "on"))
	require.NoError(t, err)
	require.Equal(t, []any{"fixed", amount("20")}, []any{review.Policy.Strategy, review.Policy.PerWindow})
}

func TestTheExpectedSpreadCostIsWhatBlindBuyingPays(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{})
	review, err := w.Owner.Review(t.Context(), policy(t, "days", "10"))
	require.NoError(t, err)
	markets, err := w.Owner.Markets(t.Context(), review.Policy.Series...)
	require.NoError(t, err)
	spread := markets[0].Book.Ask(vane.Up) - markets[0].Book.Bid(vane.Up)
	require.Equal(t, []vane.Spread{{Series: review.Policy.Series[0], Spread: spread, Quoted: true}}, review.Spreads)
	half := spread.Amount().Decimal().InexactFloat64() / 2
	require.InDelta(t, 10*288*5/(0.5+half)*half, review.SpreadCost.Total.Decimal().InexactFloat64(), 0.01)

	review, err = w.Owner.Review(t.Context(), policy(t, "strategy", "passive"))
	require.NoError(t, err)
	require.Zero(t, review.SpreadCost)
}

func TestALoneQuoteDoesNotLowerTheExpectedSpreadCost(t *testing.T) {
	w := testworld.NewQuoted(t, devnet.Options{Profile: "mainnet"})
	for range 20 {
		w.NextWindow(testworld.Window - 10*time.Second)
		review, err := w.Owner.Review(t.Context(), policy(t))
		require.NoError(t, err)
		if now := review.Spreads[0]; !now.Quoted && now.Spread < review.Policy.MaxSpread {
			require.InDelta(t, 288*5*0.06/1.06, review.SpreadCost.PerDay.Decimal().InexactFloat64(), 0.01)
			return
		}
	}
	t.Fatal("no window ended with a lone quote near 0 or 1")
}
