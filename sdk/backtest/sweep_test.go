package backtest_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
)

func TestASweepRanksInSampleAndHoldsOutTheLastThird(t *testing.T) {
	options := backtest.Options{Policy: policy(t, "max_price=0.99"), Span: 3 * time.Hour, Seed: 1}
	c, err := backtest.Sweep(t.Context(), options, []backtest.Axis{
		{Name: "stake", Values: []string{"1", "5"}}, {Name: "side", Values: []string{"up", "down"}},
	})
	require.NoError(t, err)
	require.Len(t, c.Trials, 4)
	assert.True(t, slices.IsSortedFunc(c.Trials, func(a, b *backtest.Trial) int { return b.InSample.Result().Cmp(a.InSample.Result()) }))
	whole := run(t, options)
	for _, trial := range c.Trials {
		assert.Equal(t, [2]int{24, 12}, [2]int{trial.InSample.Traded, trial.HeldOut.Traded})
		if trial.Settings["stake"] == "5" && trial.Settings["side"] == "up" {
			assert.Equal(t, whole.RealizedPnL, trial.InSample.RealizedPnL.Add(trial.HeldOut.RealizedPnL))
		} else {
			assert.NotEqual(t, whole.RealizedPnL, trial.InSample.RealizedPnL.Add(trial.HeldOut.RealizedPnL))
		}
	}
}

func TestASweptLimitHoldsWhereverItIsListed(t *testing.T) {
	c, err := backtest.Sweep(t.Context(), backtest.Options{Policy: policy(t, "max_price=0.99"), Span: 30 * time.Minute}, []backtest.Axis{
		{Name: "per_window", Values: []string{"5"}}, {Name: "stake", Values: []string{"8"}},
	})
	require.NoError(t, err)
	assert.InDelta(t, 4*5, number(c.Trials[0].InSample.Spent), 0.1)
}

func TestASettingThatDidNotTradeIsNeverBest(t *testing.T) {
	options := onTape(t, edgeRows(upTo(12)...), "params.side=down")
	options.CoinPrice = vane.MustAmount("1")
	c, err := backtest.Sweep(t.Context(), options, []backtest.Axis{{Name: "max_price", Values: []string{"0.1", "0.6"}}})
	require.NoError(t, err)
	assert.Equal(t, []any{2, "after gas", map[string]string{"max_price": "0.6"}}, []any{c.Tried, c.RankedBy, c.Best})
	assert.Negative(t, c.Trials[0].InSample.Result().Cmp(c.Trials[1].InSample.Result()), "though trading lost more")

	c, err = backtest.Sweep(t.Context(), options, []backtest.Axis{{Name: "max_price", Values: []string{"0.1"}}})
	require.NoError(t, err)
	assert.Nil(t, c.Best)
	assert.Equal(t, []string{"No setting traded in sample, so none is best."}, c.Conclusion())
}

func TestWalkingForwardTestsEachFoldsLeaderOnWhatFollows(t *testing.T) {
	c, err := backtest.WalkForward(t.Context(), onTape(t, edgeRows(upTo(20)...)), []backtest.Axis{{Name: "side", Values: []string{"down", "up"}}}, 3)
	require.NoError(t, err)
	require.Len(t, c.Folds, 3)
	for i, fold := range c.Folds {
		assert.Equal(t, "up", fold.Settings["side"])
		assert.Equal(t, []time.Time{opening(4 * i), opening(4*i + 8), opening(4*i + 8), opening(4*i + 12)},
			[]time.Time{fold.InSample.From, fold.InSample.To, fold.HeldOut.From, fold.HeldOut.To})
	}
	assert.Equal(t, "30", c.WalkForward.String())
}
