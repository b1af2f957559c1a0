package backtest_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/vane/vane/internal/testenv"
	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	policies "github.com/vane/vane/sdk/policy"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/sdk/tape"
)

func example(t *testing.T, name string) vane.Policy {
	file, err := policies.Example(name)
	require.NoError(t, err)
	p, err := policies.Parse(file)
	require.NoError(t, err)
	return p
}

func TestEachRulesTriesAreCounted(t *testing.T) {
	// The line rises by 1 in three windows of four, and Up is offered at 0.50 for each window's first minute.
	options := onTape(t, edgeRows(upTo(12)...), "per_window=20")
	options.Policy.Rules = []vane.Rule{
		{When: "line == 80001", Buy: "up"},
		{At: vane.Duration(30 * time.Second), Every: vane.Duration(2 * time.Minute), When: "up_ask > 0.9", Buy: "up"},
		{Buy: "down", Price: "0.2"},
		{Buy: "up", Price: "0.2", Amount: "1", Rest: true},
	}
	var got [][]int
	report := run(t, options)
	for _, c := range report.Rules {
		got = append(got, []int{c.Rule, c.Tried, c.True, c.Filled, c.Causes["up_ask"]})
	}
	require.Equal(t, [][]int{{1, 12, 3, 3, 0}, {2, 36, 0, 0, 24}, {3, 12, 12, 0, 0}, {4, 12, 12, 0, 0}}, got)
}

func TestARestingRuleCountsItsLaterFills(t *testing.T) {
	p := policy(t)
	p.Rules = []vane.Rule{{Buy: "up", Price: "0.3", Rest: true}}
	report := run(t, backtest.Options{Policy: p, Span: time.Hour, Seed: 1})
	require.Positive(t, report.Traded)
	require.Equal(t, []int{12, 12, report.Traded}, []int{report.Rules[0].Tried, report.Rules[0].True, report.Rules[0].Filled})
}

func TestEveryExampleTrades(t *testing.T) {
	for _, name := range policies.ExampleNames() {
		report := run(t, backtest.Options{Policy: example(t, name), Span: time.Hour, Seed: 1})
		require.Positive(t, report.Fills, "%s: %+v", name, report.Rules)
	}
}

func TestTheLateFavouriteTradesTheRealTapeAsItsRulesSay(t *testing.T) {
	recorded, err := tape.Open(testenv.Need(t, "../shared/captured/tape-mainnet"))
	require.NoError(t, err)
	var trades []statement.Row
	report := run(t, backtest.Options{
		Policy: example(t, "late-favourite"), Tape: recorded, Profile: "mainnet",
		OnTrade: func(row statement.Row) { trades = append(trades, row) },
	})
	require.NotEmpty(t, trades)
	require.Equal(t, []int{len(trades), len(trades)}, []int{report.Traded, report.Rules[0].Filled + report.Rules[1].Filled})
	for _, trade := range trades {
		require.InDelta(t, 0.725, number(trade.EntryPrice()), 0.225, "it buys only a favourite, within max_price")
		require.LessOrEqual(t, number(trade.Cost), 5.0)
	}
}
