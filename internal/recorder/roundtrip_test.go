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

// newRoundTripWorld is at the start of a window.
func newRoundTripWorld(t *testing.T) (w *world, from time.Time) {
	w = &world{World: testworld.New(t, devnet.Options{Seed: 3, Faults: []string{"maker-delay=5s"}}), onNotice: func(string) {}}
	w.NextWindow(0)
	return w, w.Now()
}

// trade runs an agent for a span, and gives its history and its result.
func (w *world) trade(span time.Duration, settings []string) ([]vane.Entry, vane.Amount) {
	agent := w.Armed(settings...)
	w.Advance(span)
	require.NoError(w, agent.Disarm(w.Context()))
	w.Advance(testworld.Quoted)
	history, err := agent.History(w.Context(), vane.HistoryOptions{})
	require.NoError(w, err)
	return history.Entries, w.Status(agent).RealizedPnL
}

// backtest records BTC 1m from a time to the present, and gives the positions and the result of a backtest of that.
func (w *world) backtest(from time.Time, settings []string) (replayed []string, result vane.Amount) {
	dir := w.TempDir()
	_, err := w.write(dir, from, vane.Series{Asset: "BTC", Window: vane.Duration(time.Minute)})
	require.NoError(w, err)
	recorded, err := tape.Open(dir)
	require.NoError(w, err)
	report, err := backtest.Run(w.Context(), backtest.Options{Policy: testworld.Policy(w, settings...), Tape: recorded, OnTrade: func(row statement.Row) {
		replayed = append(replayed, fmt.Sprint(row.Side, " ", row.Quantity, " for ", row.Cost))
	}})
	require.NoError(w, err)
	return replayed, report.RealizedPnL
}

func TestABacktestOfARecordingMakesTheSameTrades(t *testing.T) {
	for name, settings := range map[string][]string{
		"Up at the best price":    {"window", "1m", "max_price", "0.99"},
		"Down through the levels": {"window", "1m", "max_price", "0.99", "params.side", "down", "stake", "120"},
	} {
		t.Run(name, func(t *testing.T) {
			w, from := newRoundTripWorld(t)
			entries, result := w.trade(4*time.Minute, settings)
			require.GreaterOrEqual(t, len(positions(entries)), 3)
			replayed, replayedResult := w.backtest(from, settings)
			require.Equal(t, positions(entries), replayed)
			require.Equal(t, result, replayedResult)
		})
	}
}

// In these windows a recorded level crosses each order that filled. One that was only traded at its own price would not fill again.
func TestABacktestOfARecordingRepeatsRestingFills(t *testing.T) {
	for _, side := range []string{"up", "down"} {
		t.Run(side, func(t *testing.T) {
			settings := []string{"window", "1m", "strategy", "passive", "params.side", side, "params.target", "0.4"}
			w, from := newRoundTripWorld(t)
			entries, result := w.trade(7*time.Minute, settings)
			require.NotEmpty(t, positions(entries))
			require.False(t, slices.ContainsFunc(entries, func(e vane.Entry) bool { return e.Kind == vane.EntryBought && e.Actor != "book" }), "every fill is of a resting order")
			require.True(t, slices.ContainsFunc(entries, func(e vane.Entry) bool { return e.Kind == vane.EntryReclaimed }), "some order does not fill")
			replayed, replayedResult := w.backtest(from, settings)
			require.Equal(t, positions(entries), replayed)
			require.Equal(t, result, replayedResult)
		})
	}
}
