package recorder_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	vane "github.com/vane/vane/sdk"
	"github.com/vane/vane/sdk/backtest"
	"github.com/vane/vane/sdk/devnet"
	"github.com/vane/vane/sdk/statement"
	"github.com/vane/vane/sdk/tape"
	"github.com/vane/vane/test/testworld"
)

// positions sums an agent's purchases in each market.
func positions(entries []vane.Entry) (lines []string) {
	quantity, cost := map[uint64]vane.Amount{}, map[uint64]vane.Amount{}
	var side vane.Side
	for _, e := range entries {
		if e.Kind == vane.EntryBought {
			side, quantity[e.Market], cost[e.Market] = e.Side, quantity[e.Market].Add(e.Quantity), cost[e.Market].Add(e.Cash)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(cost)) {
		lines = append(lines, fmt.Sprint(side, " ", quantity[id], " for ", cost[id]))
	}
	return lines
}

func TestABacktestOfARecordingMakesTheSameTrades(t *testing.T) {
	const span = 4 * time.Minute
	for name, settings := range map[string][]string{
		"Up at the best price":    {"window", "1m", "max_price", "0.99"},
		"Down through the levels": {"window", "1m", "max_price", "0.99", "params.side", "down", "stake", "120"},
	} {
		t.Run(name, func(t *testing.T) {
			w := &world{World: testworld.New(t, devnet.Options{Seed: 3, Faults: []string{"maker-delay=5s"}}), onNotice: func(string) {}}
			w.NextWindow(0)
			from := w.Now()
			agent := w.Armed(settings...)
			w.Advance(span)
			require.NoError(t, agent.Disarm(t.Context()))
			w.Advance(testworld.Quoted)
			history, err := agent.History(t.Context(), vane.HistoryOptions{})
			require.NoError(t, err)
			require.GreaterOrEqual(t, len(positions(history.Entries)), 3)

			dir := t.TempDir()
			_, err = w.write(dir, from, vane.Series{Asset: "BTC", Window: vane.Duration(time.Minute)})
			require.NoError(t, err)
			recorded, err := tape.Open(dir)
			require.NoError(t, err)
			var replayed []string
			report, err := backtest.Run(t.Context(), backtest.Options{Policy: testworld.Policy(t, settings...), Tape: recorded, OnTrade: func(row statement.Row) {
				replayed = append(replayed, fmt.Sprint(row.Side, " ", row.Quantity, " for ", row.Cost))
			}})
			require.NoError(t, err)
			require.Equal(t, positions(history.Entries), replayed)
			require.Equal(t, w.Status(agent).RealizedPnL, report.RealizedPnL)
		})
	}
}
